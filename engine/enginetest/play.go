// Package enginetest helps to test games: it plays them, checks that they keep
// the engine's contract, and compares their pictures.
package enginetest

import (
	"testing"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/random"
)

// Start begins a run or fails the test.
func Start(t testing.TB, entry *engine.Entry, plan engine.Plan) *engine.Run {
	t.Helper()
	run, err := entry.Start(plan)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// Player supplies each tick's input. engine.Bots is one.
type Player interface{ Play() input.Frame }

// Hold is a Player who never moves a finger.
type Hold input.Frame

// Play implements Player.
func (h Hold) Play() input.Frame { return input.Frame(h) }

// Play steps a game until it is over or limit ticks have passed, and returns how many did.
func Play(game engine.Game, player Player, limit int) int {
	var frame input.Frame
	var cues engine.Cues
	for tick := range limit {
		if game.Status().Over {
			return tick
		}
		frame, cues = player.Play(), engine.Cues{}
		game.Step(&frame, &cues)
	}
	return limit
}

// PlayUntil steps a game until it is over or done is true.
func PlayUntil(game engine.Game, player Player, done func() bool) {
	for !done() && !game.Status().Over {
		Play(game, player, 1)
	}
}

// Record returns what a player presses in the coming ticks, and leaves the game as it was.
func Record(game engine.Game, player Player, ticks int) []input.Frame {
	var start engine.Snapshot
	start.Take(game)
	defer start.Restore(game)
	script := make([]input.Frame, ticks)
	for i := range script {
		script[i] = player.Play()
		game.Step(&script[i], &engine.Cues{})
	}
	return script
}

// Masher is a Player who holds random controls for random times, in every seat.
type Masher struct {
	chance random.Source
	frame  input.Frame
}

// NewMasher returns the masher of a seed.
func NewMasher(seed uint64) *Masher { return &Masher{chance: random.New(seed)} }

// Play implements Player.
func (m *Masher) Play() input.Frame {
	for seat := range m.frame {
		if m.chance.Chance(8) {
			m.frame[seat] = m.grab()
		}
	}
	return m.frame
}

func (m *Masher) grab() input.Pad {
	chance := &m.chance
	pad := input.Pad{Buttons: input.Buttons(chance.Uint32()) &^ (input.Start | input.Select)}
	switch chance.Below(4) {
	case 0:
		pad.Buttons &= input.A | input.B
		pad.X = int8(chance.Between(-input.StickMax, input.StickMax))
		pad.Y = int8(chance.Between(-input.StickMax, input.StickMax))
		pad.Trigger = uint8(chance.Uint32())
	case 1:
		const overshoot = 40 // the mouse can leave the picture
		pad.Pointing = true
		pad.PX = int16(chance.Between(-overshoot, gfx.Width+overshoot))
		pad.PY = int16(chance.Between(-overshoot, gfx.Height+overshoot))
	}
	return pad
}
