// Package fx is the decoration that games share: bursts of particles, score
// pop-ups and screen shake.
//
// No particle is stored. A burst is a place, a kind, an age and a seed, and its
// particles are worked out from those when it is drawn. So Effects is a few
// hundred bytes of a game's state, rewinds with it, and never draws on the
// game's own random numbers.
package fx

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
)

// Effects belongs in a game's state. The zero value shows nothing. Places are
// in pixels of the 320x240 field. When a ring is full its oldest entry gives way.
type Effects struct {
	Bursts               [32]Burst
	Popups               [8]Popup
	NextBurst, NextPopup uint8
	// Quake is the ticks of shake that are left. The shake dies away with them.
	Quake uint8
}

// Burst is one handful of particles.
type Burst struct {
	Kind      Kind
	X, Y      int16
	Ramp      gfx.Ramp
	Age, Seed uint8
}

// Popup is a number that floats up from where it was earned.
type Popup struct {
	Value int32
	X, Y  int16
	Color gfx.Color
	Age   uint8
}

const (
	popupTicks = 45
	// MaxShake is the furthest, in pixels, that the picture ever moves.
	MaxShake      = 4
	ticksPerShake = 4 // for each pixel of it
)

// Burst starts particles that fade down a ramp from its lightest shade.
func (e *Effects) Burst(kind Kind, at fixed.Vec, ramp gfx.Ramp) {
	x, y := at.Round()
	e.Bursts[int(e.NextBurst)%len(e.Bursts)] = Burst{Kind: kind, X: int16(x), Y: int16(y), Ramp: ramp, Seed: e.NextBurst}
	e.NextBurst++
}

// Popup shows a number, unless it is zero.
func (e *Effects) Popup(value int, at fixed.Vec, color gfx.Color) {
	if value == 0 {
		return
	}
	x, y := at.Round()
	e.Popups[int(e.NextPopup)%len(e.Popups)] = Popup{Value: int32(value), X: int16(x), Y: int16(y), Color: color}
	e.NextPopup++
}

// Shake jolts the picture by up to MaxShake pixels. Jolts do not add up.
func (e *Effects) Shake(pixels int) {
	e.Quake = max(e.Quake, uint8(fixed.Clamp(pixels, 0, MaxShake)*ticksPerShake))
}

// Step ages everything by a tick.
func (e *Effects) Step() {
	for i := range e.Bursts {
		if b := &e.Bursts[i]; b.Kind != none && int(b.Age)+1 < b.Kind.style().ticks {
			b.Age++
		} else {
			*b = Burst{}
		}
	}
	for i := range e.Popups {
		if p := &e.Popups[i]; p.Value != 0 && p.Age+1 < popupTicks {
			p.Age++
		} else {
			*p = Popup{}
		}
	}
	if e.Quake > 0 {
		e.Quake--
	}
}

// Offset is the shake, to add to the canvas's Origin while drawing the field.
// A panel never shakes, since one LED is five pixels.
func (e *Effects) Offset(c *gfx.Canvas) image.Point {
	if c.NoShake || c.Panel() {
		return image.Point{}
	}
	// Up and down only: a display's link can code that as moved rows.
	reach := (int(e.Quake) + ticksPerShake - 1) / ticksPerShake
	if e.Quake/2%2 == 0 {
		reach = -reach
	}
	return image.Pt(0, reach)
}

// Draw paints the bursts and, on the full screen, the pop-ups. Call it before
// drawing the ball or the bullets, so that it never hides them.
func (e *Effects) Draw(c *gfx.Canvas, layout gfx.Layout) {
	for i := range e.Bursts {
		// From the oldest to the newest.
		if b := &e.Bursts[(int(e.NextBurst)+i)%len(e.Bursts)]; b.Kind != none {
			b.draw(c, layout)
		}
	}
	if c.Panel() {
		return
	}
	for i := range e.Popups {
		if p := &e.Popups[i]; p.Value != 0 {
			p.draw(c, layout)
		}
	}
}

func (p *Popup) draw(c *gfx.Canvas, layout gfx.Layout) {
	const rise, margin = 14, 24 // pixels; the margin keeps six digits on the screen
	color := p.Color
	if p.Age > popupTicks*3/4 {
		color = gfx.Darker.Of(color)
	}
	x := fixed.Clamp(layout.X(int(p.X)), margin, c.W-margin)
	y := layout.Y(int(p.Y)) - (easeOut(int(p.Age), popupTicks) * rise).Round()
	c.Printf(gfx.Tiny.Pen(color).Centered().Outlined(), x, max(y, gfx.SafeMargin), "%d", int(p.Value))
}

// easeOut goes from 0 to 1 over a span, quickly at first.
func easeOut(age, span int) fixed.Num {
	left := fixed.One - fixed.Ratio(age, span)
	return fixed.One - left.Mul(left)
}
