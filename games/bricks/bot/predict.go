package bot

import (
	"scanline/engine/fixed"
	"scanline/games/bricks/rules"
)

// arrival is where and when something will come level with the paddle.
type arrival struct {
	x     fixed.Num
	ticks int
}

// urgentBall returns the ball that needs this seat first. Players together take
// a half of the field each.
func (b *Bot) urgentBall() arrival {
	g := b.game
	together := g.Seats > 1 && !g.InTurn
	best, bestRank := arrival{x: b.paddle().X, ticks: never}, 2*never
	for i := range g.Balls {
		ball := &g.Balls[i]
		if ball.Mode != rules.Flying || ball.At.Y > rules.FloorTop*pixel {
			continue
		}
		next := b.landing(ball)
		if together && (next.x < rules.Middle*pixel) != (b.seat == 0) {
			continue
		}
		rank := next.ticks
		if b.travel(b.paddle().X, next.x) > next.ticks+b.travel(0, b.paddle().Reach()) {
			rank += never // out of reach, and only worth a try if there is no other
		}
		if rank < bestRank {
			best, bestRank = next, rank
		}
	}
	return best
}

// landing follows a ball off the side walls, and through any bricks. A rising
// ball is taken to turn back where it is, which is the soonest it could come.
func (b *Bot) landing(ball *rules.Ball) arrival {
	const left, span = rules.Left + rules.BallRadius, rules.Right - rules.Left - 2*rules.BallRadius
	const lowestTurn = 130 // few bricks are lower
	move, y := ball.Heading.Scale(b.game.BallSpeed()), ball.At.Y
	if move.Y < 0 {
		return arrival{x: (ball.At.X + rules.Middle*pixel) / 2, ticks: ticksToFall(min(y, lowestTurn*pixel), -move.Y).Floor()}
	}
	ticks := ticksToFall(y, move.Y)
	unfolded := fixed.Wrap(ball.At.X+move.X.Mul(ticks)-left*pixel, 2*span*pixel)
	return arrival{x: left*pixel + min(unfolded, 2*span*pixel-unfolded), ticks: ticks.Floor()}
}

func ticksToFall(y, speed fixed.Num) fixed.Num {
	return max(0, (rules.PaddleTop-rules.BallRadius)*pixel-y).Div(max(speed, pixel/4))
}

func (b *Bot) falling(capsule rules.Capsule) arrival {
	return arrival{x: capsule.At.X, ticks: ticksToFall(capsule.At.Y, b.game.Tuning.FallSpeed).Floor()}
}

// nextHarm returns the first harmful drop, bolt or diver to come.
func (b *Bot) nextHarm() arrival {
	first := arrival{ticks: never}
	consider := func(next arrival) {
		if next.ticks < first.ticks {
			first = next
		}
	}
	for _, capsule := range b.game.Capsules {
		if capsule.Drop.Harmful() {
			consider(b.falling(capsule))
		}
	}
	for _, bolt := range b.game.Bolts {
		if bolt.Alive {
			ticks := ticksToFall(bolt.At.Y, bolt.Move.Y)
			consider(arrival{x: bolt.At.X + bolt.Move.X.Mul(ticks), ticks: ticks.Floor()})
		}
	}
	for i := range b.game.Enemies {
		if enemy := &b.game.Enemies[i]; enemy.Alive && enemy.Menacing() {
			consider(arrival{x: enemy.At.X, ticks: ticksToFall(enemy.At.Y, rules.DiveSpeed).Floor()})
		}
	}
	return first
}
