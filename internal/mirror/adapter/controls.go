package adapter

import (
	"time"

	"scanline/engine/input"
	"scanline/internal/link"
)

const (
	// controlsLife is how long a report holds, so that no button sticks.
	controlsLife = 500 * time.Millisecond
	// tiltDeadZone hides a hand's tremor and a table's slope.
	tiltDeadZone = 8
)

// controls turns reports, which come at any time, into one pad for each tick.
type controls struct {
	latest   link.Controls
	reported time.Time
	// A tap or a swing's peak can come and go between two ticks.
	pressed, hardest uint8
}

func (c *controls) report(report link.Controls, now time.Time) {
	c.latest, c.reported = report, now
	c.pressed |= report.Buttons
	c.hardest = max(c.hardest, report.Swing)
}

func (c *controls) pad(now time.Time) input.Pad {
	if now.Sub(c.reported) > controlsLife {
		*c = controls{}
	}
	pad := input.Pad{
		Buttons: input.Buttons(c.latest.Buttons | c.pressed),
		Trigger: max(c.latest.Swing, c.hardest),
		X:       stick(c.latest.TiltX),
		Y:       stick(c.latest.TiltY),
	}
	c.pressed, c.hardest = 0, 0
	return pad
}

// stick removes the dead zone and stretches the rest to the full range.
func stick(tilt int8) int8 {
	beyond := max(int(tilt), -input.StickMax)
	beyond -= min(max(beyond, -tiltDeadZone), tiltDeadZone)
	return int8(beyond * input.StickMax / (input.StickMax - tiltDeadZone))
}
