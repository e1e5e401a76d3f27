package enginetest

import (
	"encoding/json"
	"image"
	"slices"
	"testing"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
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
	t.Run("allocates nothing", func(t *testing.T) { checkAllocations(t, Start(t, entry, plan)) })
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

func checkAllocations(t *testing.T, run *engine.Run) {
	const ticks = 1200
	script := record(run, ticks)
	var start engine.Snapshot
	start.Take(run)
	screen, panel := gfx.NewView(gfx.Width, gfx.Height), gfx.NewView(64, 64)
	draw := run.Draw
	var cues engine.Cues
	// AllocsPerRun plays once unmeasured, in which caches fill. Its mean is
	// rounded down, which forgives a stray allocation by the runtime.
	allocations := testing.AllocsPerRun(3, func() {
		start.Restore(run)
		for i := range script {
			cues = engine.Cues{}
			run.Step(&script[i], &cues)
			run.Status()
			screen.Render(draw)
			panel.Render(draw)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in %d ticks", allocations, ticks)
	}
}

// record returns what the bots press, and leaves the game as it was.
func record(run *engine.Run, ticks int) []input.Frame {
	var start engine.Snapshot
	start.Take(run)
	defer start.Restore(run)
	bots, script := run.Bots(), make([]input.Frame, ticks)
	for i := range script {
		script[i] = bots.Play()
		run.Step(&script[i], &engine.Cues{})
	}
	return script
}
