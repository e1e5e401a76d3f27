package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
)

const (
	fuseTicks = 9
	healTicks = 4 * second
	// FlashTicks is how long a brick glints after a hit.
	FlashTicks = 8
)

// BrickRamps gives each brick its colours, which its debris shares.
var BrickRamps = [level.BrickKinds]gfx.Ramp{
	level.Red: gfx.Ruby, level.Orange: {Darkest: gfx.Amber0, Lightest: gfx.Amber4},
	level.Yellow: {Darkest: gfx.Amber2, Lightest: gfx.Amber5}, level.Green: gfx.Leaf,
	level.Cyan: gfx.Teal, level.Blue: gfx.Sky, level.Violet: gfx.Violet, level.Pink: gfx.Pink,
	level.Armour1: gfx.Slate, level.Armour2: gfx.Slate, level.Armour3: gfx.Slate, level.Hidden: gfx.Slate,
	level.Healing1: gfx.Leaf, level.Healing2: gfx.Leaf, level.Healing3: gfx.Leaf,
	level.Bomb: gfx.Ruby, level.Seed: gfx.Wood,
	level.Wall: gfx.Amber, level.Chaos: gfx.Violet, level.Bedrock: gfx.Slate,
}

// SeatRamps gives each player's paddle its colours.
var SeatRamps = [MaxPlayers]gfx.Ramp{gfx.Sky, gfx.Pink}

// place fills an empty cell. Any drop that the level put there stays.
func (b *Board) place(at level.Cell, brick level.Brick) {
	tile := b.Tile(at)
	tile.Brick, tile.Worth = brick, int16(brick.Points())
	if brick.Breakable() {
		b.Left++
		b.Total++
	}
}

// grow adds a brick in play, and reports whether there was room for it.
func (g *Game) grow(at level.Cell, brick level.Brick) bool {
	board := g.Board()
	if !at.Inside() || board.Filled(at) {
		return false
	}
	for i := range g.Balls {
		if ball := &g.Balls[i]; ball.Mode != Gone && ball.At.Within(Bounds(at).Nearest(ball.At), ballRadius+pixel) {
			return false
		}
	}
	board.place(at, brick)
	board.Tile(at).Flash = FlashTicks
	g.sound("sprout", Centre(at))
	return true
}

// hit strikes a brick once, at a point.
func (g *Game) hit(cell level.Cell, at fixed.Vec, seat uint8) {
	tile := g.Board().Tile(cell)
	switch {
	case tile.Brick == level.Chaos:
		g.sound("chaos", at)
	case !tile.Brick.Breakable():
		g.sound("clang", at)
	case tile.Brick.Weakened() == level.Empty:
		g.smash(cell, seat)
		return
	default:
		tile.Brick, tile.Rest = tile.Brick.Weakened(), 0
		g.sound("crack", at)
	}
	tile.Flash = FlashTicks
	g.Effects.Burst(fx.Sparks, at, BrickRamps[tile.Brick])
}

// smash removes a brick, whatever its strength.
func (g *Game) smash(cell level.Cell, seat uint8) {
	board, centre := g.Board(), Centre(cell)
	was := *board.Tile(cell)
	*board.Tile(cell) = Tile{Fuse: was.Fuse, Seat: was.Seat}
	if was.Brick.Breakable() {
		board.Left--
	}
	board.Stall = 0

	multiplier := g.Players[seat].Multiplier()
	if paid := g.pay(seat, int32(was.Worth)*multiplier); multiplier > 1 {
		g.Effects.Popup(int(paid), centre, gfx.Amber5)
	}
	g.cues.PlayAt(g.sounds.Get("brick"), centre.X.Floor(), g.lengthenChain(seat))
	g.Effects.Burst(fx.Debris, centre, BrickRamps[was.Brick])
	g.shed(was.Drop, centre)

	switch was.Brick {
	case level.Bomb:
		g.lightFuse(cell, seat)
	case level.Seed:
		for near := range cell.Around() {
			if near != cell {
				g.grow(near, level.Brick(g.Chance.Between(int(level.Yellow), int(level.Pink))))
			}
		}
	}
}

func (g *Game) lightFuse(cell level.Cell, seat uint8) {
	tile := g.Board().Tile(cell)
	tile.Fuse, tile.Seat = fuseTicks, seat
}

func (g *Game) blast(cell level.Cell) {
	board := g.Board()
	seat := board.Tile(cell).Seat
	for near := range cell.Around() {
		if near != cell && board.Tile(near).Brick.Breakable() {
			g.smash(near, seat)
		}
	}
	g.Effects.Burst(fx.Blast, Centre(cell), gfx.Amber)
	g.Effects.Shake(2)
	g.sound("blast", Centre(cell))
	g.cues.Rumble(int(seat), 45, 8)
}

// ageTiles burns fuses and heals bricks. Blasts come after all the burning, so
// that a chain runs at one pace in every direction.
func (g *Game) ageTiles() {
	board, underway := g.Board(), g.underway()
	var due [level.Rows * level.Columns]struct{ column, row uint8 }
	count := 0
	for cell := range level.Grid() {
		tile := board.Tile(cell)
		if tile.Flash > 0 {
			tile.Flash--
		}
		if tile.Brick.Heals() && underway {
			tile.heal()
		}
		if tile.Fuse > 0 {
			if tile.Fuse--; tile.Fuse == 0 {
				due[count].column, due[count].row = uint8(cell.Column), uint8(cell.Row)
				count++
			}
		}
	}
	for _, at := range due[:count] {
		g.blast(level.Cell{Column: int(at.column), Row: int(at.row)})
	}
}

func (t *Tile) heal() {
	if t.Brick == level.Healing3 {
		return
	}
	if t.Rest++; t.Rest == healTicks {
		t.Brick, t.Rest, t.Flash = t.Brick+1, 0, FlashTicks
	}
}
