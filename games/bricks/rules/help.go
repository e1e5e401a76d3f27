package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
)

const (
	giftHeight = 140 // from which a gift falls
	// bossPatience multiplies the stall at which a boss lets the player by. It is
	// for sets in which one cannot be reached.
	bossPatience = 5
)

// help sees that every level has a way forward: a gift for a player who is
// getting nowhere, and in the end an open exit.
func (g *Game) help() {
	board := g.Board()
	if board.Stall++; board.Stall%g.Tuning.GiftStall == 0 {
		paddle := g.nearestPaddle(Middle * pixel)
		at := fixed.Vec{X: paddle.X, Y: giftHeight * pixel}
		g.shed(board.bestGift(), at)
		g.Effects.Burst(fx.Ring, at, gfx.Amber)
	}
	if !board.ExitOpen && g.mayLeave() {
		board.ExitOpen = true
		g.jingle("exit")
	}
}

func (g *Game) mayLeave() bool {
	board := g.Board()
	if board.Boss.Present() {
		return board.Stall >= bossPatience*g.Tuning.ExitStall
	}
	return board.PercentCleared() >= g.Tuning.SkipPercent || board.Stall >= g.Tuning.ExitStall
}

// PercentCleared rounds down.
func (b *Board) PercentCleared() int32 {
	if b.Total == 0 {
		return 100
	}
	return 100 * (b.Total - b.Left) / b.Total
}

// Exposed returns the lowest brick of a column, which is the one that a shot would reach.
func (b *Board) Exposed(column int) level.Brick {
	for row := level.Rows - 1; row >= 0; row-- {
		if brick := b.Tiles[row][column].Brick; brick != level.Empty {
			return brick
		}
	}
	return level.Empty
}

// bestGift is a gun if it would reach anything, an energy ball if walls are in
// the way, and otherwise one more ball.
func (b *Board) bestGift() level.Drop {
	if b.Boss.Present() {
		return level.Gun
	}
	for column := range level.Columns {
		if b.Exposed(column).Breakable() {
			return level.Gun
		}
	}
	for cell := range level.Grid() {
		if brick := b.Tile(cell).Brick; brick == level.Wall || brick == level.Chaos {
			return level.Energy
		}
	}
	return level.ExtraBall
}
