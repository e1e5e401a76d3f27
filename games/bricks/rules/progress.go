package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/bricks/level"
)

const (
	missedTicks  = 50
	clearedTicks = 130
	// BossFallTicks is how long a beaten boss burns before the level's bonus shows.
	BossFallTicks = 150
)

// load puts a fresh level on a board.
func (g *Game) load(board *Board, number int32) {
	source := &g.Levels[number-1]
	*board = Board{Level: number, Lives: board.Lives, StartScore: g.Players[0].Score}
	for cell := range level.Grid() {
		board.place(cell, source.Brick(cell))
		board.Tile(cell).Drop = source.Drops[cell.Row][cell.Column]
	}
	if source.Boss {
		board.Boss = newBoss(g.difficulty().BossHealth)
	}
}

func (g *Game) enter(phase Phase) { g.Phase, g.PhaseAge = phase, 0 }

// beginRally gives each player on the field a fresh paddle and a ball to serve.
func (g *Game) beginRally() {
	g.enter(Playing)
	g.Rally = Rally{}
	for seat, paddle := range g.OnField() {
		width := g.difficulty().PaddleWidth
		*paddle = Paddle{X: paddle.X, Width: width, Wanted: width}
		paddle.keepInside()
		g.Players[seat].Chain = 0
		g.Balls[seat] = Ball{Mode: Serving, Seat: uint8(seat)}
		g.carry(&g.Balls[seat])
	}
}

// judge ends the rally if the level is done, skipped or lost.
func (g *Game) judge() {
	board := g.Board()
	switch {
	case g.Conquered() && board.Boss.Present(): // its jingle waits for the last blast
		g.Bonus = g.payClearing()
		g.finishLevel("blast")
	case g.Conquered():
		g.Bonus = g.payClearing()
		g.finishLevel("clear")
	case board.ExitOpen && g.anyonePressed(input.B):
		g.Bonus = 0
		g.finishLevel("warp")
	case g.BallCount() == 0:
		board.Lives--
		board.Flawed = true
		board.Pace /= 3 // a gentler ball to recover with
		for seat, paddle := range g.OnField() {
			g.Effects.Burst(fx.Blast, paddle.Centre(), SeatRamps[seat])
			g.cues.Rumble(seat, 80, 20)
		}
		g.Effects.Shake(3)
		g.jingle("lost")
		g.Rally = Rally{}
		g.enter(Missed)
	}
}

// Conquered reports whether the level's boss is beaten or, with none, its bricks are gone.
func (g *Game) Conquered() bool {
	if boss := &g.Board().Boss; boss.Present() {
		return boss.Health == 0
	}
	return g.Board().Left == 0
}

func (g *Game) anyonePressed(button input.Buttons) bool {
	for seat := range g.OnField() {
		if g.Players[seat].Buttons.Pressed(button) {
			return true
		}
	}
	return false
}

func (g *Game) finishLevel(jingle string) {
	g.jingle(jingle)
	if g.Turn == 0 {
		g.Finished, g.FinishedScore = g.Board().Level, g.Players[0].Score-g.Board().StartScore
	}
	for i := range g.Balls {
		if ball := &g.Balls[i]; ball.Mode != Gone {
			g.Effects.Burst(fx.Ring, ball.At, gfx.Sky)
		}
	}
	g.Rally = Rally{}
	g.enter(Cleared)
}

// mourn passes the turn after a lost life.
func (g *Game) mourn() {
	if g.PhaseAge >= missedTicks {
		g.passTurn()
	}
}

// celebrate goes on to the next level, after a pause.
func (g *Game) celebrate() {
	board := g.Board()
	age := g.PhaseAge
	if board.Boss.Present() && g.Conquered() {
		g.burnBoss()
		age -= BossFallTicks
	}
	switch {
	case age < clearedTicks:
		if age >= 0 && age < clearedTicks/3 && g.Bonus > 0 {
			g.fireworks()
		}
	case int(board.Level) < len(g.Levels):
		g.load(board, board.Level+1)
		g.beginRally()
	default:
		board.Won = true
		g.checkCampaignGoals()
		g.passTurn()
	}
}

// passTurn serves on the next board that is still in the game, or ends it.
func (g *Game) passTurn() {
	for step := range uint8(len(g.Boards)) {
		turn := (g.Turn + 1 + step) % MaxPlayers
		if board := &g.Boards[turn]; board.Lives > 0 && !board.Won {
			g.Turn = turn
			g.beginRally()
			return
		}
	}
	g.enter(Over)
	if g.Won() {
		g.jingle("victory")
	} else {
		g.jingle("defeat")
	}
}

// Won reports whether anyone has finished the last level.
func (g *Game) Won() bool { return g.Boards[0].Won || g.Boards[1].Won }

func (g *Game) fireworks() {
	const period, margin = 18, 40
	if g.PhaseAge%period == 1 {
		at := fixed.Pt(g.Chance.Between(Left+margin, Right-margin), g.Chance.Between(margin, 3*margin))
		g.Effects.Burst(fx.Confetti, at, gfx.Amber)
	}
}
