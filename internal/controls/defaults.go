package controls

import "fmt"

// DefaultConfig returns the controls that the program comes with.
func DefaultConfig() Config {
	return Config{DeadZone: 20, Rumble: true, Keys: map[string]Bindings{
		KeySets[0]: {
			"up": {"ArrowUp", "W"}, "down": {"ArrowDown", "S"}, "left": {"ArrowLeft", "A"}, "right": {"ArrowRight", "D"},
			"a": {"Z", "Space"}, "b": {"X"}, "start": {"Enter"}, "select": {"R"},
		},
		KeySets[1]: {
			"up": {"W"}, "down": {"S"}, "left": {"A"}, "right": {"D"},
			"a": {"F"}, "b": {"G"},
		},
		KeySets[2]: {
			"up": {"ArrowUp"}, "down": {"ArrowDown"}, "left": {"ArrowLeft"}, "right": {"ArrowRight"},
			"a": {"Comma"}, "b": {"Period"},
		},
	}}
}

func defaultPadBindings(pad *RawPad) Bindings {
	if !pad.Standard {
		return guessPadBindings(pad.ButtonCount)
	}
	return Bindings{
		"up": {"dpup"}, "down": {"dpdown"}, "left": {"dpleft"}, "right": {"dpright"},
		"a": {"a", "y"}, "b": {"b", "x"}, "start": {"start"}, "select": {"back", "leftshoulder"},
		"stick_up": {"-lefty"}, "stick_down": {"+lefty"}, "stick_left": {"-leftx"}, "stick_right": {"+leftx"},
		"trigger": {"righttrigger"},
	}
}

// guessPadBindings follows the commonest layout of cheap USB pads and arcade
// encoders: face buttons first, select and start ninth and tenth, a hat last.
func guessPadBindings(buttons int) Bindings {
	const faceButtons, usualButtons, hatButtons = 4, 10, 4
	button := func(n int) []string { return []string{fmt.Sprintf("b%d", n)} }
	bindings := Bindings{
		"a": button(0), "b": button(1),
		"stick_up": {"-a1"}, "stick_down": {"+a1"}, "stick_left": {"-a0"}, "stick_right": {"+a0"},
	}
	if buttons >= faceButtons {
		start := min(buttons, usualButtons) - 1
		bindings["select"], bindings["start"] = button(start-1), button(start)
	}
	if buttons >= usualButtons+hatButtons {
		for i, action := range [hatButtons]string{"up", "right", "down", "left"} {
			bindings[action] = button(buttons - hatButtons + i)
		}
	}
	return bindings
}
