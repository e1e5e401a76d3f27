package bricks

import (
	"fmt"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/fixed"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

const minute = 60 * engine.TicksPerSecond

// misplaced says what is wrong with where the balls are, if anything is.
func misplaced(g *rules.Game) string {
	const reach = rules.BallRadius*fixed.One - fixed.One/8
	for _, ball := range &g.Balls {
		if ball.Mode != rules.Flying {
			continue
		}
		at := ball.At
		if at.X < rules.Left*fixed.One+reach || at.X > rules.Right*fixed.One-reach || at.Y < rules.Top*fixed.One+reach {
			return fmt.Sprint("a ball is outside the field, at ", at)
		}
		for cell := range rules.CellAt(at).Around() {
			if g.Board().Filled(cell) && at.Within(rules.Bounds(cell).Nearest(at), reach) {
				return fmt.Sprint("a ball is inside the brick at ", cell)
			}
		}
	}
	return ""
}

// watch plays until a game ends, the ticks do or done is true, and checks the balls on every tick.
func watch(t *testing.T, run *engine.Run, player enginetest.Player, ticks int, done func(*rules.Game) bool) {
	t.Helper()
	game := run.Game.(*arcade).Game
	for ; ticks > 0 && !done(game) && enginetest.Play(run, player, 1) > 0; ticks-- {
		if fault := misplaced(game); fault != "" {
			t.Fatalf("%s level %d, seed %d, tick %d: %s", run.Plan.Levels.Name, game.Board().Level, run.Plan.Seed, game.Tick, fault)
		}
	}
}

func never(*rules.Game) bool { return false }

func TestTheBotFinishesTheCampaign(t *testing.T) {
	for seed, plan := range []engine.Plan{
		{}, {}, {Players: 2}, {Players: 2, Options: map[string]string{"pair": "turns"}},
		{Options: map[string]string{"difficulty": "easy"}}, {Options: map[string]string{"difficulty": "hard"}},
	} {
		plan.Seed = uint64(seed)
		run := enginetest.Start(t, Entry, plan)
		watch(t, run, run.Bots(), 240*minute, never)
		if status := run.Status(); !status.Won || status.Goals&rules.GoalBoss == 0 {
			t.Errorf("%+v ends as %+v", plan, status)
		}
	}
}

func TestASlowerBotGetsLessFarAsDifficultyRises(t *testing.T) {
	const runs = 20
	easier := 41.0
	for _, name := range difficulty.Choices {
		levels := 0
		for seed := range uint64(runs) {
			run := enginetest.Start(t, Entry, engine.Plan{Seed: seed, Options: map[string]string{"difficulty": name, "reaction": "250"}})
			enginetest.Play(run, run.Bots(), 240*minute)
			levels += run.Status().Level
		}
		mean := float64(levels) / runs
		if t.Logf("%s: level %.1f", name, mean); mean >= easier || mean < 2 {
			t.Error("the difficulties are out of order")
		}
		easier = mean
	}
}

func TestRandomInputKeepsEveryBallInPlace(t *testing.T) {
	for number := 1; number <= 40; number++ {
		run := enginetest.Start(t, Entry, engine.Plan{Level: number, Seed: uint64(number), Players: 1 + number%2})
		run.Game.(*arcade).Board().Lives = 99
		watch(t, run, enginetest.NewMasher(uint64(number)), minute, never)
	}
}

func TestTheCampaignUsesEveryBrickAndDropAndRepeatsNoWall(t *testing.T) {
	levels := enginetest.Start(t, Entry, engine.Plan{}).Setup.Levels.(*set).levels
	bricks, drops, walls := map[level.Brick]bool{}, map[level.Drop]bool{}, map[any]bool{}
	for _, l := range levels {
		walls[l.Bricks] = true
		for cell := range level.Grid() {
			bricks[l.Brick(cell)], drops[l.Drops[cell.Row][cell.Column]] = true, true
		}
	}
	if len(walls) != 40 || len(bricks) != int(level.BrickKinds) || len(drops) != int(level.DropKinds) {
		t.Errorf("%d walls, %d kinds of brick and %d of drop", len(walls), len(bricks)-1, len(drops)-1)
	}
}
