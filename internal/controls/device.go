package controls

import (
	"slices"

	"scanline/engine/input"
)

type deviceKind uint8

const (
	keyboard deviceKind = iota
	gamepad
	adapter
)

// device is something that one player can hold: a key set, a pad or an adapter's buttons.
type device struct {
	kind deviceKind
	// index is the place in KeySets, or among the adapters.
	index int
	keys  keymap
	// raw and controls are a gamepad's.
	raw      RawPad
	controls *padmap

	pad input.Pad
	// menu is the buttons with the stick as directions, and pressed those that just went down.
	menu, pressed, leaning input.Buttons
	// recent counts down the ticks for which it still counts as being in someone's hands.
	recent int
}

const recentTicks = 3 * 60

// A stick presses a direction at one reading and lets go at a lower one, so
// that a thumb trembling on the threshold does not run through a menu.
const (
	stickPress   = input.StickMax * 55 / 100
	stickRelease = input.StickMax * 30 / 100
)

func (d *device) set(pad input.Pad) {
	d.leaning = d.lean(int(pad.X), input.Left, input.Right) | d.lean(int(pad.Y), input.Up, input.Down)
	menu := pad.Buttons | d.leaning
	d.pad, d.menu, d.pressed = pad, menu, menu&^d.menu
	if d.recent = max(0, d.recent-1); menu != 0 {
		d.recent = recentTicks
	}
}

func (d *device) lean(stick int, less, more input.Buttons) input.Buttons {
	switch {
	case stick < -stickPress, stick < -stickRelease && d.leaning&less != 0:
		return less
	case stick > stickPress, stick > stickRelease && d.leaning&more != 0:
		return more
	}
	return 0
}

func (d *device) is(pad *RawPad) bool {
	return d.raw.ID == pad.ID && d.raw.GUID == pad.GUID && d.raw.Standard == pad.Standard
}

// readPads follows pads as they come and go, and reports whether one in use went.
func (m *Mapper) readPads(pads []RawPad) (lost bool) {
	m.pads = slices.DeleteFunc(m.pads, func(d *device) bool {
		for i := range pads {
			if d.is(&pads[i]) {
				return false
			}
		}
		lost = m.unseat(d) || lost
		return true
	})
	for i := range pads {
		raw := &pads[i]
		at := slices.IndexFunc(m.pads, func(d *device) bool { return d.is(raw) })
		if at < 0 {
			at = len(m.pads)
			m.pads = append(m.pads, &device{kind: gamepad, controls: newPadmap(m.padBindings(raw))})
		}
		d := m.pads[at]
		d.raw = *raw
		d.set(d.controls.read(raw, float64(m.config.DeadZone)/100))
	}
	return lost
}

// readAdapters is readPads for the buttons of display adapters.
func (m *Mapper) readAdapters(pads []input.Pad) (lost bool) {
	for len(m.adapters) > len(pads) {
		last := len(m.adapters) - 1
		lost = m.unseat(m.adapters[last]) || lost
		m.adapters = m.adapters[:last]
	}
	for i, pad := range pads {
		if i == len(m.adapters) {
			m.adapters = append(m.adapters, &device{kind: adapter, index: i})
		}
		m.adapters[i].set(pad)
	}
	return lost
}

func (m *Mapper) padBindings(pad *RawPad) Bindings {
	return overlay(defaultPadBindings(pad), m.config.Pads[pad.GUID])
}

// merge adds one device's input to a player's: buttons join, and the stick
// and trigger that are pushed furthest win.
func merge(into *input.Pad, from input.Pad) {
	into.Buttons |= from.Buttons
	into.Trigger = max(into.Trigger, from.Trigger)
	if reach(from) > reach(*into) {
		into.X, into.Y = from.X, from.Y
	}
}

func reach(pad input.Pad) int { return int(pad.X)*int(pad.X) + int(pad.Y)*int(pad.Y) }
