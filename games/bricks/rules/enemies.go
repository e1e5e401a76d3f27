package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
)

const (
	enemyRadius = 7 * pixel
	roamBottom  = 150 // the lowest that an enemy wanders
	roamSpeed   = 2 * pixel / 5
	swerveTicks = 50
	// SpawnTicks pass between one enemy and the next.
	SpawnTicks = 5 * second

	diveAge     = 7 * second
	diveWarning = 45
	// DiveSpeed is in pixels a tick.
	DiveSpeed  = 5 * pixel / 4
	diveHoming = pixel / 3

	layTicks = 3 * second
	maxLaid  = 12 // bricks a level, so that masons cannot keep one going for ever
)

// Hatches are the columns at which enemies come through the top wall.
var Hatches = [...]int{90, 230}

// Enemy floats over the bricks, and bursts at a touch of the ball.
type Enemy struct {
	Alive   bool
	Kind    level.Enemy
	At      fixed.Vec
	Heading fixed.Angle
	Turn    int16 // added to Heading each tick
	Age     int32
}

// Menacing reports whether a diver is diving, or about to.
func (e *Enemy) Menacing() bool { return e.Kind == level.Diver && e.Age >= diveAge-diveWarning }

func (g *Game) moveEnemies() {
	due := g.SinceServe%SpawnTicks == 0
	for i := range g.Level().Enemies {
		enemy := &g.Enemies[i]
		switch {
		case enemy.Alive:
			g.moveEnemy(enemy)
		case due:
			due = false
			hatch := Hatches[g.Chance.Below(len(Hatches))]
			*enemy = Enemy{Alive: true, Kind: g.Level().Enemy, At: fixed.Pt(hatch, Top/2), Heading: fixed.QuarterTurn}
		}
	}
}

func (g *Game) moveEnemy(enemy *Enemy) {
	enemy.Age++
	if enemy.Menacing() {
		g.dive(enemy)
		return
	}
	g.roam(enemy)
	board := g.Board()
	if enemy.Kind == level.Mason && enemy.Age%layTicks == 0 && board.Laid < maxLaid && g.grow(CellAt(enemy.At), level.Orange) {
		board.Laid++
	}
}

// roam drifts in loose curves, and turns back at the edges.
func (g *Game) roam(enemy *Enemy) {
	const sharpestTurn = 300 // about 100 degrees a second
	if enemy.Age%swerveTicks == 0 {
		enemy.Turn = int16(g.Chance.Between(-sharpestTurn, sharpestTurn))
	}
	enemy.Heading += fixed.Angle(enemy.Turn)
	step := enemy.Heading.Vec(roamSpeed)
	enemy.At = enemy.At.Add(step)
	if step.X < 0 && enemy.At.X < Left*pixel+enemyRadius || step.X > 0 && enemy.At.X > Right*pixel-enemyRadius {
		enemy.Heading = fixed.HalfTurn - enemy.Heading
	}
	if step.Y < 0 && enemy.At.Y < Top*pixel+2*enemyRadius || step.Y > 0 && enemy.At.Y > roamBottom*pixel {
		enemy.Heading = -enemy.Heading
	}
}

// dive hangs for a moment as a warning, and then sinks towards a paddle.
func (g *Game) dive(enemy *Enemy) {
	if enemy.Age < diveAge {
		return
	}
	paddle := g.nearestPaddle(enemy.At.X)
	enemy.At = fixed.Vec{X: fixed.Approach(enemy.At.X, paddle.X, diveHoming), Y: enemy.At.Y + DiveSpeed}
	if seat, touched := g.paddleTouching(enemy.At, enemyRadius/2); touched {
		g.stun(seat)
		g.Effects.Burst(fx.Splash, enemy.At, gfx.Pink)
		*enemy = Enemy{}
	} else if enemy.At.Y > Bottom*pixel+enemyRadius {
		*enemy = Enemy{}
	}
}

func (g *Game) kill(enemy *Enemy, seat uint8) {
	g.Effects.Burst(fx.Blast, enemy.At, gfx.Violet)
	g.Effects.Popup(int(g.pay(seat, enemyPoints)), enemy.At, gfx.White)
	g.sound("pop", enemy.At)
	*enemy = Enemy{}
}
