package controls

import (
	"slices"
	"strings"

	"scanline/engine/input"
)

// Key is a place on the keyboard, named for what a US layout has there.
type Key string

// Keys lists every key that a Raw may hold.
var Keys = []Key{
	"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
	"N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
	"Digit0", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9",
	"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight",
	"Space", "Enter", "Escape", "Tab", "Backspace", "CapsLock",
	"Insert", "Delete", "Home", "End", "PageUp", "PageDown",
	"ShiftLeft", "ShiftRight", "ControlLeft", "ControlRight", "AltLeft", "AltRight",
	"Comma", "Period", "Slash", "Semicolon", "Quote", "Backquote", "Minus", "Equal",
	"BracketLeft", "BracketRight", "Backslash", "IntlBackslash",
	"Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9",
	"NumpadAdd", "NumpadSubtract", "NumpadMultiply", "NumpadDivide", "NumpadDecimal", "NumpadEnter",
	"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
}

// Hotkeys is a set of commands to the program itself. Their keys cannot be rebound.
type Hotkeys uint8

// The commands.
const (
	Back Hotkeys = 1 << iota
	Fullscreen
	Screenshot
	SaveGIF
)

var hotkeys = map[Key]Hotkeys{"Escape": Back, "F11": Fullscreen, "F12": Screenshot, "F9": SaveGIF}

// lifeline works in menus wherever the user's bindings leave its keys free, so
// that no settings file can make the program unusable.
var lifeline = keymap{
	"ArrowUp": input.Up, "ArrowDown": input.Down, "ArrowLeft": input.Left, "ArrowRight": input.Right,
	"Enter": input.Start, "NumpadEnter": input.Start,
}

// findKey looks up a key that may be bound, in any letter case.
func findKey(name string) (Key, bool) {
	at := slices.IndexFunc(Keys, func(key Key) bool { return strings.EqualFold(string(key), name) })
	if at < 0 || hotkeys[Keys[at]] != 0 {
		return "", false
	}
	return Keys[at], true
}

// keymap is a key set's bindings, ready for use.
type keymap map[Key]input.Buttons

func newKeymap(bindings Bindings) keymap {
	keys := keymap{}
	for bit, action := range input.Names {
		for _, name := range bindings[action] {
			keys[Key(name)] |= 1 << bit
		}
	}
	return keys
}

func (k keymap) read(held []Key) (buttons input.Buttons) {
	for _, key := range held {
		buttons |= k[key]
	}
	return buttons
}
