package court

import (
	"testing"

	"scanline/engine/fixed"
)

// score puts a ball past one side's bat.
func score(t *testing.T, c *Court, scorer Side) {
	t.Helper()
	c.Phase, c.Balls[0] = Playing, Ball{Live: true, At: fixed.Pt(MiddleX, Top+10), Owner: scorer}
	c.Balls[0].launch(c.Tuning.TopPace, 0)
	if got := until(t, c, Orders{}, PointWon).Side; got != scorer {
		t.Fatalf("side %d scored", got)
	}
}

func TestWhenAMatchEnds(t *testing.T) {
	for _, test := range []struct {
		red, blue   int16
		byTwo       bool
		deuce, ends bool // before, and with, red's next point
	}{
		{9, 0, true, false, false},
		{10, 9, true, false, true},
		{10, 10, true, true, false},
		{10, 10, false, false, true},
		{12, 11, true, false, true},
		{11, 12, true, false, false},
		{15, 15, true, false, true},
	} {
		c := newCourt(singles, 1)
		c.Rules.WinByTwo, c.Teams[Red].Score, c.Teams[Blue].Score = test.byTwo, test.red, test.blue
		deuce, announced := c.Deuce(), c.AtMatchPoint(Red)
		score(t, c, Red)
		if deuce != test.deuce || announced != test.ends || (c.Phase == Finished) != test.ends {
			t.Errorf("%+v: deuce %v, match point %v, phase %d", test, deuce, announced, c.Phase)
		}
	}
}

func TestTheLoserIsServedMildlyAfterASecond(t *testing.T) {
	for seed := range uint64(20) {
		c, scorer := newCourt(singles, seed), Side(seed%2)
		score(t, c, scorer)
		until(t, c, Orders{}, Readied)
		readied := c.Clock
		until(t, c, Orders{}, Served)
		v := c.Balls[0].Velocity
		if c.Clock-readied != 60 || fixed.Sign(v.X) != scorer.Forward() || v.Y == 0 || fixed.Abs(v.Y) > fixed.Abs(v.X)/2 {
			t.Errorf("seed %d: served at %v after %d ticks", seed, v, c.Clock-readied)
		}
	}
}
