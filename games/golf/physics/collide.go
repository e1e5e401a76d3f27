package physics

import (
	"scanline/engine/fixed"
	"scanline/engine/sweep"
	"scanline/games/golf/course"
)

// maxRebounds bounds the work in a tight corner. The rest of that tick's move is dropped.
const maxRebounds = 4

// contact is the first thing in a ball's way.
type contact struct {
	sweep.Hit
	event   Events
	wall    uint16
	surface fixed.Vec // how the thing itself moves
}

// move carries the ball through one tick. Every displacement is swept against
// the walls, so a moving part that corners the ball passes over it and cannot
// force it out of the course.
func (w World) move(b *Ball) (events Events) {
	carried := w.carry(b, b.Clock+1)
	left := fixed.One
	for range maxRebounds {
		b.Velocity = b.Velocity.Limit(course.TopSpeed)
		overall := b.Velocity.Add(carried).Limit(course.TopSpeed)
		path := sweep.Path{From: b.At, Move: overall.Scale(left), Radius: course.BallRadius}
		first := w.firstWall(path)
		if events&HitMover == 0 {
			w.earlierMover(path, b.Clock, left, &first)
		}
		if b.At = path.Stop(first.Hit); !first.Found {
			break
		}
		w.rebound(b, first)
		events |= first.event
		left = left.Mul(fixed.One - first.Time)
	}
	return events
}

func (w World) firstWall(path sweep.Path) (first contact) {
	for _, i := range w.WallsNear(path.From) {
		wall := &w.Walls[i]
		hit := path.Segment(wall.Segment)
		if !hit.Before(first.Hit) || !wall.Blocks(path.From) {
			continue
		}
		first = contact{Hit: hit, event: HitWall, wall: i}
		switch wall.Kind {
		case course.Bumper:
			first.event = HitBumper
		case course.Gate:
			first.Depth = 0 // a ball that turns back half way through is not thrown clear
		}
	}
	return first
}

// earlierMover replaces first if the ball meets a moving part before it.
func (w World) earlierMover(path sweep.Path, clock int32, left fixed.Num, first *contact) {
	for i := range w.Movers {
		mover := &w.Movers[i]
		if !mover.Reaches(path.From, course.BallRadius+course.TopSpeed) {
			continue
		}
		now := w.PhaseAt(clock)
		bar := mover.At(now)
		surface := mover.Velocity(bar.Nearest(path.From), now, w.PhaseAt(clock+1))
		relative := path
		relative.Move = path.Move.Sub(surface.Scale(left))
		if hit := relative.Segment(bar); hit.Before(first.Hit) {
			hit.Depth = 0
			*first = contact{Hit: hit, event: HitMover, surface: surface}
		}
	}
}

func (w World) rebound(b *Ball, c contact) {
	b.Wall = c.wall
	b.Velocity = sweep.Bounce(b.Velocity.Sub(c.surface), c.Normal, w.WallBounce).Add(c.surface)
	switch {
	case c.event == HitMover:
		b.Still = 0
	case c.event == HitBumper && b.Ticks <= tiredAfter:
		b.Velocity = b.Velocity.Add(c.Normal.Scale(max(0, w.BumperKick-b.Velocity.Dot(c.Normal))))
	}
}

// Sight follows a straight line from a ball to the first wall, for at most a
// length. It returns where the line ends, and the direction of the rebound if there is one.
func (w World) Sight(from, direction fixed.Vec, length fixed.Num) (end, rebound fixed.Vec) {
	path := sweep.Path{From: from, Radius: course.BallRadius}
	for ; length > 0; length -= course.TopSpeed {
		path.Move = direction.Scale(min(length, course.TopSpeed))
		first := w.firstWall(path)
		if path.From = path.Stop(first.Hit); first.Found {
			return path.From, sweep.Bounce(direction, first.Normal, w.WallBounce).Unit()
		}
	}
	return path.From, fixed.Vec{}
}
