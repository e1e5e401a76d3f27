// Package swing measures a putting stroke from whichever control the player has.
package swing

import (
	"scanline/engine/fixed"
	"scanline/engine/input"
)

const (
	// Full is the strongest reading.
	Full = input.TriggerMax
	// Window is how many ticks a player has to swing.
	Window = 180

	perHeldTick   = 2 // B reaches Full in about two seconds
	perMousePixel = 6 // a flick of 43 pixels in a tick is Full
)

// Meter keeps the largest reading of one swing. The zero value is ready.
type Meter struct {
	Now, Peak int16
	Ticks     int16
	Held      int16 // ticks for which B has been down
	Pointing  bool
	Pointer   fixed.Vec
}

// Read takes one tick's input. The reading is the strongest of the trigger (which
// an adapter's accelerometer also moves), the stick, the mouse's speed and B's hold.
func (m *Meter) Read(pad input.Pad) {
	m.Held++
	if !pad.Held(input.B) {
		m.Held = 0
	}
	pointer, flick := fixed.Pt(pad.PX, pad.PY), 0
	if pad.Pointing && m.Pointing {
		flick = pointer.Sub(m.Pointer).Len().Floor() * perMousePixel
	}
	m.Pointing, m.Pointer = pad.Pointing, pointer
	stick := fixed.Pt(pad.X, pad.Y).Len().Floor() * Full / input.StickMax

	m.Now = int16(min(Full, max(int(pad.Trigger), stick, flick, int(m.Held)*perHeldTick)))
	m.Peak = max(m.Peak, m.Now)
	m.Ticks++
}

// Expired reports whether the time to swing has run out.
func (m *Meter) Expired() bool { return m.Ticks >= Window }
