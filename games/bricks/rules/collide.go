package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/sweep"
	"scanline/games/bricks/level"
)

// maxContacts bounds a ball's work in one tick. A ball that uses them up waits.
const maxContacts = 8

type obstacle uint8

const (
	aWall obstacle = iota
	theFloor
	aPaddle
	aBrick
	anEnemy
	theBoss
)

// contact is a hit, with what was hit.
type contact struct {
	sweep.Hit
	with  obstacle
	index int // of the paddle or the enemy
	cell  level.Cell
}

func (c *contact) keepEarlier(other contact) {
	if other.Before(c.Hit) {
		*c = other
	}
}

// fly moves a ball through one tick, meeting things in the order that it reaches them.
func (g *Game) fly(ball *Ball) {
	distance := g.BallSpeed()
	for range maxContacts {
		path := sweep.Path{From: ball.At, Move: ball.Heading.Scale(distance), Radius: ballRadius}
		first := g.firstContact(path)
		ball.At = path.Stop(first.Hit)
		if !first.Found {
			return
		}
		if first.with == anEnemy || first.with == theBoss {
			// These drift onto the ball, and must not shove it into a brick.
			ball.At = path.At(first.Time)
		}
		g.meet(ball, first)
		if ball.Mode != Flying {
			return
		}
		distance = distance.Mul(fixed.One - first.Time)
	}
}

func (g *Game) firstContact(path sweep.Path) (first contact) {
	for _, wall := range walls {
		first.keepEarlier(contact{Hit: path.Box(wall), with: aWall})
	}
	if g.Active(level.Floor) && path.From.Y < FloorTop*pixel {
		first.keepEarlier(contact{Hit: path.Box(floor), with: theFloor})
	}
	first.keepEarlier(g.paddleContact(path))

	board, to := g.Board(), path.At(fixed.One)
	low := fixed.Vec{X: min(path.From.X, to.X) - ballRadius, Y: min(path.From.Y, to.Y) - ballRadius}
	high := fixed.Vec{X: max(path.From.X, to.X) + ballRadius, Y: max(path.From.Y, to.Y) + ballRadius}
	for cell := range level.Between(CellAt(low), CellAt(high)) {
		if board.Filled(cell) {
			first.keepEarlier(contact{Hit: path.Box(board.solid(cell)), with: aBrick, cell: cell})
		}
	}

	for i := range g.Enemies {
		if enemy := &g.Enemies[i]; enemy.Alive {
			first.keepEarlier(contact{Hit: path.Circle(enemy.At, enemyRadius), with: anEnemy, index: i})
		}
	}
	if boss := &board.Boss; boss.Health > 0 {
		first.keepEarlier(contact{Hit: path.Circle(boss.At, BossRadius*pixel), with: theBoss})
	}
	return first
}

// paddleContact finds when a falling ball comes level with the paddles. They
// return it for as long as it is, so a late dash at the edge still saves it.
func (g *Game) paddleContact(path sweep.Path) contact {
	gap := PaddleTop*pixel - ballRadius - path.From.Y
	if path.Move.Y <= 0 || gap > path.Move.Y || path.From.Y > (PaddleTop+PaddleHeight)*pixel {
		return contact{}
	}
	time := max(gap, 0).Div(path.Move.Y)
	x := path.At(time).X
	var best contact
	nearest := Right * pixel
	for seat, paddle := range g.OnField() {
		if distance := fixed.Abs(x - paddle.X); distance <= paddle.Reach() && distance < nearest && !g.Vanished(paddle) {
			best, nearest = contact{Hit: sweep.Hit{Found: true, Time: time}, with: aPaddle, index: seat}, distance
		}
	}
	return best
}

func (g *Game) meet(ball *Ball, c contact) {
	switch c.with {
	case aWall:
		g.sound("wall", ball.At)
		g.rebound(ball, c.Normal)
	case theFloor:
		g.sound("floor", ball.At)
		g.Effects.Burst(fx.Sparks, ball.At, gfx.Teal)
		g.rebound(ball, c.Normal)
	case aPaddle:
		g.meetPaddle(ball, c.index)
	case aBrick:
		g.meetBrick(ball, c)
	case anEnemy:
		// A turn just above the paddle would leave no time to answer it.
		if !g.Active(level.Energy) && ball.At.Y < roamBottom*pixel+enemyRadius {
			g.rebound(ball, c.Normal)
		}
		g.kill(&g.Enemies[c.index], ball.Seat)
	case theBoss:
		g.rebound(ball, c.Normal)
		g.wound(ball.At, ballDamage, ball.Seat)
	}
}

func (g *Game) meetPaddle(ball *Ball, seat int) {
	paddle := &g.Players[seat].Paddle
	ball.Seat, ball.Idle, ball.Offset = uint8(seat), 0, ball.At.X-paddle.X
	ball.Heading = paddle.Heading(ball.Offset)
	paddle.Recoil, g.Players[seat].Chain = recoilTicks, 0
	g.sound("paddle", ball.At)
	g.cues.Rumble(seat, 20, 3)
	if g.Active(level.Sticky) {
		ball.Mode = Stuck
		g.carry(ball)
	}
}

func (g *Game) meetBrick(ball *Ball, c contact) {
	const weakMissPercent = 40
	brick := g.Board().Tile(c.cell).Brick
	if g.Active(level.Energy) && brick != level.Bedrock {
		g.smash(c.cell, ball.Seat)
		ball.Idle = 0
		return
	}
	if brick == level.Chaos || g.Active(level.Wild) {
		ball.Heading = leaning(g.twisted(c.Normal, scatterDegrees), c.Normal)
	} else {
		g.rebound(ball, c.Normal)
	}
	switch {
	case brick.Breakable() && g.Active(level.Weak) && g.Chance.Chance(weakMissPercent):
		g.sound("dud", ball.At)
		g.Effects.Burst(fx.Dust, ball.At, gfx.Slate)
	case brick.Breakable() && g.Active(level.Explosive):
		g.smash(c.cell, ball.Seat)
		g.lightFuse(c.cell, ball.Seat)
	default:
		g.hit(c.cell, ball.At, ball.Seat)
	}
	if !g.Board().Filled(c.cell) {
		ball.Idle = 0
	}
}

func (g *Game) rebound(ball *Ball, normal fixed.Vec) {
	heading := sweep.Bounce(ball.Heading, normal, fixed.One).Unit()
	if ball.Idle > nudgeIdle {
		if nudged := g.twisted(heading, nudgeDegrees); nudged.Dot(normal) > 0 {
			heading = nudged
		}
	}
	ball.Heading = leaning(heading, normal)
}

// twisted turns a heading by up to some degrees either way.
func (g *Game) twisted(heading fixed.Vec, degrees int) fixed.Vec {
	return heading.Rotate(fixed.Degrees(g.Chance.Between(-degrees, degrees)))
}
