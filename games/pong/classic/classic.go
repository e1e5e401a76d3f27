// Package classic is Pong as a student project built it in VHDL, for an FPGA
// and a VGA monitor. It follows that circuit step for step, quirks included.
package classic

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/games/pong/media"
)

// Mode describes classic Pong to the engine.
var Mode = &engine.Mode{
	Name:       "classic",
	Title:      "Classic",
	Blurb:      "The FPGA original, exact to the pixel. Every return is faster, and ten points win.",
	MaxPlayers: 2,
	Merit:      "Best rally",
	Controls:   []engine.Control{{Buttons: "↑↓", Does: "Move the bat"}},
	Options: []engine.Option{{
		Key: "difficulty", Title: "Computer", Choices: []string{"easy", "normal", "hard"}, Default: 1,
		Relevant: func(players int) bool { return players == 1 },
	}},
	Rules:  1,
	Tuning: func() any { return newTuning() },
	New:    newGame,
}

// The logic steps once in 2001 cycles of a 25 MHz clock. Both figures are 60
// times too large, so that a tick holds a whole number of cycles.
const (
	cyclesPerTick = 25_000_000
	cyclesPerStep = 2001 * engine.TicksPerSecond
)

type state struct {
	Circuit Circuit
	Cycles  int32 // left over from the last tick

	Computer         player
	Rally, BestRally int32
}

type game struct {
	state
	seed     uint64
	alone    bool
	computer skill
}

func newGame(setup engine.Setup) engine.Game {
	g := &game{
		seed:     setup.Seed,
		alone:    setup.Players == 1,
		computer: setup.Tuning.(*tuning).Computers[setup.Options["difficulty"]],
	}
	g.Circuit.reset(int(setup.Seed%uint64(len(serves))) + 1)
	g.Computer.Chance = random.New(setup.Seed)
	return g
}

func (g *game) State() any { return &g.state }

func (g *game) Step(in *input.Frame, cues *engine.Cues) {
	if g.Circuit.over() {
		return
	}
	pads := [2]input.Pad{in[left], in[right]}
	if g.alone {
		pads[right] = g.Computer.play(&g.Circuit, right, g.computer)
	}
	pushes := [2]int16{push(pads[left]), push(pads[right])}
	for g.Cycles += cyclesPerTick; g.Cycles >= cyclesPerStep && !g.Circuit.over(); g.Cycles -= cyclesPerStep {
		x := g.Circuit.BallX
		if touched := g.Circuit.step(pushes); touched != 0 {
			g.announce(touched, int(x), cues)
		}
	}
}

// push reads the two switches of a bat. Both at once do nothing.
func push(pad input.Pad) int16 {
	return int16(fixed.Sign(input.Pad{Buttons: pad.Digital()}.Steer().Y))
}

// announce adds what the circuit never had: beeps, rumble and a count of the rally.
func (g *game) announce(touched contact, x int, cues *engine.Cues) {
	column := x / 2
	seat := column / (gfx.Width / 2)
	switch {
	case touched&touchedGoal != 0:
		g.Rally = 0
		cues.PlayAt(media.Sound("beep_point"), column, 0)
		cues.Rumble(seat, 60, 12)
	case touched&touchedBat != 0:
		g.Rally++
		g.BestRally = max(g.BestRally, g.Rally)
		cues.PlayAt(media.Sound("beep_bat"), column, 0)
		cues.Rumble(seat, 30, 3)
	default:
		cues.PlayAt(media.Sound("beep_wall"), column, 0)
	}
}

func (g *game) Status() engine.Status {
	scores := g.Circuit.Scores
	return engine.Status{
		Over:    g.Circuit.over(),
		Won:     scores[left] >= winningScore,
		Players: 2,
		Score:   [input.MaxPlayers]int32{int32(scores[left]), int32(scores[right])},
		Merit:   [input.MaxPlayers]int32{g.BestRally, g.BestRally},
		Level:   1,
	}
}

type trace struct {
	BallX      int16 `json:"ball_x"`
	BallY      int16 `json:"ball_y"`
	LeftY      int16 `json:"left_y"`
	RightY     int16 `json:"right_y"`
	LeftScore  int16 `json:"left_score"`
	RightScore int16 `json:"right_score"`
}

func (g *game) Trace() any {
	c := &g.Circuit
	return trace{c.BallX, c.BallY, c.Bats[left], c.Bats[right], c.Scores[left], c.Scores[right]}
}
