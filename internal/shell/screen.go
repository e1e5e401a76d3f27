package shell

import (
	"slices"

	"scanline/engine/gfx"
)

// screen is one thing that the shell can show.
type screen interface {
	// update takes the shell's input for this tick.
	update()
	draw(c *gfx.Canvas)
}

// leaver is a screen with something to do as it closes.
type leaver interface{ leave() }

const wipeTicks = 7

func (s *Shell) top() screen { return s.stack[len(s.stack)-1] }

// push opens a screen over the top one.
func (s *Shell) push(next screen) {
	s.stack, s.changedAt = append(s.stack, next), s.tick
}

// pop closes the top screen.
func (s *Shell) pop() {
	leaving := s.top()
	s.stack, s.changedAt = slices.Delete(s.stack, len(s.stack)-1, len(s.stack)), s.tick
	if l, ok := leaving.(leaver); ok {
		l.leave()
	}
}

func (s *Shell) replace(next screen) {
	s.pop()
	s.push(next)
}

func (s *Shell) popToMenu() {
	for len(s.stack) > 1 {
		s.pop()
	}
}

// skipWipe is for a screen that lies over the one before, as the pause menu does.
func (s *Shell) skipWipe() { s.changedAt = s.tick - wipeTicks }

// find returns the uppermost open screen of a type.
func find[T any](s *Shell) (found T, ok bool) {
	for _, open := range slices.Backward(s.stack) {
		if found, ok = open.(T); ok {
			break
		}
	}
	return found, ok
}

// drawWipe opens a new screen, twice as fast as a game does a new scene.
func (s *Shell) drawWipe(c *gfx.Canvas) {
	c.Blind((s.tick - s.changedAt + 1) * gfx.BlindTicks / (wipeTicks + 1))
}
