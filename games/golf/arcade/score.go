package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/golf/physics"
)

// result is a name for a score on one hole, and how much fuss it gets.
type result struct {
	name, sound string
	ramp        gfx.Ramp
	bursts      int32 // of confetti
}

// Between albatross and overPar, each result is one stroke worse than the last.
const (
	ace = iota
	albatross
	eagle
	birdie
	par
	bogey
	doubleBogey
	overPar
	pickedUp
)

var results = [...]result{
	ace:         {"HOLE IN ONE", "ace", gfx.Amber, 8},
	albatross:   {"ALBATROSS", "ace", gfx.Pink, 6},
	eagle:       {"EAGLE", "birdie", gfx.Pink, 5},
	birdie:      {"BIRDIE", "birdie", gfx.Sky, 3},
	par:         {"PAR", "par", gfx.Leaf, 0},
	bogey:       {"BOGEY", "bogey", gfx.Wood, 0},
	doubleBogey: {"DOUBLE BOGEY", "bogey", gfx.Wood, 0},
	overPar:     {"IN AT LAST", "bogey", gfx.Slate, 0},
	pickedUp:    {"PICKED UP", "bogey", gfx.Slate, 0},
}

// rank names the hole that the player has just finished, as an index of results.
func (g *Game) rank() int {
	if g.ball().Motion != physics.Holed {
		return pickedUp
	}
	return rankOf(g.strokes(), g.hole().Par)
}

func (g *Game) result() *result { return &results[g.rank()] }

func rankOf(strokes, holePar int) int {
	if strokes == 1 {
		return ace
	}
	return fixed.Clamp(par+strokes-holePar, albatross, overPar)
}

func (g *Game) total(player int) (strokes int) {
	for _, taken := range g.Golfers[player].Strokes[:g.Hole+1] {
		strokes += int(taken)
	}
	return strokes
}

// toPar is a player's score against par, over the holes that they have finished.
func (g *Game) toPar(player int) (score int) {
	golfer := &g.Golfers[player]
	for hole := g.firstHole(); hole < int(g.Hole) || hole == int(g.Hole) && golfer.Done; hole++ {
		score += int(golfer.Strokes[hole]) - g.Course.Holes[hole].Par
	}
	return score
}

// leads reports whether nobody has taken fewer strokes than a player.
func (g *Game) leads(player int) bool {
	for other := range g.golfers() {
		if g.total(other) < g.total(player) {
			return false
		}
	}
	return true
}

// winner returns the one player who leads, if there is only one.
func (g *Game) winner() (player int, alone bool) {
	leaders := 0
	for candidate := range g.golfers() {
		if g.leads(candidate) {
			player = candidate
			leaders++
		}
	}
	return player, leaders == 1
}

// best returns the player's record on a hole from earlier rounds, or zero.
func (g *Game) best(hole int) int {
	if hole >= len(g.setup.Bests) {
		return 0
	}
	return int(g.setup.Bests[hole])
}
