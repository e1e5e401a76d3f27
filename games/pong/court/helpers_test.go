package court

import (
	"slices"
	"testing"

	"scanline/engine/fixed"
)

const longestMatch = 60 * 60 * 60 // ticks: an hour

var singles = Rules{Points: 11, WinByTwo: true, BatPercent: [2]int16{100, 100}}

func newCourt(rules Rules, seed uint64) *Court {
	c := &Court{Match: &Match{}, Tuning: NewTuning()}
	c.Begin(rules, seed)
	return c
}

// inPlay returns a court in mid-rally, with one ball that was sent by the side it is leaving.
func inPlay(rules Rules, at, velocity fixed.Vec) (*Court, *Ball) {
	c := newCourt(rules, 1)
	c.Phase, c.Rally = Playing, 1
	c.Balls[0] = Ball{Live: true, At: at, Velocity: velocity, Pace: fixed.Abs(velocity.X)}
	if velocity.X < 0 {
		c.Balls[0].Owner = Blue
	}
	return c, &c.Balls[0]
}

// incoming sends a flat ball at the red bat, some pixels below its middle.
func incoming(offset int) (*Court, *Ball) {
	return inPlay(singles, fixed.Pt(100, MiddleY+offset), fixed.Pt(-4, 0))
}

// until steps with the same orders up to an event of one of some kinds.
func until(t testing.TB, c *Court, orders Orders, kinds ...EventKind) Event {
	t.Helper()
	for range 1000 {
		for _, event := range c.Step(orders) {
			if slices.Contains(kinds, event.Kind) {
				return event
			}
		}
	}
	t.Fatalf("no event of kinds %v", kinds)
	return Event{}
}

// duel plays a match between two styles, and lets watch see each tick.
func duel(t testing.TB, rules Rules, seed uint64, styles [2]Style, watch func(*Court, []Event)) *Court {
	c := newCourt(rules, seed)
	var minds [MaxBats]Mind
	for i := range minds {
		minds[i] = NewMind(^(seed*MaxBats + uint64(i)))
	}
	for c.Phase != Finished {
		var orders Orders
		for i := range c.BatCount() {
			orders[i] = OrderOf(minds[i].Play(c, i, &styles[SideOf(i)]))
		}
		if events := c.Step(orders); watch != nil {
			watch(c, events)
		}
		if c.Clock > longestMatch {
			t.Fatalf("seed %d does not end", seed)
		}
	}
	return c
}
