package court

import (
	"testing"

	"scanline/engine/fixed"
	"scanline/engine/input"
)

// winPercent plays matches to 11 on a hundred seeds.
func winPercent(t *testing.T, red, blue Style) (wins int) {
	for seed := range uint64(100) {
		if duel(t, singles, seed, [2]Style{red, blue}, nil).Scorer == Red {
			wins++
		}
	}
	return wins
}

func TestEachOpponentBeatsTheOneBelow(t *testing.T) {
	styles := NewTuning().Opponents
	for rung := 1; rung < OpponentCount; rung++ {
		wins := winPercent(t, styles[rung], styles[rung-1])
		if t.Logf("opponent %d beats opponent %d in %d%%", rung+1, rung, wins); wins < 60 {
			t.Error("that is too seldom")
		}
	}
}

func TestAHumanReactionBeatsTheFirstAndRarelyTheLast(t *testing.T) {
	const quarterSecond = 15
	var wins [OpponentCount]int
	for rung, style := range NewTuning().Opponents {
		wins[rung] = winPercent(t, BotStyle(quarterSecond), style)
	}
	if t.Logf("a 250 ms bot wins %v%%", wins); wins[0] < 95 || wins[OpponentCount-1] > 15 {
		t.Error("the ladder is too steep or too flat")
	}
}

func TestOpponentsWaitOutAHumanReactionTime(t *testing.T) {
	for rung, style := range NewTuning().Opponents {
		c, _ := inPlay(singles, fixed.Pt(30, Top+10), fixed.Pt(3, 0))
		mind, ticks := NewMind(1), 0
		for ; mind.Play(c, int(Blue), &style) == (input.Pad{}) && ticks < 60; ticks++ {
			c.Step(Orders{})
		}
		if ms := ticks * 1000 / 60; ms < 120 || ms > 350 {
			t.Errorf("opponent %d moves after %d ms", rung+1, ms)
		}
	}
}

func TestTheFirstTwoOpponentsHaveBlindSpots(t *testing.T) {
	styles := NewTuning().Opponents
	for rung := range styles {
		style, mind := &styles[rung], Mind{}
		c, ball := inPlay(singles, fixed.Pt(30, Top+30), fixed.Pt(4, -3))
		c.Bats[Blue].Y = fixed.FromInt(Top + 30)
		blind := mind.look(c, int(Blue), ball, style).Y < fixed.FromInt(MiddleY)
		lingers := mind.look(c, int(Blue), nil, style).Y != fixed.FromInt(MiddleY)
		if blind != (rung == 0) || lingers != (rung == 1) {
			t.Errorf("opponent %d: misses a rebound %v, lingers %v", rung+1, blind, lingers)
		}
	}
}

// habits are what blue did, for each hundred of its returns.
type habits struct{ banked, spun, smashed, reversals int }

func observe(t *testing.T, style Style) habits {
	var h habits
	var returns int
	var heading fixed.Num
	for seed := range uint64(10) {
		duel(t, singles, seed, [2]Style{BotStyle(15), style}, func(c *Court, events []Event) {
			if now := fixed.Sign(c.Bats[Blue].Speed); now != 0 && now != heading {
				heading = now
				h.reversals += 100
			}
			for _, event := range events {
				if event.Side != Blue || event.Kind != Returned && event.Kind != Smashed {
					continue
				}
				ball := &c.Balls[0]
				_, rebounds := folded(ball.At.Y + ball.Velocity.Y.Mul(c.ticksToBat(int(Red), ball)))
				returns++
				for count, did := range map[*int]bool{
					&h.banked:  rebounds > 0,
					&h.spun:    fixed.Abs(ball.Spin) > 2*c.Tuning.Spin,
					&h.smashed: ball.Smashed,
				} {
					if did {
						*count += 100
					}
				}
			}
		})
	}
	return habits{h.banked / returns, h.spun / returns, h.smashed / returns, h.reversals / returns}
}

func TestOpponentsShowTheirHabitsAndNeverJitter(t *testing.T) {
	var seen [OpponentCount]habits
	for rung, style := range NewTuning().Opponents {
		seen[rung] = observe(t, style)
		if t.Logf("opponent %d: %+v", rung+1, seen[rung]); seen[rung].reversals > 400 {
			t.Error("it turns round more than four times a shot")
		}
	}
	pip, vix, twirl, bruno := seen[1], seen[2], seen[3], seen[4]
	if vix.banked < pip.banked+10 || twirl.spun < 40 || bruno.smashed < 30 {
		t.Error("a habit does not show")
	}
}

func TestDoublesPartnersShareTheBall(t *testing.T) {
	rules := singles
	rules.Doubles = true
	var back, all int
	for seed := range uint64(10) {
		duel(t, rules, seed, [2]Style{BotStyle(15), BotStyle(15)}, func(_ *Court, events []Event) {
			for _, event := range events {
				if event.Kind == Returned || event.Kind == Smashed {
					all++
					if !atNet(event.Bat) {
						back++
					}
				}
			}
		})
	}
	if share := 100 * back / all; share < 40 || share > 70 {
		t.Errorf("the back bats make %d%% of the returns", share)
	}
}
