// Package engine is the contract between the games and the program around them.
//
// A game is a pure function of its Setup and its input. Everything that changes
// in play lives in one plain value, so the engine can copy, hash and store it,
// and replays, rewind, suspend and most tests need nothing more from a game.
package engine

import (
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/synth"
)

// TicksPerSecond is the rate at which games step.
const TicksPerSecond = 60

// Game is one run of one mode. Step, Draw and Status do not allocate.
type Game interface {
	// Step plays one tick. It is also called after the game is over, so that
	// the ending can move. Start and Select never reach a game.
	Step(in *input.Frame, cues *Cues)

	// Draw paints the state on a black canvas of any size, and changes no
	// state. Once the game is over it shows the ending and leaves the bottom
	// EndingMargin rows (PanelEndingMargin on a panel) to the shell.
	Draw(c *gfx.Canvas)

	Status() Status

	// State points to a struct that holds all that changes in play, in exported
	// fields that are sized integers, bools, or arrays and structs of those.
	// The engine overwrites it to rewind or resume, so any cache kept beside it
	// must be keyed by it. Fields are stored by name: a field added later reads
	// as zero from older saves, and a field is never renamed or given a new meaning.
	State() any

	// Trace returns a struct whose JSON fields describe the state to scripts.
	Trace() any

	// Bot returns a player for a seat, counted from 0, who sees what happens
	// reaction ticks late. With no delay it finishes the game on any seed.
	Bot(seat, reaction int) Bot
}

// Rows at the foot of a finished game, where the shell offers a retry.
const (
	EndingMargin      = 24
	PanelEndingMargin = 7
)

// Status is what the program may know of a game.
type Status struct {
	// Won means that player 1 won, or that the last level was finished.
	Over, Won bool
	// Players is the number of scores, which may count computer players.
	Players int
	Score   [input.MaxPlayers]int32
	// Merit is ranked in place of Score in a mode that names one.
	Merit [input.MaxPlayers]int32
	// Level is the one being played, from 1. Campaign progress follows it.
	Level int
	// Finished is the last level completed, or 0, and FinishedScore is player
	// 1's score on that level alone. They feed Setup.Bests.
	Finished      int
	FinishedScore int32
	// Goals has bit n set once this run has met the entry's goal n.
	Goals uint8
	// Music should be playing now; nil is silence.
	Music *synth.Sound
}
