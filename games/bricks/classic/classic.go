// Package classic is Cantneroid, a brick breaker first built for a
// microcontroller, an NTSC television and a Sega pad.
package classic

import (
	assets "scanline/assets/bricks"
	"scanline/engine"
	"scanline/engine/input"
	"scanline/engine/synth"
	"scanline/games/bricks/level"
)

const levelCount = 3

// Mode is Cantneroid's entry in the game.
var Mode = &engine.Mode{
	Name:       "classic",
	Title:      "Cantneroid",
	Blurb:      "The original: three walls, white on black. A moving paddle sends the ball its way.",
	MaxPlayers: 1,
	Stages:     levelCount,
	Controls:   []engine.Control{{Buttons: "←→", Does: "Move"}, {Buttons: "B", Does: "Serve"}},
	Splash:     drawTitle,
	Rules:      1,
	Tuning:     newTuning,
	New:        newGame,
}

// wall says which cells of the grid hold a brick.
type wall [level.Rows][level.Columns]bool

type tuning struct {
	Lives int32
	Walls [levelCount]wall
}

func newTuning() any {
	levels, _, err := level.Parse("Cantneroid", assets.Cantneroid)
	if err != nil {
		panic(err)
	}
	t := &tuning{Lives: 3}
	for i := range t.Walls {
		for cell := range level.Grid() {
			t.Walls[i][cell.Row][cell.Column] = levels[i].Brick(cell) != level.Empty
		}
	}
	return t
}

type phase uint8

const (
	serving phase = iota
	playing
	over
)

type state struct {
	Phase        phase
	Level        int32 // from 1
	Won          bool
	Lives, Score int32
	Wall         wall
	Bricks       int32
	PaddleX      int32 // its left end
	PaddleMove   int32 // on this tick
	Ball         ball
	Buttons      input.Edges
}

// ball is one pixel. DX and DY are each 1 or -1.
type ball struct{ X, Y, DX, DY int32 }

type game struct {
	state
	tuning *tuning
	sounds *synth.Bank
}

func newGame(setup engine.Setup) engine.Game {
	g := &game{tuning: setup.Tuning.(*tuning), sounds: assets.Sounds()}
	g.Lives = g.tuning.Lives
	g.PaddleX = (width - paddleWidth) / 2
	g.Ball.DX = 1 - 2*int32(setup.Seed%2)
	g.begin(int32(setup.Level))
	return g
}

func (g *game) State() any { return &g.state }

func (g *game) Status() engine.Status {
	return engine.Status{
		Over: g.Phase == over, Won: g.Won,
		Players: 1, Score: [input.MaxPlayers]int32{g.Score},
		Level: int(g.Level),
	}
}

type trace struct {
	State   string `json:"state"`
	Level   int32  `json:"level"`
	Lives   int32  `json:"lives"`
	Bricks  int32  `json:"bricks"`
	PaddleX int32  `json:"paddle_x"`
	BallX   int32  `json:"ball_x"`
	BallY   int32  `json:"ball_y"`
}

func (g *game) Trace() any {
	names := [...]string{serving: "serve", playing: "play", over: "over"}
	return trace{names[g.Phase], g.Level, g.Lives, g.Bricks, g.PaddleX, g.Ball.X, g.Ball.Y}
}
