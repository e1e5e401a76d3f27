// Package input is what one tick tells a game. Keys, pads, adapters, scripts,
// bots and replays all speak it, so a game cannot tell them apart.
package input

import "scanline/engine/fixed"

// MaxPlayers is the number of seats in a Frame.
const MaxPlayers = 4

// Buttons is a set of actions.
type Buttons uint8

// The actions. The shell keeps Start (pause) and Select (rewind) for itself.
const (
	Up Buttons = 1 << iota
	Down
	Left
	Right
	A
	B
	Start
	Select
)

// Names are the actions as scripts and settings spell them, lowest bit first.
var Names = [8]string{"up", "down", "left", "right", "a", "b", "start", "select"}

// Full-scale readings of the analogue controls.
const (
	StickMax   = 127
	TriggerMax = 255
)

// Pad is one player's input for one tick. The zero value presses nothing.
type Pad struct {
	Buttons Buttons
	// X and Y are the stick, right and down positive, with the dead zone
	// removed. A stick does not press the direction buttons: see Steer.
	X, Y    int8
	Trigger uint8
	// Pointing is true while the mouse is the control in use. PX and PY are
	// then its place in 320x240 pixels, and its buttons press A and B.
	Pointing bool
	PX, PY   int16
}

// Frame is every player's input for one tick.
type Frame [MaxPlayers]Pad

// Held reports whether any of the buttons is down.
func (p Pad) Held(buttons Buttons) bool { return p.Buttons&buttons != 0 }

// Steer merges the direction buttons and the stick into -1..1 on each axis.
// A button wins over the stick.
func (p Pad) Steer() fixed.Vec {
	return fixed.Vec{X: p.axis(Left, Right, p.X), Y: p.axis(Up, Down, p.Y)}
}

func (p Pad) axis(less, more Buttons, stick int8) fixed.Num {
	switch p.Buttons & (less | more) {
	case less:
		return -fixed.One
	case more:
		return fixed.One
	}
	return fixed.Ratio(max(int(stick), -StickMax), StickMax)
}

// Digital returns the buttons, with a stick past half way as a direction.
func (p Pad) Digital() Buttons {
	return p.Buttons | leaning(p.X, Left, Right) | leaning(p.Y, Up, Down)
}

func leaning(stick int8, less, more Buttons) Buttons {
	switch {
	case stick < -StickMax/2:
		return less
	case stick > StickMax/2:
		return more
	}
	return 0
}
