package controls

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"scanline/engine/input"
)

// A standard pad's controls go by SDL's names. Those of any other pad are
// numbered, as in SDL's mapping lines: b0 is a button and -a1 half an axis.
var (
	standardButtons = []string{
		"a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger",
		"back", "start", "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright", "guide",
	}
	standardAxes = []string{"leftx", "lefty", "rightx", "righty"}
)

// firstTriggerButton is where standardButtons lists the triggers, which are read as axes.
const firstTriggerButton = 6

// control is a button, or one half of an axis.
type control struct {
	index int
	// sign is 0 for a button, and otherwise the half of the axis, -1 or 1.
	sign float64
}

var axisSigns = map[string]float64{"-": -1, "+": 1}

// findControl reads a control's name, given in lower case.
func findControl(name string) (control, bool) {
	switch at := slices.Index(standardButtons, name); {
	case at == firstTriggerButton || at == firstTriggerButton+1:
		return control{LeftTriggerAxis + at - firstTriggerButton, 1}, true
	case at >= 0:
		return control{index: at}, true
	}
	for prefix, sign := range axisSigns {
		if axis, ok := strings.CutPrefix(name, prefix); ok {
			if at := slices.Index(standardAxes, axis); at >= 0 {
				return control{at, sign}, true
			}
			at, ok := numbered(axis, "a", MaxPadAxes)
			return control{at, sign}, ok
		}
	}
	at, ok := numbered(name, "b", MaxPadButtons)
	return control{index: at}, ok
}

func numbered(name, prefix string, limit uint64) (int, bool) {
	digits, ok := strings.CutPrefix(name, prefix)
	n, err := strconv.ParseUint(digits, 10, 8)
	return int(n), ok && err == nil && n < limit
}

// name is the inverse of findControl.
func (c control) name(standard bool) string {
	half := "+"
	if c.sign < 0 {
		half = "-"
	}
	switch {
	case c.sign == 0 && standard:
		return standardButtons[c.index]
	case c.sign == 0:
		return fmt.Sprintf("b%d", c.index)
	case standard && c.index >= LeftTriggerAxis:
		return standardButtons[firstTriggerButton+c.index-LeftTriggerAxis]
	case standard:
		return half + standardAxes[c.index]
	}
	return fmt.Sprintf("%sa%d", half, c.index)
}

// travel is how far the control is pushed, from 0 to 1.
func (c control) travel(pad *RawPad) float64 {
	if c.sign == 0 {
		return float64(pad.Buttons >> c.index & 1)
	}
	return min(max(pad.Axes[c.index]*c.sign, 0), 1)
}

// Places in PadActions of the analogue actions, which follow the buttons.
const (
	stickUp = len(input.Names) + iota
	stickDown
	stickLeft
	stickRight
	trigger
	padActionCount
)

// padmap is a pad's bindings, ready for use, in the order of PadActions.
type padmap [padActionCount][]control

func newPadmap(bindings Bindings) *padmap {
	var m padmap
	for i, action := range PadActions {
		for _, name := range bindings[action] {
			if c, ok := findControl(name); ok {
				m[i] = append(m[i], c)
			}
		}
	}
	return &m
}

func (m *padmap) travel(action int, pad *RawPad) (most float64) {
	for _, c := range m[action] {
		most = max(most, c.travel(pad))
	}
	return most
}

// triggerDeadZone hides a trigger that does not quite spring back.
const triggerDeadZone = 0.05

// read maps a pad. The dead zone is a fraction of the stick's travel.
func (m *padmap) read(raw *RawPad, deadZone float64) (pad input.Pad) {
	for bit := range input.Names {
		if m.travel(bit, raw) > 0.5 {
			pad.Buttons |= 1 << bit
		}
	}
	x := m.travel(stickRight, raw) - m.travel(stickLeft, raw)
	y := m.travel(stickDown, raw) - m.travel(stickUp, raw)
	// A round dead zone keeps the stick's angle, which golf aims by.
	if length := math.Hypot(x, y); length > deadZone {
		scale := beyond(length, deadZone) / length * input.StickMax
		pad.X, pad.Y = int8(math.Round(x*scale)), int8(math.Round(y*scale))
	}
	pad.Trigger = uint8(math.Round(beyond(m.travel(trigger, raw), triggerDeadZone) * input.TriggerMax))
	return pad
}

// beyond stretches the travel outside a dead zone over 0 to 1.
func beyond(travel, deadZone float64) float64 {
	return min(max(travel-deadZone, 0)/(1-deadZone), 1)
}
