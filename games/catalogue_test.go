package games_test

import (
	"testing"

	"scanline/engine/enginetest"
	"scanline/games"
)

func TestContract(t *testing.T) {
	for _, entry := range games.All {
		for _, mode := range entry.Modes {
			t.Run(entry.Name+"/"+mode.Name, func(t *testing.T) { enginetest.CheckContract(t, entry, mode) })
		}
	}
}
