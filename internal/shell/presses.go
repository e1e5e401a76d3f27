package shell

import (
	"image"

	"scanline/engine/input"
	"scanline/internal/controls"
)

// Auto-repeat in menus, in ticks.
const (
	repeatDelay  = 20
	repeatPeriod = 5
)

// presses is one tick's input, as menus ask about it.
type presses struct {
	controls.Tick
	input.Edges

	typed []rune
	erase input.Edges // of Backspace
	// idle counts the ticks since anyone touched a control.
	idle int
}

func (p *presses) update(tick controls.Tick, raw *controls.Raw) {
	p.Tick, p.typed = tick, raw.Typed
	p.Update(tick.Menu)
	var erase input.Buttons
	if raw.Held("Backspace") {
		erase = input.B
	}
	p.erase.Update(erase)
	if p.idle++; tick.Active {
		p.idle = 0
	}
}

func (p *presses) hotkey(key controls.Hotkeys) bool { return p.Hotkeys&key != 0 }

func (p *presses) confirm() bool { return p.Pressed(input.A | input.Start) }

func (p *presses) back() bool { return p.Pressed(input.B) || p.hotkey(controls.Back) }

// across returns -1 for left, 1 for right, or 0.
func (p *presses) across() int { return p.step(input.Left, input.Right) }

// down returns -1 for up, 1 for down, or 0.
func (p *presses) down() int { return p.step(input.Up, input.Down) }

func (p *presses) step(less, more input.Buttons) int {
	switch {
	case p.Repeated(less, repeatDelay, repeatPeriod):
		return -1
	case p.Repeated(more, repeatDelay, repeatPeriod):
		return 1
	}
	return 0
}

// pointerIn reports whether the mouse has just moved or clicked inside an area
// of the screen. Under the LED look the window shows another layout, so it has not.
func (s *Shell) pointerIn(area image.Rectangle) bool {
	pointer := s.in.Pointer
	return s.view() == s.screen && (pointer.Moved || pointer.Clicked) && image.Pt(pointer.X, pointer.Y).In(area)
}

func (s *Shell) clickedIn(area image.Rectangle) bool {
	return s.in.Pointer.Clicked && s.pointerIn(area)
}
