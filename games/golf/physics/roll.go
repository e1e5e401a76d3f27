package physics

import (
	"scanline/engine/fixed"
	"scanline/games/golf/course"
)

const (
	// After tiredAfter ticks nothing speeds the ball up and all ground is as slow
	// as sand, which ends any orbit among bumpers, boosters and slopes.
	tiredAfter = 10 * 60
	// LongestStroke is the tick on which a stroke ends whatever the ball is doing.
	LongestStroke = 16 * 60

	// A ball that a slope holds against a wall never quite stops. It rests once it
	// has stayed within stillRadius for stillTicks.
	stillRadius = 3 * fixed.One / 2
	stillTicks  = 40

	tubeSpeed = 4 // pixels a tick
)

// Step moves the ball and its clock on by one tick.
func (w World) Step(b *Ball) (events Events) {
	if !b.Moving() {
		w.WaitUntil(b, b.Clock+1)
		return 0
	}
	b.Ticks++
	if b.Motion == InTube {
		events = w.travelTube(b)
		w.WaitUntil(b, b.Clock+1)
	} else {
		events = w.roll(b)
	}
	if b.Moving() && b.Ticks >= LongestStroke {
		b.Motion = Stranded
	}
	return events
}

func (w World) roll(b *Ball) Events {
	events := w.move(b)
	if b.Clock++; b.Clock == w.Beat {
		b.Clock = 0
	}
	patch := w.PatchAt(b.At)
	b.Raft = 0
	if patch.Ground == course.Water {
		if b.Raft = uint8(w.RaftAt(b.At, w.PhaseAt(b.Clock))); b.Raft == 0 {
			b.Motion = Drowned
			return events
		}
	}
	if b.At.Within(w.Cup, course.CupRadius) {
		w.crossCup(b)
		return events | OverCup
	}
	if w.enterTube(b) {
		return events | EnteredTube
	}
	events |= w.feelGround(b, patch)
	w.settle(b)
	return events
}

// crossCup drops a ball that is slow enough for how squarely it meets the cup.
// Any other is bent towards the middle, so it hops over or lips out.
func (w World) crossCup(b *Ball) {
	inward := w.Cup.Sub(b.At)
	offCentre := inward.Len().Div(course.CupRadius)
	if b.Velocity.Len() <= w.DropSpeed.Mul(fixed.One-offCentre.Mul(offCentre)) {
		b.Motion = Holed
		return
	}
	b.Velocity = slow(b.Velocity.Add(inward.WithLen(w.LipPull)), 2*w.GrassFriction)
}

// feelGround applies the patch's friction and push.
func (w World) feelGround(b *Ball, patch *course.Patch) (events Events) {
	friction, pull := w.GrassFriction, fixed.Num(0)
	switch patch.Ground {
	case course.Sand:
		friction = w.SandFriction
	case course.Ice:
		friction = w.IceFriction
	case course.Slope, course.Hill, course.Bowl:
		pull = w.SlopePull
	case course.Booster:
		pull, events = w.BoosterPull, Boosted
	}
	if b.Ticks > tiredAfter {
		friction, pull, events = w.SandFriction, 0, 0
	}
	if pull != 0 {
		b.Velocity = b.Velocity.Add(patch.Downhill(b.At).Scale(pull))
	}
	b.Velocity = slow(b.Velocity, friction)
	if pull != 0 && b.Velocity == (fixed.Vec{}) { // the top of a climb is not a stop
		b.Velocity = patch.Downhill(b.At).Scale(pull - friction)
	}
	return events
}

func slow(velocity fixed.Vec, friction fixed.Num) fixed.Vec {
	speed := velocity.Len()
	if speed <= friction {
		return fixed.Vec{}
	}
	return velocity.Scale((speed - friction).Div(speed))
}

// settle ends the stroke if the ball has stopped. Within reach of a moving part
// it must first sit out a whole beat untouched, so nothing can hit a resting ball.
func (w World) settle(b *Ball) {
	b.Still++
	if !b.At.Within(b.Anchor, stillRadius) {
		b.Anchor, b.Still = b.At, 0
	}
	if b.Velocity != (fixed.Vec{}) && b.Still < stillTicks {
		return
	}
	for i := range w.Movers {
		if b.Still < w.Beat && w.Movers[i].Reaches(b.At, course.BallRadius) {
			return
		}
	}
	b.Motion, b.Velocity = Resting, fixed.Vec{}
}

func (w World) enterTube(b *Ball) bool {
	for i, tube := range w.Tubes {
		if b.At.Within(tube.In, course.TubeRadius) {
			b.Motion, b.Tube, b.At, b.Raft = InTube, uint8(i), tube.In, 0
			b.TubeLeft = TubeTicks(tube)
			return true
		}
	}
	return false
}

// TubeTicks is how long a ball spends in a tube.
func TubeTicks(tube course.Tube) int32 {
	return int32(tube.Out.Sub(tube.In).Len().Floor()/tubeSpeed + 10)
}

func (w World) travelTube(b *Ball) Events {
	if b.TubeLeft--; b.TubeLeft > 0 {
		return 0
	}
	tube := w.Tubes[b.Tube]
	b.Motion, b.At = Rolling, tube.Out
	b.Velocity = tube.Facing.Scale(max(w.TubeKick, b.Velocity.Len().Mul(w.WallBounce)))
	return LeftTube
}
