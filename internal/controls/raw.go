// Package controls turns keys, pads and the mouse into the input of one tick.
// It sees them only as a Raw snapshot, so it runs and is tested with no window.
package controls

import "slices"

// Raw is the state of every device on one tick. Its slices are reused on the next.
type Raw struct {
	// Keys are the keys held down.
	Keys []Key
	// Typed is the text entered since the last tick, in the user's layout.
	Typed []rune
	Mouse Mouse
	Pads  []RawPad
	// Unfocused is true while another window has the keyboard.
	Unfocused bool
	// KeyCap returns what the user's layout prints on a key, or "". It may be nil.
	KeyCap func(Key) string
}

// Held reports whether the key is down.
func (r *Raw) Held(key Key) bool { return slices.Contains(r.Keys, key) }

// Mouse is the pointer, in 320x240 pixels. It may lie outside the picture.
type Mouse struct {
	X, Y int
	// Moved is true when a hand moved it. X and Y also change with the window's size.
	Moved       bool
	Left, Right bool
	// Wheel counts notches since the last tick, towards the user positive.
	Wheel int
}

// The most buttons and axes that are read from one pad.
const (
	MaxPadButtons = 64
	MaxPadAxes    = 16
)

// RawPad is one gamepad.
type RawPad struct {
	// ID tells apart the pads now plugged in. A later pad may get the same one.
	ID int
	// GUID is SDL's name for the model, under which its bindings are kept.
	GUID, Name string
	// Standard is true when the pad's layout is known. Buttons and Axes are then
	// in the order of the W3C standard gamepad, and otherwise in the driver's.
	Standard bool
	// Buttons has a bit set for each button held, of the ButtonCount it has.
	Buttons     uint64
	ButtonCount int
	// Axes run from -1 to 1, and a standard pad's triggers from 0 to 1.
	Axes [MaxPadAxes]float64
}

// Places of a standard pad's triggers in Axes, after the two sticks.
const (
	LeftTriggerAxis  = 4
	RightTriggerAxis = 5
)
