package rules

import (
	"strings"
	"testing"

	"scanline/engine/input"
	"scanline/games/bricks/level"
)

func (g *Game) strike(column, row int) {
	cell := level.Cell{Column: column, Row: row}
	g.hit(cell, Centre(cell), 0)
}

func TestHitsThatEachBrickTakes(t *testing.T) {
	const never = 9
	for symbols, want := range map[string]int{"defghijkax*!": 1, "by": 2, "cz": 3, "v": 4, "#@E": never} {
		for _, symbol := range symbols {
			g, hits := gameOn(string(symbol)), 0
			for ; hits < never && g.Board().Filled(level.Cell{}); hits++ {
				g.strike(0, 0)
			}
			expect(t, string(symbol), hits, want)
		}
	}
}

func TestHealingBricksRegainAHitEveryFourSeconds(t *testing.T) {
	g := gameOn("xyzb")
	g.hover(input.Pad{}, 4*second)
	expect(t, "the row", g.row(0), "yzzb")
}

func TestBombsRippleAndSpareWalls(t *testing.T) {
	g := gameOn("**c#d", "v.#")
	g.strike(0, 0)
	g.hover(input.Pad{}, fuseTicks)
	expect(t, "after one blast", g.row(0)+" "+g.row(1), "..c#d ..#")
	g.hover(input.Pad{}, fuseTicks)
	expect(t, "after two", g.row(0), "...#d")
}

func TestASeedFillsItsEmptyNeighbours(t *testing.T) {
	g := gameOn("", ".!E")
	g.strike(1, 1)
	expect(t, "bricks left", g.Board().Left, 7)
}

func TestAChainRaisesTheScore(t *testing.T) {
	g := gameOn(strings.Repeat("d", 14))
	for column := range 7 {
		g.strike(column, 0)
	}
	expect(t, "score", g.Players[0].Score, 5*100+2*200)
}

func TestTheExitOpensAtEightyPercent(t *testing.T) {
	g := gameOn("dddddddddd")
	for column := range 8 {
		g.hover(input.Pad{Buttons: input.B}, 1)
		g.hover(input.Pad{}, 1)
		expect(t, "phase", g.Phase, Playing)
		g.strike(column, 0)
	}
	g.hover(input.Pad{Buttons: input.B}, 1)
	g.wait(3 * second)
	expect(t, "level", g.Board().Level, 2)
}

func TestAStalledLevelGivesAGiftAndThenAnExit(t *testing.T) {
	for cover, gift := range map[string]level.Drop{"": level.Gun, "#": level.Energy, "E": level.ExtraBall} {
		g := gameOn("d", cover)
		g.hover(input.Pad{}, int(g.Tuning.GiftStall))
		expect(t, "the gift", g.Capsules[0].Drop, gift)
		g.hover(input.Pad{}, int(g.Tuning.ExitStall))
		expect(t, "the exit is open", g.Board().ExitOpen, true)
	}
}
