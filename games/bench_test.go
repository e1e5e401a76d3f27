package games_test

import (
	"slices"
	"testing"
	"time"

	"scanline/engine"
	"scanline/engine/enginetest"
)

// BenchmarkTick plays each mode from start to end, or for half an hour, with its
// most players. It times a step, both views and a palette expansion beside a
// bare expansion, and reports the mean and the worst second as multiples of that.
func BenchmarkTick(b *testing.B) {
	eachMode(b, func(b *testing.B, entry *engine.Entry, mode *engine.Mode) {
		plan := engine.Plan{Mode: mode.Name, Seed: 5, Players: mode.MaxPlayers}
		var seconds []enginetest.Cost
		for b.Loop() {
			run := enginetest.Start(b, entry, plan)
			seconds = seconds[:0]
			for bots := run.Bots(); !run.Status().Over && len(seconds) < 30*60; {
				seconds = append(seconds, enginetest.Measure(run, enginetest.Record(run, bots, engine.TicksPerSecond)))
			}
		}
		var sum enginetest.Cost
		for _, second := range seconds {
			sum.Tick, sum.Expansion = sum.Tick+second.Tick, sum.Expansion+second.Expansion
		}
		worst := slices.MaxFunc(seconds, func(a, b enginetest.Cost) int { return int(a.Tick - b.Tick) })
		count := time.Duration(len(seconds))
		enginetest.Cost{Tick: sum.Tick / count, Expansion: sum.Expansion / count}.Report(b)
		b.ReportMetric(float64(worst.Tick)/float64(sum.Expansion/count), "worst-x")
	})
}
