package court

import (
	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

// MaxBalls is the most balls in play at once.
const MaxBalls = 3

// BallRadius is in pixels.
const BallRadius = 3

const (
	ballRadius  = BallRadius * fixed.One
	highestBall = Top*fixed.One + ballRadius
	lowestBall  = Bottom*fixed.One - ballRadius

	maxRebounds = 4                   // in one tick
	spinKept    = fixed.One * 49 / 50 // each tick
	steepest    = fixed.One * 11 / 10 // as a share of the ball's pace
	paceRegain  = fixed.One / 6       // a tick, after an obstacle

	weavePeriod = 40
	weaveForce  = fixed.One / 3

	// longestDrift is the ticks for which the arena may keep a ball from the
	// bats. After that the ball goes through everything in its way.
	longestDrift = 360
)

// Ball is a ball in play. The zero value is none.
type Ball struct {
	Live         bool
	At, Velocity fixed.Vec
	Pace, Spin   fixed.Num
	Owner        Side  // who sent it
	Adrift       int16 // ticks since then
	// Turns goes up with each change of course that a player must react to.
	Turns            uint8
	Smashed, Weaving bool
	// Trail holds where it has been, latest first, or zero before it set off.
	Trail [7]struct{ X, Y int16 }
}

// Loose reports whether the arena has had to let go of the ball.
func (b *Ball) Loose() bool { return b.Adrift > longestDrift }

// launch sends the ball away from its owner.
func (b *Ball) launch(pace, slope fixed.Num) {
	b.Pace, b.Velocity = pace, fixed.Vec{X: pace * b.Owner.Forward(), Y: pace.Mul(slope)}
	b.Turns++
}

// contact is the first thing in a ball's path.
type contact struct {
	sweep.Hit
	with  surface
	index int // of the bat, obstacle or side
}

type surface uint8

const (
	rail surface = iota
	batFace
	obstacle
	shield
)

// offer keeps the earlier of two contacts.
func (first *contact) offer(hit sweep.Hit, with surface, index int) {
	if hit.Before(first.Hit) {
		*first = contact{hit, with, index}
	}
}

const deep = 100 // of the boxes round the court, so that nothing gets behind them

var rails = [2]sweep.Box{
	{Min: fixed.Pt(-deep, Top-deep), Max: fixed.Pt(Width+deep, Top)},
	{Min: fixed.Pt(-deep, Bottom), Max: fixed.Pt(Width+deep, Bottom+deep)},
}

// fly moves a ball for one tick, from one contact to the next.
func (c *Court) fly(b *Ball) {
	copy(b.Trail[1:], b.Trail[:])
	b.Trail[0].X, b.Trail[0].Y = int16(b.At.X.Round()), int16(b.At.Y.Round())
	b.Adrift++
	c.swerve(b)

	from, left := b.At, fixed.One
	for range maxRebounds {
		path := sweep.Path{From: b.At, Move: b.Velocity.Scale(left), Radius: ballRadius}
		first := c.firstContact(b, path)
		if b.At = path.Stop(first.Hit); !first.Found {
			break
		}
		c.rebound(b, first)
		left = left.Mul(fixed.One - first.Time)
	}
	b.At.Y = fixed.Clamp(b.At.Y, highestBall, lowestBall)
	c.warp(b, from)
	c.collect(b)

	switch {
	case b.At.X < 0:
		c.award(b, Blue)
	case b.At.X > Width*fixed.One:
		c.award(b, Red)
	}
}

// swerve applies the forces that bend a flight, and keeps it heading for a goal.
func (c *Court) swerve(b *Ball) {
	bend := b.Spin + c.pull(b)
	if b.Weaving {
		bend += fixed.Turns(int(b.Adrift), weavePeriod).Cos().Mul(weaveForce)
	}
	b.Spin = b.Spin.Mul(spinKept)
	limit := b.Pace.Mul(steepest)
	b.Velocity.Y = fixed.Clamp(b.Velocity.Y+bend, -limit, limit)

	across := min(fixed.Abs(b.Velocity.X)+paceRegain, b.Pace)
	if b.Velocity.X < 0 {
		across = -across
	}
	b.Velocity.X = across
}

func (c *Court) firstContact(b *Ball, path sweep.Path) (first contact) {
	for i := range c.BatCount() {
		if c.faces(i, b) {
			first.offer(c.touchBat(i, path), batFace, i)
		}
	}
	for _, box := range rails {
		first.offer(path.Box(box), rail, 0)
	}
	for side, box := range shields {
		if c.Teams[side].Powers[Shield] > 0 {
			first.offer(path.Box(box), shield, side)
		}
	}
	if !b.Loose() {
		for i, o := range c.Obstacles() {
			first.offer(o.touch(path), obstacle, i)
		}
	}
	return first
}

func (c *Court) rebound(b *Ball, first contact) {
	if first.with == batFace {
		c.strike(b, first.index)
		return
	}
	b.Velocity = sweep.Bounce(b.Velocity, first.Normal, fixed.One)
	// Spin that kept its sense would bend the ball straight back into the rail.
	b.Spin = -b.Spin / 2
	switch first.with {
	case rail:
		c.report(Event{Kind: HitRail, At: b.At})
	case obstacle:
		b.Turns++
		c.knock(first.index, b.At)
	case shield:
		b.Turns++
		b.Owner, b.Adrift = Side(first.index), 0
		c.Teams[b.Owner].Powers[Shield] = 0
		c.report(Event{Kind: Shielded, At: b.At, Side: b.Owner})
	}
}
