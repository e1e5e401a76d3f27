package games_test

import (
	"flag"
	"runtime"
	"testing"
	"time"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/gfx"
	"scanline/engine/random"
)

var soakFor = flag.Duration("soak", 5*time.Minute, "game time for which TestSoak plays each mode")

// anyPlan picks players, a level and every option at random.
func anyPlan(t *testing.T, entry *engine.Entry, mode *engine.Mode, chance *random.Source) engine.Plan {
	plan := engine.Plan{
		Mode: mode.Name, Seed: uint64(chance.Uint32()), Players: chance.Between(1, mode.MaxPlayers),
		Options: map[string]string{engine.Reaction.Key: engine.Reaction.Text(chance.Below(400))},
	}
	if mode.UsesLevels {
		sets := entry.Levels.Builtin()
		plan.Levels = sets[chance.Below(len(sets))]
	}
	for _, option := range mode.Options {
		plan.Options[option.Key] = option.Text(chance.Between(option.Range()))
	}
	plan.Level = chance.Between(1, enginetest.Start(t, entry, plan).LevelCount())
	return plan
}

// TestSoak hands each game back and forth between bots and a masher.
func TestSoak(t *testing.T) {
	const turn, drawEvery, growthAllowed = 20 * engine.TicksPerSecond, 20, 8 << 20
	views := []*gfx.View{gfx.NewView(gfx.Width, gfx.Height), gfx.NewView(64, 64), gfx.NewView(128, 32)}
	eachMode(t, func(t *testing.T, entry *engine.Entry, mode *engine.Mode) {
		chance, before := random.New(1), enginetest.LiveHeap()
		var run *engine.Run
		var players [3]enginetest.Player
		for tick := 0; tick < int(soakFor.Seconds())*engine.TicksPerSecond; tick += drawEvery {
			if run == nil || run.Status().Over || tick%(30*minute) == 0 {
				run = enginetest.Start(t, entry, anyPlan(t, entry, mode, &chance))
				players = [...]enginetest.Player{run.Bots(), run.Bots(), enginetest.NewMasher(run.Plan.Seed)}
			}
			enginetest.Play(run, players[tick/turn%len(players)], drawEvery)
			views[tick/drawEvery%len(views)].Render(run.Draw)
		}
		if after := enginetest.LiveHeap(); after > before+growthAllowed {
			t.Errorf("the heap grew from %d to %d bytes", before, after)
		}
		runtime.KeepAlive(run)
	})
}
