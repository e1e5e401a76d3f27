package court

import (
	"testing"
)

const longestMatch = 60 * 60 * 60 // an hour

var singles = Rules{Points: 11, BatPercent: [2]int16{100, 100}}

func newCourt(rules Rules, seed uint64) *Court {
	c := &Court{Match: &Match{}, Tuning: NewTuning()}
	c.Begin(rules, seed)
	return c
}

// duel plays a match between two styles.
func duel(t testing.TB, rules Rules, seed uint64, styles [2]Style) *Court {
	c := newCourt(rules, seed)
	var minds [MaxBats]Mind
	for i := range minds {
		minds[i] = NewMind(seed*MaxBats + uint64(i))
	}
	for c.Phase != Finished {
		var orders Orders
		for i := range c.BatCount() {
			orders[i] = OrderOf(minds[i].Play(c, i, &styles[SideOf(i)]))
		}
		if c.Step(orders); c.Clock > longestMatch {
			t.Fatalf("seed %d does not end", seed)
		}
	}
	return c
}
