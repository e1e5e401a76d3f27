package rules

import (
	"strings"
	"testing"

	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/bricks/level"
)

// wallOf makes a level from rows of brick symbols, the first at the top.
func wallOf(rows ...string) (l level.Level) {
	for row, symbols := range rows {
		for column, symbol := range symbols {
			l.Bricks[row][column] = level.Brick(strings.IndexRune(level.BrickSymbols, symbol))
		}
	}
	return l
}

// gameOn has one ball in flight on a level, with a second level to go on to.
func gameOn(rows ...string) *Game {
	g := New(Config{Levels: []level.Level{wallOf(rows...), wallOf("d")}, FirstLevel: 1, Seats: 1, Difficulty: Normal, Tuning: NewTuning()})
	g.cues = &engine.Cues{}
	g.throw(Middle, 190, -60)
	return g
}

// throw puts the ball somewhere, heading some degrees clockwise from the right.
func (g *Game) throw(x, y, degrees int) *Ball {
	g.Balls[0] = Ball{Mode: Flying, At: fixed.Pt(x, y), Heading: fixed.Degrees(degrees).Vec(fixed.One)}
	return &g.Balls[0]
}

func (g *Game) hold(pad input.Pad, ticks int) {
	for range ticks {
		g.Step(&input.Frame{pad}, &engine.Cues{})
	}
}

func (g *Game) wait(ticks int) { g.hold(input.Pad{}, ticks) }

// hover passes time with the ball kept out of the way.
func (g *Game) hover(pad input.Pad, ticks int) {
	for range ticks {
		g.throw(Middle, 195, -60)
		g.hold(pad, 1)
	}
}

func (g *Game) row(row int) string {
	var symbols []byte
	for _, tile := range g.Board().Tiles[row] {
		symbols = append(symbols, level.BrickSymbols[tile.Brick])
	}
	return strings.TrimRight(string(symbols), ".")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
