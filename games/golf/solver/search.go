// Package solver chooses golf shots by trying them. It plays as the bot, gives
// hints, and proves that a hole's par can be made by an unsteady hand.
package solver

import (
	"scanline/engine/fixed"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
)

// Plan is a shot, and the tick of the hole's beat on which to strike it.
type Plan struct {
	physics.Shot
	Clock int32
}

// Slip is how far a stroke is from its plan: in aim steps, meter notches and ticks.
type Slip struct{ Aim, Power, Clock int16 }

// Slips are the errors that a plan should survive: a degree of aim, two notches
// of the meter and four ticks, in four mixtures. The first is the perfect stroke.
var Slips = [...]Slip{{}, {2, 2, 4}, {2, -2, -4}, {-2, 2, -4}, {-2, -2, 4}}

// With returns the plan as it comes out after a slip.
func (p Plan) With(slip Slip) Plan {
	p.Aim = fixed.Wrap(p.Aim+slip.Aim, physics.AimSteps)
	p.Power = fixed.Clamp(p.Power+slip.Power, 1, physics.MaxPower)
	p.Clock += int32(slip.Clock)
	return p
}

// Try plays the plan from a lie and returns the ball as the stroke ends.
func (p Plan) Try(w physics.World, lie physics.Ball) physics.Ball {
	w.WaitUntil(&lie, p.Clock)
	return w.Play(lie, p.Shot)
}

// Effort is how hard a search looks.
type Effort struct {
	Scattered int32 // shots spread over every aim, power and moment
	Refined   int32 // variations on the best of them
}

// The efforts. Quick is enough for simple holes.
var (
	Thorough = Effort{Scattered: 1200, Refined: 160}
	Quick    = Effort{Scattered: 90, Refined: 24}
)

const shortlistSize = 8

// Rated is a plan and its cost: about a hundred for each further stroke it will need.
type Rated struct {
	Plan
	Cost int32
}

// Search looks for the best shot from one lie, a little at a time. It is a plain
// value, so it can be part of a game's state. The same lie gives the same plan
// whenever the search starts.
type Search struct {
	Lie       physics.Ball
	Effort    Effort
	Tried     int32
	Shortlist [shortlistSize]Rated // cheapest first
}

// Start returns a search that has done nothing yet.
func Start(w physics.World, lie physics.Ball, effort Effort) Search {
	w.WaitUntil(&lie, 0)
	s := Search{Lie: lie, Effort: effort}
	for i := range s.Shortlist {
		s.Shortlist[i].Cost = hopeless
	}
	return s
}

// Done reports whether Best is final.
func (s *Search) Done() bool { return s.Tried >= s.Effort.Scattered+s.Effort.Refined }

// Best returns the best plan so far.
func (s *Search) Best() Plan { return s.Shortlist[0].Plan }

// Think searches until it has simulated about budget ticks of rolling.
func (s *Search) Think(w physics.World, budget int32) {
	for ; budget > 0 && !s.Done(); s.Tried++ {
		plan := s.scattered(w)
		if s.Tried >= s.Effort.Scattered {
			plan = s.refined(w)
		}
		budget -= s.consider(w, plan)
	}
}

// spread returns the nth number below size of a sequence that covers the range
// evenly however early it stops. Each axis steps by its own irrational share.
func spread(n int32, axis, size int) int {
	shares := [...]uint16{53686, 43978, 36025}
	return int(uint16(n)*shares[axis]) * size >> 16
}

// scattered first tries the obvious line at several strengths, and then everything else.
func (s *Search) scattered(w physics.World) Plan {
	const obvious = physics.MaxPower / 3
	plan := Plan{Shot: physics.Shot{
		Aim:   int16(spread(s.Tried, 0, physics.AimSteps)),
		Power: int16(1 + spread(s.Tried, 1, physics.MaxPower)),
	}}
	if w.Moves() {
		plan.Clock = int32(spread(s.Tried, 2, int(w.Beat)))
	}
	if s.Tried < obvious {
		lie := s.Lie
		w.WaitUntil(&lie, plan.Clock)
		plan.Shot = physics.Shot{Aim: physics.AimAlong(w.Fairway(lie.At).Sub(lie.At)), Power: int16(3 * (s.Tried + 1))}
	}
	return plan
}

// refined nudges the plans on the shortlist in turn.
func (s *Search) refined(w physics.World) Plan {
	nudge := func(axis, most int) int16 { return int16(spread(s.Tried, axis, 2*most+1) - most) }
	slip := Slip{Aim: nudge(0, 5), Power: nudge(1, 4)}
	if w.Moves() {
		slip.Clock = nudge(2, 10)
	}
	return s.Shortlist[s.Tried%shortlistSize].With(slip)
}

// consider rates a plan by how it and its slips turn out, and shortlists it if it
// is good. It gives up as soon as the plan cannot qualify, and returns the ticks simulated.
func (s *Search) consider(w physics.World, plan Plan) (ticks int32) {
	const last = shortlistSize - 1
	var total, worst, rating int32
	for i, slip := range Slips {
		ball := plan.With(slip).Try(w, s.Lie)
		ticks += ball.Ticks
		cost := s.cost(w, ball)
		total, worst = total+cost, max(worst, cost)
		// Half the rating is the mean and half the worst. The slips are assumed
		// to go no better than the strokes tried so far.
		if rating = (total/int32(i+1) + worst) / 2; rating >= s.Shortlist[last].Cost {
			return ticks
		}
	}
	place := last
	for ; place > 0 && s.Shortlist[place-1].Cost > rating; place-- {
		s.Shortlist[place] = s.Shortlist[place-1]
	}
	s.Shortlist[place] = Rated{plan, rating}
	return ticks
}

// Costs, in hundredths of a stroke.
const (
	strokeCost = 100
	hiddenCost = 45 // of a lie with no straight putt
	sandCost   = 30
	hopeless   = 1 << 20
	// pixelsPerStroke is the distance that adds one stroke to the estimate.
	pixelsPerStroke = 250
)

// cost estimates the strokes still to play after one that ended so.
func (s *Search) cost(w physics.World, ball physics.Ball) int32 {
	switch ball.Motion {
	case physics.Holed:
		return 0
	case physics.Drowned, physics.Stranded:
		return strokeCost + lieCost(w, s.Lie)
	}
	return lieCost(w, ball)
}

func lieCost(w physics.World, lie physics.Ball) int32 {
	distance := w.DistanceToCup(lie.At)
	if lie.Raft != 0 { // the player can wait for either end of the trip
		for _, clock := range [...]int32{0, w.Beat / 2} {
			w.WaitUntil(&lie, clock)
			distance = min(distance, w.DistanceToCup(lie.At))
		}
	}
	cost := strokeCost + int32(distance)*strokeCost/pixelsPerStroke
	if distance > pixelsPerStroke || !w.InSight(lie.At, w.Cup) {
		cost += hiddenCost
	}
	if w.PatchAt(lie.At).Ground == course.Sand {
		cost += sandCost
	}
	return cost
}
