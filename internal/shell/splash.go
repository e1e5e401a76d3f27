package shell

import (
	"slices"

	"scanline/engine"
	"scanline/engine/gfx"
)

// splash is an original's own title screen.
type splash struct {
	*Shell
	mode *engine.Mode
	// begin opens the game over the splash.
	begin func()
	age   int
}

func (s *splash) update() {
	s.age++
	s.music = music{}
	if s.closeOnBack() || !s.in.confirm() && !s.in.Pointer.Clicked {
		return
	}
	s.begin()
	s.stack = slices.DeleteFunc(s.stack, func(open screen) bool { return open == screen(s) })
}

func (s *splash) draw(c *gfx.Canvas) { s.mode.Splash(c, s.age) }
