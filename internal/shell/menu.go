package shell

import (
	"image"

	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
)

const attractAfter = 30 * engine.TicksPerSecond

// menu is the first screen: a row of tubes that each show a game, above a row of buttons.
type menu struct {
	*Shell
	previews []preview
	buttons  []row
	game     int
	// button is the one that the cursor is on, or -1 while it is on the games.
	button int
	// slide is how far the tubes still are from their places, in pixels.
	slide int
	full  *gfx.View
}

// preview is a demo with its latest picture at half size.
type preview struct {
	demo
	picture *gfx.Canvas
	// pictured is the demo's tick in picture.
	pictured int
}

func newMenu(s *Shell) *menu {
	m := &menu{Shell: s, button: -1, full: gfx.NewView(gfx.Width, gfx.Height)}
	for _, entry := range s.Games {
		m.previews = append(m.previews, preview{demo: demo{entry: entry}, picture: gfx.NewCanvas(tube.Dx(), tube.Dy())})
	}
	m.buttons = []row{
		{label: "Options", choose: s.openOptions},
		{label: "Displays", choose: s.openDisplays},
		{label: "Quit", choose: func() { s.quit = true }},
	}
	return m
}

func (m *menu) entry() *engine.Entry { return m.Games[m.game] }

// neighbour returns the game so many places to the right.
func (m *menu) neighbour(places int) int { return cycled(m.game, places, 0, len(m.Games)-1) }

func (m *menu) update() {
	m.mapper.SetPlayers(1, false)
	m.slide = m.slide * 3 / 4
	m.updatePreviews()
	pointed := m.followPointer()
	switch {
	case m.in.confirm() || m.in.Pointer.Clicked && (pointed || m.view() == m.panel):
		m.choose()
	case m.in.down() != 0 && m.button < 0:
		m.focus(0)
	case m.in.down() != 0 || m.in.back() && m.button >= 0:
		m.focus(-1)
	case m.in.back():
		m.focus(len(m.buttons) - 1)
	case m.in.across() != 0 && m.button >= 0:
		m.focus(cycled(m.button, m.in.across(), 0, len(m.buttons)-1))
	case m.in.across() != 0:
		m.turn(m.in.across())
	case m.in.Pointer.Wheel != 0:
		m.turn(fixed.Sign(m.in.Pointer.Wheel))
	case m.in.idle > attractAfter:
		m.push(newAttract(m))
	}
}

// updatePreviews plays the chosen game, and readies its neighbours one at a time.
// The first tick, which runs while the window is opening, readies them all.
func (m *menu) updatePreviews() {
	m.previews[m.game].update()
	for _, places := range []int{0, 1, -1} {
		p := &m.previews[m.neighbour(places)]
		for m.tick == 1 && !p.ready() {
			p.update()
		}
		if !p.ready() {
			p.update()
			return
		}
	}
}

// followPointer reports whether the mouse is on what the cursor is on.
func (m *menu) followPointer() bool {
	for i := range m.buttons {
		if m.pointerIn(m.buttonBox(i)) {
			m.focus(i)
			return true
		}
	}
	for _, places := range []int{-1, 1} {
		if m.clickedIn(tube.Add(image.Pt(places*tubePitch, 0))) {
			m.turn(places)
		}
	}
	onGame := m.pointerIn(image.Rect(tube.Min.X, tube.Min.Y, tube.Max.X, starsY))
	if onGame {
		m.focus(-1)
	}
	return onGame
}

func (m *menu) focus(button int) {
	if button != m.button {
		m.button = button
		m.beep("move")
	}
}

func (m *menu) turn(places int) {
	m.game, m.button, m.slide = m.neighbour(places), -1, places*tubePitch
	m.beep("move")
}

func (m *menu) choose() {
	m.beep("choose")
	if m.button >= 0 {
		m.buttons[m.button].choose()
	} else {
		m.push(m.newCard(m.entry()))
	}
}
