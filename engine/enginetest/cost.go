package enginetest

import (
	"math"
	"runtime"
	"testing"
	"time"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
)

// Cost is the time of one tick (a step, both views and a palette expansion),
// and of the expansion alone, which is the yardstick.
type Cost struct{ Tick, Expansion time.Duration }

// These are shared, so that measuring allocates nothing itself.
var (
	cues          engine.Cues
	screen, panel = gfx.NewView(gfx.Width, gfx.Height), gfx.NewView(64, 64)
	expanded      = make([]byte, 4*gfx.Width*gfx.Height)
)

// Measure plays some input three times over, and keeps the quickest, which
// leaves out the machine's other work. The game ends up after the input.
func Measure(game engine.Game, script []input.Frame) Cost {
	var start engine.Snapshot
	start.Take(game)
	best, ticks := Cost{math.MaxInt64, math.MaxInt64}, time.Duration(len(script))
	for range 3 {
		start.Restore(game)
		began := time.Now()
		picture := playShown(game, script)
		played := time.Now()
		picture.ExpandRGBA(expanded)
		best = Cost{min(best.Tick, played.Sub(began)/ticks), min(best.Expansion, time.Since(played))}
	}
	return best
}

// playShown does all that the program does with a game on each tick.
func playShown(game engine.Game, script []input.Frame) (picture *gfx.Canvas) {
	for i := range script {
		cues = engine.Cues{}
		game.Step(&script[i], &cues)
		game.Status()
		panel.Render(game.Draw)
		picture = screen.Render(game.Draw)
		picture.ExpandRGBA(expanded)
	}
	return picture
}

// Report gives a benchmark the cost of a tick, also as a multiple of the expansion.
func (c Cost) Report(b *testing.B) {
	b.ReportMetric(float64(c.Tick), "ns/op")
	b.ReportMetric(float64(c.Expansion), "ns/expansion")
	b.ReportMetric(float64(c.Tick)/float64(c.Expansion), "mean-x")
}

// Benchmark reports the cost of a scene, which start sets up afresh each time.
func Benchmark(b *testing.B, start func(testing.TB) (engine.Game, []input.Frame)) {
	var cost Cost
	for b.Loop() {
		cost = Measure(start(b))
	}
	cost.Report(b)
}

// CheckNoAllocations plays some input, with both views, and fails if that allocates.
func CheckNoAllocations(t testing.TB, game engine.Game, script []input.Frame) {
	t.Helper()
	var start engine.Snapshot
	start.Take(game)
	// AllocsPerRun plays once unmeasured, in which caches fill. Its mean is
	// rounded down, which forgives a stray allocation by the runtime.
	allocations := testing.AllocsPerRun(3, func() {
		start.Restore(game)
		playShown(game, script)
	})
	if allocations > 0 {
		t.Errorf("%v allocations in %d ticks", allocations, len(script))
	}
}

// LiveHeap returns the bytes that are still in use after a collection.
func LiveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
