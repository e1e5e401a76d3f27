package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/bricks/level"
)

const (
	// hiddenWidth is how far past each drawn end a paddle still saves a ball.
	hiddenWidth       = 2
	narrowest, widest = 20, 84
	widthStep         = 12
	pointerSpeed      = 24 * pixel
	ghostTicks        = 20 // of stillness before a ghost paddle vanishes
	stunTicks         = 36
	recoilTicks       = 6
	steepestRebound   = 4 // degrees from straight up
	// ShallowestRebound is at the very end of the paddle.
	ShallowestRebound = 60
)

// Paddle is a player's bat.
type Paddle struct {
	X, Speed fixed.Num
	// Width grows or shrinks towards Wanted.
	Width, Wanted int32
	Still         int32 // ticks since it moved
	Stunned       int32 // ticks left, as are the rest
	Recoil        int32
	Reload        int32
}

// Centre returns the middle of the paddle.
func (p *Paddle) Centre() fixed.Vec {
	return fixed.Vec{X: p.X, Y: (PaddleTop + PaddleHeight/2) * pixel}
}

// Reach is how far from the paddle's middle the centre of a ball is returned.
func (p *Paddle) Reach() fixed.Num { return p.half() + (hiddenWidth+BallRadius)*pixel }

func (p *Paddle) half() fixed.Num { return fixed.Ratio(p.Width, 2) }

// touches reports whether a square thing, radius from middle to edge, overlaps the paddle.
func (p *Paddle) touches(at fixed.Vec, radius fixed.Num) bool {
	gap := at.Sub(p.Centre())
	return fixed.Abs(gap.X) < p.half()+radius && fixed.Abs(gap.Y) < PaddleHeight*pixel/2+radius
}

// Heading returns the direction in which a ball leaves from offset right of the middle.
func (p *Paddle) Heading(offset fixed.Num) fixed.Vec {
	share := min(fixed.Abs(offset).Div(p.Reach()), fixed.One)
	lean := fixed.Lerp(steepestRebound*fixed.One, ShallowestRebound*fixed.One, share)
	heading := (fixed.Angle(lean/360) - fixed.QuarterTurn).Vec(fixed.One)
	if offset < 0 {
		heading.X = -heading.X
	}
	return heading
}

func (p *Paddle) keepInside() { p.X = fixed.Clamp(p.X, Left*pixel+p.half(), Right*pixel-p.half()) }

func (p *Paddle) resize(change int32) { p.Wanted = fixed.Clamp(p.Wanted+change, narrowest, widest) }

// Vanished reports whether a ghost paddle has stood still long enough to let things through.
func (g *Game) Vanished(p *Paddle) bool { return g.Active(level.Ghost) && p.Still >= ghostTicks }

func (g *Game) movePaddles(in *input.Frame) {
	for seat, p := range g.OnField() {
		if p.Stunned > 0 || g.Active(level.Frozen) {
			p.Speed = 0
		} else {
			g.steer(p, in[seat])
		}
		before := p.X
		p.X += p.Speed
		p.Width = fixed.Approach(p.Width, p.Wanted, 2)
		p.keepInside()
		if p.Still++; p.X != before {
			p.Still = 0
		}
		p.Stunned, p.Recoil, p.Reload = max(p.Stunned-1, 0), max(p.Recoil-1, 0), max(p.Reload-1, 0)
	}
}

// steer sets the paddle's speed. It builds up over a few ticks, so that a tap
// is a small step, but falls at once.
func (g *Game) steer(p *Paddle, pad input.Pad) {
	wanted := pad.Steer().X.Mul(g.Tuning.PaddleSpeed)
	if pad.Pointing && wanted == 0 {
		p.Speed = fixed.Clamp(fixed.FromInt(fixed.Clamp(pad.PX, Left, Right))-p.X, -pointerSpeed, pointerSpeed)
		return
	}
	kept := fixed.Clamp(p.Speed, min(wanted, 0), max(wanted, 0))
	p.Speed = fixed.Approach(kept, wanted, g.Tuning.PaddleSpeed/fixed.Num(g.Tuning.PaddleRamp))
}

// paddleTouching returns the seat of a paddle that a thing overlaps.
func (g *Game) paddleTouching(at fixed.Vec, radius fixed.Num) (seat uint8, found bool) {
	for seat, paddle := range g.OnField() {
		if paddle.touches(at, radius) && !g.Vanished(paddle) {
			return uint8(seat), true
		}
	}
	return 0, false
}

// nearestPaddle returns the paddle closest to a column.
func (g *Game) nearestPaddle(x fixed.Num) (nearest *Paddle) {
	for _, paddle := range g.OnField() {
		if nearest == nil || fixed.Abs(paddle.X-x) < fixed.Abs(nearest.X-x) {
			nearest = paddle
		}
	}
	return nearest
}

func (g *Game) stun(seat uint8) {
	paddle := &g.Players[seat].Paddle
	if paddle.Stunned == 0 { // stuns do not run into each other
		paddle.Stunned = stunTicks
		g.sound("stun", paddle.Centre())
		g.cues.Rumble(int(seat), 60, stunTicks/2)
	}
}
