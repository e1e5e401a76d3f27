package rules

import (
	"slices"

	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/bricks/level"
)

const (
	reloadTicks = 14
	shotSpeed   = 6 * pixel // less than a brick's height, so that none is skipped
	// BarrelInset is how far each gun is from its end of the paddle.
	BarrelInset = 4
)

// Shot is a bullet from the paddle's guns.
type Shot struct {
	Alive bool
	At    fixed.Vec
	Seat  uint8
}

func (g *Game) fireGuns() {
	if !g.Active(level.Gun) {
		return
	}
	for seat, paddle := range g.OnField() {
		if paddle.Reload > 0 || !g.Players[seat].Buttons.Held(input.A) {
			continue
		}
		paddle.Reload = reloadTicks
		barrel := paddle.half() - BarrelInset*pixel
		for _, x := range [...]fixed.Num{paddle.X - barrel, paddle.X + barrel} {
			if free := slices.IndexFunc(g.Shots[:], func(s Shot) bool { return !s.Alive }); free >= 0 {
				g.Shots[free] = Shot{Alive: true, At: fixed.Vec{X: x, Y: PaddleTop * pixel}, Seat: uint8(seat)}
			}
		}
		g.sound("laser", paddle.Centre())
	}
}

func (g *Game) moveShots() {
	for i := range g.Shots {
		if shot := &g.Shots[i]; shot.Alive {
			shot.At.Y -= shotSpeed
			if shot.At.Y < Top*pixel || g.land(shot) {
				*shot = Shot{}
			}
		}
	}
}

// land strikes whatever a shot has reached, and reports whether there was anything.
func (g *Game) land(shot *Shot) bool {
	board := g.Board()
	if cell := CellAt(shot.At); board.Filled(cell) {
		g.hit(cell, shot.At, shot.Seat)
		return true
	}
	for i := range g.Enemies {
		if enemy := &g.Enemies[i]; enemy.Alive && shot.At.Within(enemy.At, enemyRadius) {
			g.kill(enemy, shot.Seat)
			return true
		}
	}
	if board.Boss.Health > 0 && shot.At.Within(board.Boss.At, BossRadius*pixel) {
		g.wound(shot.At, shotDamage, shot.Seat)
		return true
	}
	return false
}
