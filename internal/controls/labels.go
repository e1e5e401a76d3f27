package controls

import (
	"math/bits"
	"strconv"
	"strings"

	"scanline/engine/input"
)

// Label names what a player presses for one action on the device they are
// holding, such as "Z" or "START". It is "" if nothing is bound.
func (m *Mapper) Label(player int, action input.Buttons) string {
	name := input.Names[bits.TrailingZeros8(uint8(action))]
	d := m.deviceOf(player)
	switch {
	case d == nil && m.seating.apart():
		d = &m.keySets[1+player]
	case d == nil && len(m.pads) > 0:
		d = m.pads[0]
	case d == nil, d.kind == keyboard && !m.seating.apart():
		d = &m.keySets[0]
	}
	if d.kind == adapter {
		return strings.ToUpper(name)
	}
	labels := m.Labels(d.profile(), name)
	if len(labels) == 0 && action&(input.Start|input.Select) != 0 && d.kind == keyboard {
		labels = m.Labels(m.keySets[0].profile(), name)
	}
	if len(labels) == 0 {
		return ""
	}
	return labels[0]
}

// SeatName names what a player is holding, such as "PAD 2". It is "" for a free seat.
func (m *Mapper) SeatName(player int) string {
	switch d := m.deviceOf(player); {
	case d == nil:
		return ""
	case d.kind == keyboard:
		return "KEYS"
	case d.kind == adapter:
		return "CABINET"
	default:
		return "PAD " + strconv.Itoa(d.raw.ID+1)
	}
}

// Labels names every key or control that a profile binds to an action.
func (m *Mapper) Labels(profile Profile, action string) (labels []string) {
	for _, name := range m.bindings(profile)[action] {
		if profile.IsPad() {
			labels = append(labels, controlLabel(name))
		} else {
			labels = append(labels, m.keyLabel(Key(name)))
		}
	}
	return labels
}

var keyAbbreviations = strings.NewReplacer(
	"Arrow", "", "Digit", "", "Numpad", "NUM ", "Page", "PG ", "Intl", "",
	"ShiftLeft", "L SHIFT", "ShiftRight", "R SHIFT", "ControlLeft", "L CTRL", "ControlRight", "R CTRL",
	"AltLeft", "L ALT", "AltRight", "R ALT", "BracketLeft", "[", "BracketRight", "]",
	"Add", "+", "Subtract", "-", "Multiply", "*", "Divide", "/", "Decimal", ".",
)

// spelledOut are the key caps too small to see in a pixel font.
var spelledOut = map[string]string{",": "COMMA", ".": "PERIOD"}

// keyLabel prefers what the user's layout prints, where the fonts can draw it.
func (m *Mapper) keyLabel(key Key) string {
	if m.keyCap != nil && !strings.HasPrefix(string(key), "Numpad") {
		printed := m.keyCap(key)
		if word, ok := spelledOut[printed]; ok {
			return word
		}
		if len(printed) == 1 && printed > " " {
			return strings.ToUpper(printed)
		}
	}
	return strings.ToUpper(keyAbbreviations.Replace(string(key)))
}

var controlLabels = map[string]string{
	"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT",
	"leftstick": "L3", "rightstick": "R3", "back": "SELECT",
	"dpup": "UP", "dpdown": "DOWN", "dpleft": "LEFT", "dpright": "RIGHT",
	"-lefty": "L UP", "+lefty": "L DOWN", "-leftx": "L LEFT", "+leftx": "L RIGHT",
	"-righty": "R UP", "+righty": "R DOWN", "-rightx": "R LEFT", "+rightx": "R RIGHT",
}

// controlLabel counts numbered controls from 1, as they are printed on pads.
func controlLabel(name string) string {
	if label, ok := controlLabels[name]; ok {
		return label
	}
	if n, ok := numbered(name, "b", MaxPadButtons); ok {
		return "BTN " + strconv.Itoa(n+1)
	}
	if n, ok := numbered(name[1:], "a", MaxPadAxes); ok {
		return "AXIS " + strconv.Itoa(n+1) + name[:1]
	}
	return strings.ToUpper(name)
}
