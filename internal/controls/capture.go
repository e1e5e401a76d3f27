package controls

import "slices"

// CaptureTicks is how long a capture waits. Giving up by waiting is the one way
// out that a user with only a pad has, since any button might be the answer.
const CaptureTicks = 5 * 60

// capture is a wait for the key or control that an action is to be bound to.
type capture struct {
	profile   Profile
	action    string
	ticksLeft int
	// keys and pad are the devices on the tick before, if primed. Only a change
	// counts, as the button that began the wait is still down and some axes rest at one end.
	primed bool
	keys   []Key
	pad    RawPad
}

// Capture binds an action to the next thing pressed on the profile's device.
// Until then, or Escape, or the end of CaptureTicks, Update reports no input.
func (m *Mapper) Capture(p Profile, action string) {
	m.capture = capture{profile: p, action: action, ticksLeft: CaptureTicks}
}

// Capturing reports whether a capture is still waiting.
func (m *Mapper) Capturing() bool { return m.capture.ticksLeft > 0 }

// CaptureTicksLeft is how much longer it will wait.
func (m *Mapper) CaptureTicksLeft() int { return m.capture.ticksLeft }

func (m *Mapper) listen(raw *Raw, pressed Hotkeys) {
	c := &m.capture
	c.ticksLeft--
	var name string
	if c.profile.IsPad() {
		name = c.newControl(&c.profile.pad.raw)
	} else {
		name = c.newKey(raw.Keys)
	}
	switch {
	case pressed&Back != 0:
		c.ticksLeft = 0
	case c.primed && name != "":
		m.bind(c.profile, c.action, name)
		c.ticksLeft = 0
	}
	c.primed = true
}

func (c *capture) newKey(held []Key) (name string) {
	for _, key := range held {
		if hotkeys[key] == 0 && !slices.Contains(c.keys, key) {
			name = string(key)
		}
	}
	c.keys = append(c.keys[:0], held...)
	return name
}

func (c *capture) newControl(now *RawPad) string {
	const pushed = 0.6 // of full travel
	before := c.pad
	c.pad = *now
	var candidates []control
	for button := range now.ButtonCount {
		candidates = append(candidates, control{index: button})
	}
	for axis := range now.Axes {
		candidates = append(candidates, control{axis, -1}, control{axis, 1})
	}
	for _, candidate := range candidates {
		if candidate.travel(now) > pushed && candidate.travel(&before) <= pushed {
			return candidate.name(now.Standard)
		}
	}
	return ""
}
