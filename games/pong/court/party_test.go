package court

import (
	"testing"

	"scanline/engine/fixed"
)

// collecting returns a court on which red's ball has just taken a pickup.
func collecting(t *testing.T, power Power) (*Court, *Ball) {
	rules := singles
	rules.Pickups = true
	c, ball := inPlay(rules, fixed.Pt(100, MiddleY), fixed.Pt(3, 0))
	c.Pickup = Pickup{Present: true, Power: power, At: fixed.Pt(MiddleX, MiddleY+10), Timer: 100}
	if event := until(t, c, Orders{}, Collected); event.Side != Red {
		t.Fatal("blue got it")
	}
	return c, ball
}

func TestGrowAndShrinkChangeTheRightBatForAWhile(t *testing.T) {
	usual := newCourt(singles, 1).Bats[Red].Half
	for power, want := range map[Power][2]fixed.Num{Grow: {usual * 3 / 2, usual}, Shrink: {usual, usual * 2 / 3}} {
		c, _ := collecting(t, power)
		until(t, c, Orders{}, Returned)
		if got := [2]fixed.Num{c.Bats[Red].Half, c.Bats[Blue].Half}; got != want {
			t.Errorf("power %d: the halves are %v, want %v", power, got, want)
		}
		for range c.Tuning.PowerTicks {
			c.stepPowers()
		}
		if c.properHalf(int(Red)) != usual || c.properHalf(int(Blue)) != usual {
			t.Errorf("power %d does not wear off", power)
		}
	}
}

func TestChillHalvesTheOtherSidesSpeed(t *testing.T) {
	c, _ := collecting(t, Chill)
	for range 12 {
		c.Step(Orders{{Push: 127}, {Push: 127}})
	}
	if c.Bats[Blue].Speed != c.Bats[Red].Speed/2 {
		t.Errorf("the speeds are %d and %d", c.Bats[Red].Speed, c.Bats[Blue].Speed)
	}
}

func TestFireAndWeaveChangeOnlyTheCollectorsReturns(t *testing.T) {
	for _, power := range []Power{Fire, Weave} {
		c, ball := collecting(t, power)
		for range 2 {
			ball.Velocity.Y = 1
			red := until(t, c, Orders{}, Returned, Smashed).Side == Red
			if ball.Smashed != (red && power == Fire) || ball.Weaving != (red && power == Weave) {
				t.Errorf("power %d: %+v", power, ball)
			}
		}
	}
}

func TestAShieldSavesOneBall(t *testing.T) {
	c, ball := collecting(t, Shield)
	for _, want := range []EventKind{Shielded, PointWon} {
		ball.At.Y, ball.Velocity = highestBall, fixed.Pt(-3, 0)
		if got := until(t, c, Orders{}, Shielded, PointWon).Kind; got != want {
			t.Fatalf("event %d, want %d", got, want)
		}
	}
}

func TestBothHalvesOfASplitBallScore(t *testing.T) {
	c, _ := collecting(t, Split)
	c.Bats[Blue].Y = highestBall
	until(t, c, Orders{}, Readied)
	if c.Teams[Red].Score != 2 {
		t.Errorf("red has %d", c.Teams[Red].Score)
	}
}

func TestEachArenaActsOnTheBall(t *testing.T) {
	for arena, test := range map[Arena]struct {
		row   int
		event EventKind
		holds func(*Court, *Ball) bool
	}{
		Bumpers: {MiddleY - 52, HitObstacle, func(_ *Court, b *Ball) bool { return b.Velocity.X < 0 }},
		Gates:   {MiddleY + 52, HitObstacle, func(_ *Court, b *Ball) bool { return b.Velocity.X < 0 }},
		Wall:    {MiddleY - 60, BrokeBrick, func(c *Court, b *Ball) bool { return b.Velocity.X < 0 && c.Broken != 0 }},
		Portals: {PortalRows[0] + 5, Warped, func(_ *Court, b *Ball) bool { return b.At.Y.Round() == PortalRows[1]+5 }},
		Vortex:  {MiddleY - 30, PointWon, func(c *Court, _ *Ball) bool { return c.events[0].At.Y.Round() > MiddleY }},
	} {
		rules := singles
		rules.Arena = arena
		c, ball := inPlay(rules, fixed.Pt(80, test.row), fixed.Pt(4, 0))
		if until(t, c, Orders{}, test.event); !test.holds(c, ball) {
			t.Errorf("arena %d: %+v", arena, ball)
		}
	}
}

func TestAPartyMeetsEveryArenaAndPower(t *testing.T) {
	rules := singles
	rules.Pickups, rules.Tour = true, true
	arenas, powers := map[Arena]bool{}, map[Power]bool{}
	for seed := range uint64(5) {
		duel(t, rules, seed, [2]Style{BotStyle(15), BotStyle(15)}, func(c *Court, events []Event) {
			for _, event := range events {
				if event.Kind == Collected {
					arenas[c.Arena], powers[event.Power] = true, true
				}
			}
		})
	}
	if len(arenas) != int(ArenaCount)-1 || len(powers) != int(PowerCount) {
		t.Errorf("pickups were taken in arenas %v, of powers %v", arenas, powers)
	}
}
