package arcade

import (
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/impact/waves"
)

func (g *game) inSight() (count int) {
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.tangible() && e.Pos.X < width-30*px {
			count++
		}
	}
	return count
}

func TestStageAndBossPictures(t *testing.T) {
	var stages, bosses []*gfx.Canvas
	run, g := start(t, engine.Plan{Seed: 1})
	bots := run.Bots()
	until := func(done func() bool) *gfx.Canvas {
		enginetest.PlayUntil(run, bots, done)
		return enginetest.BothViews(run.Draw)
	}
	for range g.set.Stages {
		stages = append(stages, until(func() bool {
			return g.Phase == phaseWaves && g.Scroll > 45*second && g.inSight() >= 4
		}))
		bosses = append(bosses, until(func() bool { return g.Boss.Phase > 0 && g.Boss.Clock > 150 && g.Boss.Open }))
	}
	stages = append(stages, until(func() bool { return g.Phase == phaseTally && g.Timer > 150 }))
	bosses = append(bosses, until(func() bool { return run.Status().Over }))
	enginetest.Golden(t, "stages", enginetest.ContactSheet(3, 1, stages...))
	enginetest.Golden(t, "bosses", enginetest.ContactSheet(3, 1, bosses...))
}

func TestNoticePictures(t *testing.T) {
	g := emptySky(t, "")
	g.Timer = bannerTicks
	for kind := waves.Dart; kind < waves.EnemyKinds; kind++ {
		g.spawn(kind, fixed.Pt(100+48*int((kind-1)%5), 25+45*int((kind-1)/5)), fixed.Vec{})
	}
	for item := waves.Gun; item < waves.ItemKinds; item++ {
		g.drop(item, fixed.Pt(60+40*int(item), 200))
	}
	g.incoming(25)
	pictures := []*gfx.Canvas{enginetest.BothViews(g.Draw)}

	run, g := start(t, engine.Plan{Level: 3, Players: 2})
	for _, done := range []func() bool{
		func() bool { return g.Timer == second },
		func() bool { return g.Phase == phaseWarning && g.Timer == second },
		func() bool { return !g.anyShip(flying) && g.Ships[0].Timer+g.Ships[1].Timer < 8*second },
		func() bool { return false },
	} {
		for !done() && enginetest.Play(run, enginetest.Hold{{Buttons: input.A}, {Buttons: input.A}}, 1) > 0 {
			if g.Phase == phaseWaves {
				g.Ships[0].Energy, g.Ships[1].Energy = 30, 30
			}
		}
		pictures = append(pictures, enginetest.BothViews(run.Draw))
	}
	busy, _ := busiest(t)
	enginetest.Golden(t, "notices", enginetest.ContactSheet(3, 1, append(pictures, enginetest.BothViews(busy.Draw))...))
}

// busiest returns the campaign's most crowded second: two slow ships, on hard.
func busiest(t testing.TB) (engine.Game, []input.Frame) {
	run, g := start(t, engine.Plan{Level: 7, Players: 2, Options: map[string]string{"difficulty": "hard", "reaction": "400"}})
	var crowded engine.Snapshot
	for most, bots := 0, run.Bots(); enginetest.Play(run, bots, 10) > 0; {
		g.Ships[0].Energy, g.Ships[1].Energy = fullEnergy, fullEnergy
		if count := 3*occupied(g.Enemies[:]) + occupied(g.Bullets[:]) + occupied(g.Shots[:]); count > most {
			most = count
			crowded.Take(run)
		}
	}
	crowded.Restore(run)
	return run, enginetest.Record(run, run.Bots(), second)
}

func TestTheBusiestSceneAllocatesNothing(t *testing.T) {
	game, script := busiest(t)
	enginetest.CheckNoAllocations(t, game, script)
}

func BenchmarkBusiest(b *testing.B) { enginetest.Benchmark(b, busiest) }
