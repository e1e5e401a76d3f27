// Package bot plays the brick breaker's arcade mode with a stick and two buttons.
package bot

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

const (
	pixel = fixed.One
	// never is the arrival time of something that is not coming.
	never = 1000

	serveWait   = 70                        // ticks, so that a watcher can read the level's title
	patience    = 6 * engine.TicksPerSecond // without progress, before it takes an open exit
	spareTicks  = 10                        // kept in hand on an errand
	dodgeWindow = 45                        // ticks ahead that it looks for harm
	dodgeMargin = rules.CapsuleRadius*pixel + 3*pixel
	aimPercent  = 70 // of the paddle's reach that it dares to use
)

// Bot returns the most urgent ball towards a brick, and in its spare time
// dodges what is harmful and fetches what is not.
type Bot struct {
	game     *rules.Game
	seat     int
	reaction int
	eyes     engine.Delay[arrival]
	chance   random.Source

	// Both are chosen afresh after each return.
	mark fixed.Vec // what it aims at
	slip fixed.Num // how far it misjudges the ball
}

// New returns a bot that sees the ball reaction ticks late. The slower its
// eyes, the less sure its hand.
func New(game *rules.Game, seat, reaction int) *Bot {
	return &Bot{game: game, seat: seat, reaction: reaction, chance: random.New(game.Seed + uint64(seat))}
}

func (b *Bot) paddle() *rules.Paddle { return &b.game.Players[b.seat].Paddle }

// Play implements engine.Bot.
func (b *Bot) Play() input.Pad {
	if b.game.Phase != rules.Playing {
		return input.Pad{}
	}
	if b.paddle().Recoil == 1 || b.game.PhaseAge == 0 {
		b.rethink()
	}
	ball := b.eyes.See(b.urgentBall(), b.reaction)
	ball.ticks -= b.reaction
	target := ball.x
	if ball.ticks+b.reaction < never {
		target += b.slip - b.aim(ball.x)
	}
	if errand, ok := b.errand(target, ball.ticks); ok {
		target = errand
	}
	return input.Pad{Buttons: b.buttons(), X: b.stick(b.dodge(target, ball))}
}

func (b *Bot) rethink() {
	unsteadiness := b.game.BallSpeed() * fixed.Num(b.reaction) / 5
	b.slip = b.chance.Spread(unsteadiness) + b.chance.Spread(unsteadiness) + b.chance.Spread(unsteadiness)

	board := b.game.Board()
	seen := 0
	for cell := range level.Grid() {
		if board.Tile(cell).Brick.Breakable() {
			if seen++; b.chance.Below(seen) == 0 {
				b.mark = rules.Centre(cell)
			}
		}
	}
	if board.Boss.Present() {
		b.mark = board.Boss.At
	}
}

// aim returns where on the paddle a ball that lands at x leaves for the mark.
func (b *Bot) aim(x fixed.Num) fixed.Num {
	lean := b.mark.Sub(fixed.Vec{X: x, Y: rules.PaddleTop * pixel}).Angle() + fixed.QuarterTurn
	share := fixed.Ratio(int(int16(lean)), int(fixed.Degrees(rules.ShallowestRebound)))
	limit := fixed.Ratio(max(aimPercent-2*b.reaction, 30), 100)
	return fixed.Clamp(share, -limit, limit).Mul(b.paddle().Reach())
}

// errand returns somewhere useful to be before the ball needs the paddle at home.
func (b *Bot) errand(home fixed.Num, ticks int) (fixed.Num, bool) {
	at := b.paddle().X
	best := arrival{ticks: never}
	for _, capsule := range b.game.Capsules {
		drop := b.falling(capsule)
		reachable := b.travel(at, drop.x) <= drop.ticks+spareTicks
		inTime := drop.ticks+b.travel(drop.x, home)+spareTicks < ticks
		if capsule.Drop.Helpful() && reachable && inTime && drop.ticks < best.ticks {
			best = drop
		}
	}
	if best.ticks < never {
		return best.x, true
	}
	if x, ok := b.firingSpot(); ok && b.travel(at, home)+2*spareTicks < ticks {
		return x, true
	}
	return 0, false
}

// firingSpot returns the nearest place from which the guns would hit something.
func (b *Bot) firingSpot() (spot fixed.Num, found bool) {
	board, paddle := b.game.Board(), b.paddle()
	if !b.game.Active(level.Gun) {
		return 0, false
	}
	if board.Boss.Present() {
		return board.Boss.At.X, true
	}
	barrel := fixed.FromInt(paddle.Width/2 - rules.BarrelInset)
	for column := range level.Columns {
		x := rules.Centre(level.Cell{Column: column}).X
		x -= barrel * fixed.Sign(x-rules.Middle*pixel)
		if board.Exposed(column).Breakable() && (!found || fixed.Abs(x-paddle.X) < fixed.Abs(spot-paddle.X)) {
			spot, found = x, true
		}
	}
	return spot, found
}

// dodge keeps to its side of the next harmful thing, if the ball can wait.
func (b *Bot) dodge(target fixed.Num, ball arrival) fixed.Num {
	harm, paddle := b.nextHarm(), b.paddle()
	if harm.ticks > dodgeWindow {
		return target
	}
	clearance := fixed.Ratio(paddle.Width, 2) + dodgeMargin
	left, right := harm.x-clearance, harm.x+clearance
	side := paddle.X
	if b.travel(paddle.X, target)+spareTicks < harm.ticks { // there is time to cross under it
		side = target
	}
	safe := max(target, right)
	roomLeft, roomRight := left-clearance > (rules.Left-rules.CapsuleRadius)*pixel, right+clearance < (rules.Right+rules.CapsuleRadius)*pixel
	if roomLeft && (side < harm.x || !roomRight) {
		safe = min(target, left)
	}
	stillReturns := fixed.Abs(safe-ball.x) < paddle.Reach()*9/10
	if stillReturns || harm.ticks+2*spareTicks+b.travel(safe, target) < ball.ticks {
		return safe
	}
	return target
}

// travel returns the ticks that the paddle takes between two places.
func (b *Bot) travel(from, to fixed.Num) int {
	return fixed.Abs(to - from).Div(b.game.Tuning.PaddleSpeed).Round()
}

func (b *Bot) stick(target fixed.Num) int8 {
	paddle := b.paddle()
	const fidgetTicks = 5
	if b.game.Active(level.Ghost) && paddle.Still > fidgetTicks {
		target = paddle.X + pixel*fixed.Sign(rules.Middle*pixel+1-paddle.X)
	}
	push := fixed.Clamp((target - paddle.X).Div(b.game.Tuning.PaddleSpeed), -fixed.One, fixed.One)
	return int8((push * input.StickMax).Round())
}

func (b *Bot) buttons() input.Buttons {
	g := b.game
	held := g.Players[b.seat].Buttons.Now
	if board := g.Board(); board.ExitOpen && board.Stall > patience && !g.Active(level.Gun) {
		return input.B &^ held
	}
	for i := range g.Balls {
		ball := &g.Balls[i]
		if int(ball.Seat) == b.seat && (ball.Mode == rules.Stuck || ball.Mode == rules.Serving && ball.Idle > serveWait) {
			return input.A &^ held
		}
	}
	if g.Active(level.Gun) {
		return input.A
	}
	return 0
}
