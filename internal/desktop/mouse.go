package desktop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"scanline/internal/controls"
	"scanline/internal/host"
)

const (
	// cursorIdleTicks is how long the mouse rests before its arrow is hidden.
	cursorIdleTicks = 3 * host.TicksPerSecond
	// cursorSettleTicks is how long Ebitengine may take to report the cursor
	// afresh once the picture has moved under it.
	cursorSettleTicks = 4
)

// mouse remembers enough to tell a moving hand from a moving picture.
type mouse struct {
	at     image.Point
	placed placement
	// steadyTicks counts how long the picture has kept its place.
	steadyTicks int
	idleTicks   int
	// wheel keeps the fractions of a notch that touchpads report.
	wheel float64
}

func (m *mouse) read(s *screen) controls.Mouse {
	m.steadyTicks++
	if s.placed != m.placed {
		m.placed, m.steadyTicks = s.placed, 0
	}
	_, turned := ebiten.Wheel()
	m.wheel -= turned
	at := s.cursor()
	state := controls.Mouse{
		X: at.X, Y: at.Y,
		Moved: at != m.at && m.steadyTicks > cursorSettleTicks,
		Left:  ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Right: ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight),
		Wheel: int(m.wheel),
	}
	m.at = at
	m.wheel -= float64(state.Wheel)
	m.hideWhenIdle(state.Moved || state.Left || state.Right)
	return state
}

func (m *mouse) hideWhenIdle(used bool) {
	wasHidden := m.idleTicks == cursorIdleTicks
	m.idleTicks = min(m.idleTicks+1, cursorIdleTicks)
	if used {
		m.idleTicks = 0
	}
	switch hidden := m.idleTicks == cursorIdleTicks; {
	case hidden && !wasHidden:
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	case wasHidden && !hidden:
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}
