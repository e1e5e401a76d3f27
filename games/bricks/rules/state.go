// Package rules plays the brick breaker's arcade mode. Lengths are in pixels of
// the 320x240 field, and times in ticks.
package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/games/bricks/level"
)

// MaxPlayers is how many can play, together or in turn.
const MaxPlayers = 2

// Phase is what the game is doing.
type Phase uint8

// The phases.
const (
	Playing Phase = iota
	Missed        // the last ball has gone
	Cleared
	Over
)

// State is all that changes in play.
type State struct {
	Tick     int32
	Phase    Phase
	PhaseAge int32
	Chance   random.Source

	Players [MaxPlayers]Player
	// Players in turn have a board each. Players together share the first.
	Boards [MaxPlayers]Board
	Turn   uint8

	Rally
	Effects fx.Effects

	Bonus                   int32 // paid for the level just cleared
	Finished, FinishedScore int32 // as in engine.Status
	Goals                   uint8
}

// Rally is what a lost life or a new level sweeps away.
type Rally struct {
	Balls    [16]Ball
	Capsules [12]Capsule
	Shots    [16]Shot
	Bolts    [10]Bolt
	Enemies  [level.MaxEnemies]Enemy
	// Timers holds the ticks left of each effect.
	Timers [level.DropKinds]int32
	// SinceServe counts ticks.
	SinceServe int32
	// Caught is the latest drop taken, and CaughtAt the tick.
	Caught   level.Drop
	CaughtAt int32
}

// Active reports whether a drop's effect is running.
func (r *Rally) Active(effect level.Drop) bool { return r.Timers[effect] > 0 }

// Player is one seat.
type Player struct {
	Score   int32
	Chain   int32 // bricks broken since a ball last touched the paddle
	Longest int32 // the best chain
	Paddle  Paddle
	Buttons input.Edges
}

// Board is a place in the set, and what is left of that level.
type Board struct {
	Level int32 // from 1
	Lives int32 // the one in play included
	Won   bool

	Tiles [level.Rows][level.Columns]Tile
	// Left and Total count breakable bricks, with any that have grown.
	Left, Total int32
	Boss        Boss

	Age        int32 // ticks with a ball in flight
	Pace       int32 // how far the ball is up its speed ramp
	Stall      int32 // ticks since the last progress
	Laid       int32 // bricks that masons have added
	ExitOpen   bool
	Flawed     bool  // a life was lost on this level
	StartScore int32 // player 1's, when the level began
}

// Tile is one cell of a board.
type Tile struct {
	Brick level.Brick
	Drop  level.Drop
	Worth int16
	Rest  uint8 // ticks that a healing brick has been left alone
	Flash uint8 // ticks left of the glint of a hit
	Fuse  uint8 // ticks until it blasts its neighbours
	Seat  uint8 // who lit the fuse
}

// Tile returns the tile of a cell on the grid.
func (b *Board) Tile(at level.Cell) *Tile { return &b.Tiles[at.Row][at.Column] }

// Filled reports whether a cell, which may be off the grid, holds a brick.
func (b *Board) Filled(at level.Cell) bool { return at.Inside() && b.Tile(at).Brick != level.Empty }

// Capsule is a drop on its way down. Its slot is free when Drop is NoDrop.
type Capsule struct {
	Drop level.Drop
	At   fixed.Vec
}
