package shell

import (
	"errors"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/lines"
)

const maxToasts = 8

// toasts are messages that show in turn over whatever is on the screen.
type toasts struct {
	waiting []string
	age     int // of the first, in ticks
}

// Tell shows the player a message. Call it from the goroutine that calls Update.
func (s *Shell) Tell(message string) {
	t, message := &s.toasts, lines.Safe(message)
	if n := len(t.waiting); n == 0 || n < maxToasts && t.waiting[n-1] != message {
		t.waiting = append(t.waiting, message)
	}
}

func (s *Shell) refuse(err error) {
	s.beep("refuse")
	s.Warn(err)
	s.Tell(err.Error())
}

func (s *Shell) updateToasts() {
	if notice, ok := s.Store.Notice(); ok {
		s.Warn(errors.New(notice))
		s.Tell(notice)
	}
	t := &s.toasts
	if len(t.waiting) == 0 {
		return
	}
	const ticksPerLetter = 4
	if t.age++; t.age > 2*engine.TicksPerSecond+ticksPerLetter*len(t.waiting[0]) {
		t.waiting, t.age = t.waiting[1:], 0
	}
}

func (s *Shell) drawToast(c *gfx.Canvas) {
	if len(s.toasts.waiting) == 0 {
		return
	}
	text, age := s.toasts.waiting[0], s.toasts.age
	if c.Panel() {
		c.Fill(0, 0, c.W, panelRow, gfx.Amber0)
		// A letter is about four pixels, so this scrolls by in the time that it has.
		c.Print(gfx.Tiny.Pen(gfx.White), min(1, max(40-age, c.W-1-gfx.Tiny.Width(text))), 1, text)
		return
	}
	const widest, padding, top = 280, 6, 26 // below the games' scores
	w := min(gfx.Text.Width(text), widest)
	box := gfx.Box((c.W-w)/2, top+padding, w, paragraphHeight(gfx.Text, w, text)-3)
	drawWindow(c, box.Inset(-padding), gfx.Amber)
	drawParagraph(c, gfx.Text.Pen(gfx.Amber5), box, text)
}
