// Package replay records runs, and plays, rewinds, verifies and stores them.
//
// A replay is a plan and a chain of segments, each a snapshot followed by a few
// seconds of input. Under the rules it was made with, the input alone rebuilds
// the run. Under later rules each snapshot pulls the game back to what really
// happened. A suspended game is a replay too: play goes on from its End.
package replay

import (
	"fmt"

	"scanline/engine"
)

// segmentTicks trades the size of a replay against the time that a seek takes.
const segmentTicks = 8 * engine.TicksPerSecond

// Replay is a recorded run. It does not change once made.
type Replay struct {
	Plan     engine.Plan
	Segments []Segment
	End      Keyframe
	Result   Result
	Notes    Notes
}

// Notes are what the shell knows of a run, and needs again to continue it.
type Notes struct {
	// Assisted is true once rewind, a slower speed or an assist has been used.
	Assisted bool
	// Daily is the date of the challenge, if the run is one.
	Daily string
	// LevelsPath is the file that the plan's levels came from, if any.
	LevelsPath string
	// Players is how many people are playing, if some have joined since the start.
	Players int
}

// Keyframe is the state after so many ticks.
type Keyframe struct {
	Tick  int
	Rules int
	Hash  uint64
	State []byte
}

// Segment is a keyframe, and the input of the ticks up to the next.
type Segment struct {
	Keyframe
	Input []byte
}

// Result is how a run stands, in the words of simulate's last line.
type Result struct {
	Ticks int     `json:"ticks"`
	Over  bool    `json:"over"`
	Won   bool    `json:"won"`
	Score []int32 `json:"score"`
	Hash  string  `json:"hash"`
}

// ResultOf sums up a game that has played so many ticks.
func ResultOf(game engine.Game, ticks int) Result {
	status := game.Status()
	return Result{
		Ticks: ticks, Over: status.Over, Won: status.Won,
		Score: status.Score[:status.Players],
		Hash:  fmt.Sprintf("%016x", engine.Hash(game)),
	}
}

// keyframe returns the one that begins segment n, or End for the one after the last.
func (r *Replay) keyframe(n int) Keyframe {
	if n == len(r.Segments) {
		return r.End
	}
	return r.Segments[n].Keyframe
}

// FirstTick is 0 unless the start of the run was not kept.
func (r *Replay) FirstTick() int { return r.keyframe(0).Tick }

// Suspended returns the least that is needed to continue the run.
func (r *Replay) Suspended() *Replay {
	short := *r
	short.Segments = nil
	return &short
}
