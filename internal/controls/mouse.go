package controls

import "scanline/engine/input"

// The space that a pointer moves in, in pixels.
const (
	PointerWidth  = 320
	PointerHeight = 240
)

// Pointer is the mouse as a menu needs it. Its right button is B in Tick.Menu.
type Pointer struct {
	// X and Y are in 320x240 pixels, and may lie outside the picture.
	X, Y int
	// Moved and Clicked are true on the tick it happens.
	Moved, Clicked bool
	// Wheel counts notches, down the page positive.
	Wheel int
}

func (p Pointer) used() bool { return p.Moved || p.Clicked || p.Wheel != 0 }

type mouseState struct {
	Mouse
	// pointing lasts from a use of the mouse until a key or stick steers.
	pointing bool
}

func (s *mouseState) update(now Mouse) Pointer {
	pointer := Pointer{X: now.X, Y: now.Y, Moved: now.Moved, Clicked: now.Left && !s.Left, Wheel: now.Wheel}
	s.Mouse = now
	s.pointing = s.pointing || pointer.Moved || now.Left || now.Right
	return pointer
}

// drive adds the mouse to a player's input.
func (s *mouseState) drive(pad *input.Pad) {
	if pad.Held(input.Up|input.Down|input.Left|input.Right) || pad.X != 0 || pad.Y != 0 {
		s.pointing = false
	}
	if s.Left {
		pad.Buttons |= input.A
	}
	if s.Right {
		pad.Buttons |= input.B
	}
	if s.pointing {
		pad.Pointing = true
		pad.PX = int16(min(max(s.X, 0), PointerWidth-1))
		pad.PY = int16(min(max(s.Y, 0), PointerHeight-1))
	}
}
