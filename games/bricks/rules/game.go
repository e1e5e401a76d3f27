package rules

import (
	"iter"

	assets "scanline/assets/bricks"
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/engine/synth"
	"scanline/games/bricks/level"
)

// Config is what a game starts from. It does not change in play.
type Config struct {
	Levels     []level.Level
	FirstLevel int // from 1
	Seed       uint64
	Seats      int
	InTurn     bool
	Difficulty int
	Tuning     *Tuning
	// Campaign is true of our own set, in which goals can be met.
	Campaign bool
}

// Game is a State with the rules that move it.
type Game struct {
	State
	Config

	sounds *synth.Bank
	cues   *engine.Cues // of the tick being played
}

// New starts a game.
func New(config Config) *Game {
	g := &Game{Config: config, sounds: assets.Sounds()}
	g.InTurn = g.InTurn && g.Seats > 1
	g.Chance = random.New(config.Seed)
	boards := 1
	if g.InTurn {
		boards = g.Seats
	}
	for i := range boards {
		g.Boards[i].Lives = g.difficulty().Lives
		g.load(&g.Boards[i], int32(config.FirstLevel))
	}
	for seat := range g.Seats {
		g.Players[seat].Paddle.X = Middle * pixel
		if !g.InTurn {
			g.Players[seat].Paddle.X = fixed.FromInt(Left + (Right-Left)*(seat+1)/(g.Seats+1))
		}
	}
	g.beginRally()
	return g
}

// Board returns the board in play.
func (g *Game) Board() *Board { return &g.Boards[g.Turn] }

// Level returns the level in play.
func (g *Game) Level() *level.Level { return &g.Levels[g.Board().Level-1] }

func (g *Game) difficulty() *Difficulty { return &g.Tuning.Difficulties[g.Difficulty] }

// OnField yields the seat and the paddle of each player who is playing now.
func (g *Game) OnField() iter.Seq2[int, *Paddle] {
	return func(yield func(int, *Paddle) bool) {
		for seat := range g.Seats {
			if (!g.InTurn || seat == int(g.Turn)) && !yield(seat, &g.Players[seat].Paddle) {
				return
			}
		}
	}
}

// Step plays one tick.
func (g *Game) Step(in *input.Frame, cues *engine.Cues) {
	g.cues = cues
	g.Tick++
	g.PhaseAge++
	g.Effects.Step()
	for seat := range g.Seats {
		g.Players[seat].Buttons.Update(in[seat].Buttons)
	}
	switch g.Phase {
	case Playing:
		g.movePaddles(in)
		g.play()
	case Missed:
		g.mourn()
	case Cleared:
		g.movePaddles(in)
		g.celebrate()
	case Over:
		if g.Won() {
			g.fireworks()
		}
	}
}

func (g *Game) play() {
	g.moveBalls()
	g.fireGuns()
	g.moveShots()
	g.moveCapsules()
	g.ageTiles()
	if g.underway() { // nothing hurries or harries a player who has yet to serve
		g.passTime()
		g.moveEnemies()
		g.moveBoss()
	}
	g.moveBolts()
	g.judge()
}

func (g *Game) passTime() {
	board := g.Board()
	g.SinceServe++
	board.Age++
	board.Pace = min(board.Pace+1, g.Tuning.RampTicks)
	g.ageEffects()
	g.help()
}

// sound starts an effect, panned to where it happened.
func (g *Game) sound(name string, at fixed.Vec) { g.cues.PlayAt(g.sounds.Get(name), at.X.Floor(), 0) }

func (g *Game) jingle(name string) { g.cues.Play(g.sounds.Get(name)) }
