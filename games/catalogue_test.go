package games_test

import (
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/games"
)

const minute = 60 * engine.TicksPerSecond

// runner is a test or a benchmark.
type runner[T any] interface {
	Run(name string, part func(T)) bool
}

func eachMode[T runner[T]](t T, part func(T, *engine.Entry, *engine.Mode)) {
	for _, entry := range games.All {
		for _, mode := range entry.Modes {
			t.Run(entry.Name+"/"+mode.Name, func(t T) { part(t, entry, mode) })
		}
	}
}

func TestContract(t *testing.T) { eachMode(t, enginetest.CheckContract) }
