package mirror

import (
	"testing"

	"scanline/engine/enginetest"
	"scanline/engine/gfx"
)

func TestTestCardPicture(t *testing.T) {
	enginetest.Golden(t, "testcard", enginetest.BothViews(DrawTestCard))
}

func TestTestCardShowsThePrimariesInOrderAtAnySize(t *testing.T) {
	for w := gfx.MinViewSide; w <= 130; w += 3 {
		for h := gfx.MinViewSide; h <= 70; h++ {
			card := enginetest.Picture(w, h, DrawTestCard)
			first := make(map[gfx.Color]int)
			for x := w - 1; x >= 0; x-- {
				for y := range h {
					first[card.At(x, y)] = x + 1
				}
			}
			if r, g, b := first[gfx.Red], first[gfx.Green], first[gfx.Blue]; r == 0 || r >= g || g >= b {
				t.Fatalf("%dx%d: red, green and blue begin in columns %d, %d and %d", w, h, r, g, b)
			}
		}
	}
}
