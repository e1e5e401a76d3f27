package court

import (
	"slices"
	"testing"

	"scanline/engine/fixed"
	"scanline/engine/input"
)

var down = Orders{{Push: input.StickMax}}

func TestTapsAreFineAndAHeldKeyIsQuick(t *testing.T) {
	c := newCourt(singles, 1)
	bat := &c.Bats[Red]
	for _, orders := range []Orders{down, down, {}, {}} {
		c.Step(orders)
	}
	if moved := bat.Y - fixed.FromInt(MiddleY); moved < fixed.One || moved > 2*fixed.One {
		t.Errorf("a tap moves %d pixels", moved.Round())
	}
	bat.Y = fixed.FromInt(Top) + bat.Half
	ticks := 0
	for ; bat.Y < fixed.FromInt(Bottom)-bat.Half; ticks++ {
		c.Step(down)
	}
	if ticks < 33 || ticks > 37 {
		t.Errorf("crossing takes %d ticks, want about 0.6 s", ticks)
	}
}

func TestThePlaceOnTheBatAimsTheReturn(t *testing.T) {
	var slopes []int // in hundredths
	for offset := -18; offset <= 18; offset += 5 {
		c, ball := incoming(offset)
		ball.Velocity.Y = 1 // not quite flat, so that it gets no nudge
		until(t, c, Orders{}, Returned)
		slopes = append(slopes, (ball.Velocity.Y.Div(ball.Velocity.X) * 100).Round())
	}
	if want := []int{-90, -58, -28, 0, 0, 28, 58, 90}; !slices.Equal(slopes, want) {
		t.Errorf("the slopes are %v, want %v", slopes, want)
	}
}

func TestAMovingBatBendsTheBallItsWay(t *testing.T) {
	c, ball := inPlay(singles, fixed.Pt(63, MiddleY+27), fixed.Pt(-4, 0))
	until(t, c, down, Returned)
	leaving := ball.Velocity.Y
	for range 30 {
		c.Step(Orders{})
	}
	if gained := ball.Velocity.Y - leaving; gained < fixed.Half {
		t.Errorf("the ball gained %d/65536 downwards", gained)
	}
}

func TestSpeedRisesInStepsAndResetsWithThePoint(t *testing.T) {
	c := newCourt(singles, 1)
	ball := &c.Balls[0]
	var steps []int16
	for pace := c.Tuning.Paces[0]; c.Rally < 26; pace = ball.Pace {
		ball.At.Y, ball.Velocity.Y = fixed.FromInt(MiddleY), 0
		if until(t, c, Orders{}, Quickened, Returned).Kind == Quickened && ball.Pace > pace {
			steps = append(steps, c.Rally)
		}
	}
	if !slices.Equal(steps, []int16{4, 12, 24}) {
		t.Errorf("the pace rose on hits %v", steps)
	}
	ball.At.Y, ball.Velocity.Y = highestBall, 0
	until(t, c, Orders{}, Readied)
	if ball.Pace != c.Tuning.ServePace || c.Rally != 0 || c.BestRally != 26 {
		t.Errorf("after the point: pace %d, rally %d, best %d", ball.Pace, c.Rally, c.BestRally)
	}
}

func TestOnlyAWellTimedPressSmashes(t *testing.T) {
	const arrival = 19 // the tick on which the ball of incoming meets the bat
	for name, test := range map[string]struct {
		pressing func(tick int) bool
		want     EventKind
	}{
		"on the tick":  {func(tick int) bool { return tick == arrival }, Smashed},
		"just before":  {func(tick int) bool { return tick == arrival-7 }, Smashed},
		"too early":    {func(tick int) bool { return tick == arrival-8 }, Returned},
		"held all way": {func(int) bool { return true }, Returned},
		"mashed":       {func(tick int) bool { return tick%2 == 0 }, Returned},
	} {
		c, ball := incoming(0)
		for tick := range arrival {
			c.Step(Orders{{Smash: test.pressing(tick)}})
		}
		got := until(t, c, Orders{{Smash: test.pressing(arrival)}}, Returned, Smashed).Kind
		if got != test.want || (ball.Pace > c.Tuning.Paces[0]) != (got == Smashed) {
			t.Errorf("%s: event %d at pace %d", name, got, ball.Pace)
		}
	}
}

func TestTheFastestBallTakesSixTenthsOfASecond(t *testing.T) {
	c, ball := incoming(0)
	c.Rally, c.Teams[Red].Powers[Fire] = 25, 1
	until(t, c, Orders{}, Smashed)
	left := c.Clock
	ball.Velocity.Y = 0
	if until(t, c, Orders{}, Returned); c.Clock-left < 36 || c.Clock-left > 37 {
		t.Errorf("it crossed in %d ticks", c.Clock-left)
	}
}

func TestABallPassesItsOwnSidesNetBat(t *testing.T) {
	rules := singles
	rules.Doubles = true
	c, _ := inPlay(rules, fixed.Pt(30, MiddleY), fixed.Pt(4, 0))
	if event := until(t, c, Orders{}, Returned); event.Bat != 3 {
		t.Errorf("bat %d returned it, not blue's at the net", event.Bat)
	}
}
