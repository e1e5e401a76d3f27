package arcade

import (
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/input"
	"scanline/games/impact/waves"
)

func TestTheBotFinishesStagesOfTheRightLength(t *testing.T) {
	run, g := start(t, engine.Plan{Seed: 1})
	bots := run.Bots()
	for stage := range g.set.Stages {
		ticks := 0
		for int(g.Cleared) == stage && enginetest.Play(run, bots, 1) > 0 {
			ticks++
		}
		if t.Logf("stage %d: %d s", stage+1, ticks/second); ticks < 90*second || ticks > 150*second {
			t.Errorf("stage %d is not from 90 to 150 seconds long", stage+1)
		}
	}
	enginetest.Play(run, bots, hour)
	expect(t, "won", run.Status().Won, true)
	expect(t, "goals", run.Status().Goals, 7)
}

func TestTwoBotsFinishTogether(t *testing.T) {
	run, _ := start(t, engine.Plan{Seed: 2, Players: 2})
	enginetest.Play(run, run.Bots(), hour)
	status := run.Status()
	expect(t, "won, and both scored", status.Won && status.Score[0] > 0 && status.Score[1] > 0, true)
}

func TestHoldingFireWithoutMovingLoses(t *testing.T) {
	for _, difficulty := range difficulties {
		run, g := start(t, engine.Plan{Options: map[string]string{"difficulty": difficulty}})
		for tick := 0; tick < hour && !run.Status().Over; tick += second {
			g.hold(input.A, second-1)
			g.hold(0, 1) // so that it takes its continues
		}
		t.Logf("%s: stage %d", difficulty, run.Status().Level)
		expect(t, "it has lost", run.Status().Over && !run.Status().Won, true)
	}
}

// hitsTaken is the mean in each pair of stages, for a bot with a 250 ms reaction that cannot be shot down.
func hitsTaken(t *testing.T, difficulty string) (hits [4]float64) {
	const runs = 6
	for seed := range uint64(runs) {
		run, g := start(t, engine.Plan{Seed: seed, Options: map[string]string{"difficulty": difficulty, "reaction": "250"}})
		for bots := run.Bots(); enginetest.Play(run, bots, 1) > 0; {
			if g.Ships[0].Energy = fullEnergy; g.Phase == phaseTally && g.Timer == 1 {
				hits[g.Stage/2] += float64(g.Ships[0].Hits) / runs
			}
		}
	}
	return hits
}

func TestASlowerBotIsHitMoreAsStagesAndDifficultyRise(t *testing.T) {
	easier := 0.0
	for _, difficulty := range difficulties {
		hits := hitsTaken(t, difficulty)
		t.Logf("%s: %.1f", difficulty, hits)
		early, late := hits[0]+hits[1], hits[2]+hits[3]
		expect(t, "the second half is harder", late > early, true)
		expect(t, "harder than the difficulty below", early+late > easier, true)
		easier = early + late
	}
}

func TestTheCampaignUsesEveryEnemyBossAndScene(t *testing.T) {
	_, g := start(t, engine.Plan{})
	used := map[any]bool{}
	for _, stage := range g.set.Stages {
		used[stage.Boss], used[stage.Scene] = true, true
		for _, wave := range stage.Waves {
			used[wave.Enemy] = true
		}
	}
	expect(t, "kinds", len(used), int(waves.EnemyKinds-1)+8+8)
}

func TestEndlessDiffersBySeed(t *testing.T) {
	scores := map[int32]bool{}
	for seed := range uint64(4) {
		run, _ := start(t, engine.Plan{Mode: "endless", Seed: seed})
		enginetest.Play(run, run.Bots(), 60*second)
		scores[run.Status().Score[0]] = true
	}
	expect(t, "different games", len(scores), 4)
}
