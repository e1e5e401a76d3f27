package rules

import (
	"slices"

	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
)

// BossRadius is the size of the boss's round body.
const BossRadius = 22

const (
	bossHeight           = 54
	bossSwayX, bossSwayY = 96, 10
	chargeTicks          = 60 // with its eye shut, before each volley
	woundTicks           = 24 // in which it cannot be hurt again
	ballDamage           = 2
	shotDamage           = 1
	damagePoints         = 500
	shieldRow            = 8

	boltSpeed  = 3 * pixel / 2
	boltRadius = 2 * pixel
	boltSpread = 32 // degrees between the bolts of a volley
)

// bossStages follow one another as the boss loses each third of its health.
var bossStages = [...]struct {
	lapTicks, volleyTicks, bolts int
	shield                       level.Brick // raised as the stage begins
}{
	{lapTicks: 720, volleyTicks: 330, bolts: 1},
	{lapTicks: 560, volleyTicks: 290, bolts: 2, shield: level.Violet},
	{lapTicks: 420, volleyTicks: 250, bolts: 3, shield: level.Armour2},
}

// Boss sways above the bricks. It can be hurt while its eye is open.
type Boss struct {
	Health, Full int32
	At           fixed.Vec
	Sway         fixed.Angle
	Volley       int32 // ticks until the next
	Wounded      int32 // ticks left
}

// Bolt is the boss's shot, which stuns a paddle.
type Bolt struct {
	Alive    bool
	At, Move fixed.Vec
}

func newBoss(health int32) Boss {
	return Boss{Health: health, Full: health, At: fixed.Pt(Middle, bossHeight), Volley: int32(bossStages[0].volleyTicks)}
}

// Present reports whether the level has a boss, beaten or not.
func (b *Boss) Present() bool { return b.Full > 0 }

// Stage counts from 0.
func (b *Boss) Stage() int {
	return min(int(b.Full-b.Health)*len(bossStages)/int(b.Full), len(bossStages)-1)
}

// Charging reports whether the eye is shut for a volley.
func (b *Boss) Charging() bool { return b.Volley <= chargeTicks }

func (g *Game) moveBoss() {
	boss := &g.Board().Boss
	if boss.Health == 0 {
		return
	}
	stage := bossStages[boss.Stage()]
	boss.Sway += fixed.Turns(1, stage.lapTicks)
	boss.At = fixed.Vec{X: Middle*pixel + bossSwayX*boss.Sway.Sin(), Y: bossHeight*pixel + bossSwayY*(2*boss.Sway).Sin()}
	boss.Wounded = max(boss.Wounded-1, 0)
	switch boss.Volley--; boss.Volley {
	case chargeTicks:
		g.sound("charge", boss.At)
	case 0:
		boss.Volley = int32(stage.volleyTicks)
		g.fireVolley(boss.At, stage.bolts)
	}
}

// fireVolley aims one bolt at a paddle, and the others to each side in turn.
func (g *Game) fireVolley(from fixed.Vec, bolts int) {
	paddle := g.nearestPaddle(from.X)
	aim := paddle.Centre().Sub(from).WithLen(boltSpeed)
	for _, lean := range []int{0, 1, -1}[:bolts] {
		if free := slices.IndexFunc(g.Bolts[:], func(b Bolt) bool { return !b.Alive }); free >= 0 {
			g.Bolts[free] = Bolt{Alive: true, At: from, Move: aim.Rotate(fixed.Degrees(lean * boltSpread))}
		}
	}
	g.sound("bolt", from)
}

func (g *Game) moveBolts() {
	for i := range g.Bolts {
		bolt := &g.Bolts[i]
		if !bolt.Alive {
			continue
		}
		bolt.At = bolt.At.Add(bolt.Move)
		seat, touched := g.paddleTouching(bolt.At, boltRadius)
		if touched {
			g.stun(seat)
		}
		if touched || bolt.At.Y > Bottom*pixel || bolt.At.X < Left*pixel || bolt.At.X > Right*pixel {
			*bolt = Bolt{}
		}
	}
}

// wound strikes the boss at a point.
func (g *Game) wound(at fixed.Vec, damage int32, seat uint8) {
	board := g.Board()
	boss := &board.Boss
	if boss.Charging() || boss.Wounded > 0 {
		g.sound("clang", at)
		return
	}
	stage := boss.Stage()
	boss.Health, boss.Wounded, board.Stall = max(boss.Health-damage, 0), woundTicks, 0
	g.Effects.Popup(int(g.pay(seat, damage*damagePoints)), at, gfx.White)
	g.Effects.Burst(fx.Blast, at, gfx.Pink)
	g.Effects.Shake(2)
	g.sound("wound", at)
	g.cues.Rumble(int(seat), 50, 8)
	if boss.Stage() != stage {
		g.raiseShield(bossStages[boss.Stage()].shield)
		g.shed(level.ExtraBall, boss.At)
		g.Effects.Burst(fx.BigBlast, boss.At, gfx.Ruby)
	}
}

// raiseShield lays a row of bricks in pairs, with gaps to aim through.
func (g *Game) raiseShield(brick level.Brick) {
	for column := range level.Columns {
		if column%3 != 2 {
			g.grow(level.Cell{Column: column, Row: shieldRow}, brick)
		}
	}
}

// burnBoss sets off the blasts of a beaten boss, and one great one to end it.
func (g *Game) burnBoss() {
	const period = 10
	at := g.Board().Boss.At
	switch {
	case g.PhaseAge == BossFallTicks:
		g.Effects.Burst(fx.BigBlast, at, gfx.Amber)
		g.Effects.Shake(fx.MaxShake)
		g.jingle("clear")
	case g.PhaseAge < BossFallTicks && g.PhaseAge%period == 0:
		g.Effects.Burst(fx.Blast, at.Add(g.Chance.Angle().Vec(BossRadius*pixel)), gfx.Amber)
		g.Effects.Shake(2)
		g.sound("blast", at)
	}
}
