package enginetest

import (
	"encoding/json"
	"image"
	"slices"
	"testing"

	"scanline/engine"
	"scanline/engine/gfx"
)

const minute = 60 * engine.TicksPerSecond

// viewSizes are the usual displays, and two awkward ones.
var viewSizes = []image.Point{{320, 240}, {64, 64}, {128, 64}, {64, 32}, {128, 32}, {8, 8}, {250, 17}}

// CheckContract tests all that package engine asks of a mode.
func CheckContract(t *testing.T, entry *engine.Entry, mode *engine.Mode) {
	plan := engine.Plan{Mode: mode.Name, Seed: 7}
	crowd := plan
	crowd.Players = mode.MaxPlayers
	t.Run("the state is all there is", func(t *testing.T) { checkState(t, entry, crowd) })
	t.Run("draws on any view", func(t *testing.T) { checkViews(t, Start(t, entry, crowd)) })
	t.Run("allocates nothing", func(t *testing.T) {
		run := Start(t, entry, plan)
		CheckNoAllocations(t, run, Record(run, run.Bots(), minute/3))
	})
	t.Run("the bot reaches an end", func(t *testing.T) {
		run := Start(t, entry, plan)
		if ticks := Play(run, run.Bots(), 180*minute); !run.Status().Over {
			t.Errorf("still playing after %d ticks", ticks)
		}
	})
}

// checkState moves the state into a new game, which is never drawn, every few
// seconds, and expects it to play on exactly as the drawn original does.
func checkState(t *testing.T, entry *engine.Entry, plan engine.Plan) {
	const stretch = 311
	original, view := Start(t, entry, plan), gfx.NewView(gfx.Width, gfx.Height)
	masher := NewMasher(1)
	for round := range 12 {
		var snapshot engine.Snapshot
		snapshot.Take(original)
		heir := original.Mode.New(original.Setup)
		snapshot.Restore(heir)
		twin := *masher
		Play(original, masher, stretch/2)
		view.Render(original.Draw)
		Play(original, masher, stretch-stretch/2)
		Play(heir, &twin, stretch)
		if engine.Hash(heir) != engine.Hash(original) {
			t.Fatalf("a restored game parts from its original by tick %d", (round+1)*stretch)
		}
		if !slices.Equal(Picture(gfx.Width, gfx.Height, heir.Draw).Pix, view.Render(original.Draw).Pix) {
			t.Fatalf("the same state draws differently at tick %d", (round+1)*stretch)
		}
	}
}

func checkViews(t *testing.T, run *engine.Run) {
	bots := run.Bots()
	for range 12 {
		Play(run, bots, 157)
		if _, err := json.Marshal(run.Trace()); err != nil {
			t.Fatal(err)
		}
		for _, size := range viewSizes {
			if highest := slices.Max(Picture(size.X, size.Y, run.Draw).Pix); highest >= gfx.Colors {
				t.Fatalf("colour %d on %v is not in the palette", highest, size)
			}
		}
	}
}
