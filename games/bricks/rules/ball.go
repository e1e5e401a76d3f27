package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/bricks/level"
)

const (
	ballRadius = BallRadius * pixel
	// A ball that has touched no paddle and broken no brick is nudged at each
	// rebound, and in the end brought back.
	nudgeIdle, recallIdle = 4 * second, 12 * second
	nudgeDegrees          = 10
	scatterDegrees        = 70  // either side of straight back, in a random rebound
	serveSwing            = 150 // ticks for a waiting ball to roll to and fro
	stickyTicks           = 4 * second
)

// The least that a ball's heading may be off level and off upright.
var (
	flattest = fixed.Degrees(18).Vec(fixed.One)
	steepest = fixed.Degrees(87).Vec(fixed.One)
)

// BallMode is what a ball is doing.
type BallMode uint8

// The modes of a ball.
const (
	Gone BallMode = iota
	Flying
	Serving // rolling to and fro on the paddle
	Stuck   // held by glue
)

// Ball is one ball.
type Ball struct {
	Mode BallMode
	At   fixed.Vec
	// Heading has length one. All balls share one speed.
	Heading fixed.Vec
	Offset  fixed.Num // from the middle of the paddle that holds it
	Seat    uint8     // who touched it last
	Idle    int32     // ticks since it touched a paddle or broke a brick
	Trail   [4]fixed.Vec
}

// Held reports whether the ball is on a paddle.
func (b *Ball) Held() bool { return b.Mode == Serving || b.Mode == Stuck }

// BallSpeed is the speed of every flying ball.
func (g *Game) BallSpeed() fixed.Num {
	difficulty := g.difficulty()
	switch {
	case g.Active(level.Slow):
		return difficulty.Slowest * 7 / 8
	case g.Active(level.Fast):
		return difficulty.Fastest
	}
	return fixed.Lerp(difficulty.Slowest, difficulty.Fastest, fixed.Ratio(g.Board().Pace, g.Tuning.RampTicks))
}

// BallCount counts the balls, flying or held.
func (r *Rally) BallCount() (count int) {
	for i := range r.Balls {
		if r.Balls[i].Mode != Gone {
			count++
		}
	}
	return count
}

// FirstBall returns a ball that is in play, or nil.
func (r *Rally) FirstBall() *Ball {
	for i := range r.Balls {
		if r.Balls[i].Mode != Gone {
			return &r.Balls[i]
		}
	}
	return nil
}

// underway reports whether the rally has been served.
func (r *Rally) underway() bool {
	for i := range r.Balls {
		if mode := r.Balls[i].Mode; mode == Flying || mode == Stuck {
			return true
		}
	}
	return r.SinceServe > 0
}

func (g *Game) moveBalls() {
	for i := range g.Balls {
		ball := &g.Balls[i]
		if ball.Mode == Gone {
			continue
		}
		ball.Idle++
		switch {
		case ball.Held():
			g.carry(ball)
			g.release(ball)
		case ball.Idle >= recallIdle:
			g.Effects.Burst(fx.Ring, ball.At, gfx.Sky)
			g.sound("expire", ball.At)
			*ball = Ball{Mode: Stuck, Seat: ball.Seat}
			g.carry(ball)
		default:
			copy(ball.Trail[1:], ball.Trail[:])
			ball.Trail[0] = ball.At
			g.fly(ball)
			if ball.At.Y > Bottom*pixel+ballRadius {
				g.sound("drain", ball.At)
				*ball = Ball{}
			}
		}
	}
}

// carry keeps a held ball on its paddle, headed the way that it would leave.
func (g *Game) carry(ball *Ball) {
	paddle := &g.Players[ball.Seat].Paddle
	edge := paddle.half() - ballRadius
	if ball.Mode == Serving {
		const startDegrees = 30 // so that an instant serve is not straight up
		swing := fixed.Turns(int(ball.Idle%serveSwing), serveSwing) + fixed.Degrees(startDegrees)
		ball.Offset = swing.Sin().Mul(edge)
	}
	ball.Offset = fixed.Clamp(ball.Offset, -edge, edge)
	ball.At = fixed.Vec{X: paddle.X + ball.Offset, Y: PaddleTop*pixel - ballRadius}
	ball.Heading = paddle.Heading(ball.Offset)
	for i := range ball.Trail {
		ball.Trail[i] = ball.At
	}
}

func (g *Game) release(ball *Ball) {
	if g.Players[ball.Seat].Buttons.Pressed(input.A) || ball.Mode == Stuck && ball.Idle >= stickyTicks {
		ball.Mode, ball.Idle = Flying, 0
		g.sound("serve", ball.At)
	}
}

// addBall launches one more from a paddle, if there is room for it.
func (g *Game) addBall(seat uint8) {
	for i := range g.Balls {
		if ball := &g.Balls[i]; ball.Mode == Gone {
			*ball = Ball{Seat: seat, Offset: g.Chance.Spread(g.Players[seat].Paddle.half())}
			g.carry(ball)
			ball.Mode = Flying
			return
		}
	}
}

// leaning returns a heading that is neither too flat nor too steep, and still
// leads away from the surface just left.
func leaning(heading, normal fixed.Vec) fixed.Vec {
	signed := func(size, sign fixed.Num) fixed.Num {
		if sign < 0 {
			return -size
		}
		return size
	}
	switch {
	case fixed.Abs(heading.Y) < flattest.Y:
		heading = fixed.Vec{X: signed(flattest.X, heading.X), Y: signed(flattest.Y, heading.Y)}
		if heading.Dot(normal) <= 0 {
			heading.Y = -heading.Y
		}
	case fixed.Abs(heading.X) < steepest.X:
		heading = fixed.Vec{X: signed(steepest.X, heading.X), Y: signed(steepest.Y, heading.Y)}
		if heading.Dot(normal) <= 0 {
			heading.X = -heading.X
		}
	}
	return heading
}
