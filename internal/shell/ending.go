package shell

import (
	"fmt"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/replay"
)

// endingGrace keeps the last frantic presses of a game from starting another.
const endingGrace = 40

// ending is the time after game over, while the game shows its own last screen.
type ending struct {
	replay   *replay.Replay
	unsigned []placing
	age      int
}

func (p *play) finish(status engine.Status) {
	p.ending = &ending{replay: p.recorder.Replay()}
	p.record(p.ending.replay)
	p.ending.unsigned = p.enterScores(status)
	p.discardSave()
}

func (p *play) updateEnding() {
	e := p.ending
	p.frame, p.cues = input.Frame{}, engine.Cues{}
	p.run.Step(&p.frame, &p.cues)
	p.playEffects(&p.cues)
	if e.age++; e.age == endingGrace && len(e.unsigned) > 0 {
		p.beep("record")
	}
	accepted := p.in.Pressed(input.A) || p.in.Pointer.Clicked
	switch {
	case e.age < endingGrace || p.closeOnBack():
	case accepted && len(e.unsigned) > 0:
		p.beep("choose")
		p.push(p.newInitials(e.unsigned))
		e.unsigned = nil
	case accepted || p.in.Pressed(input.Start) || !p.run.Status().Over:
		// Some originals begin again by themselves, and that is a new run too.
		p.restart(p.launch)
	}
}

func (p *play) drawEnding(c *gfx.Canvas) {
	e := p.ending
	if e.age < endingGrace {
		return
	}
	if c.Panel() {
		c.Fill(0, c.H-engine.PanelEndingMargin, c.W, engine.PanelEndingMargin, gfx.Black)
		text := "A RETRY  B MENU"
		if len(e.unsigned) > 0 && e.age/90%2 == 0 {
			text = "★ RECORD ★"
		} else if len(e.unsigned) > 0 {
			text = "A SIGN  B MENU"
		}
		c.Print(gfx.Tiny.Pen(gfx.Amber4).Centered(), c.W/2, c.H-engine.PanelEndingMargin+1, text)
		return
	}
	top := c.H - engine.EndingMargin
	c.Fill(0, top, c.W, engine.EndingMargin, gfx.Slate0)
	c.Fill(0, top, c.W, 1, p.run.Entry.Accent.FromTop(2))
	if len(e.unsigned) == 0 {
		drawHints(c, p.hint(input.A, "Play again"), p.hint(input.Select, "Rewind"), p.hint(input.B, "Menu"))
		return
	}
	place := p.Store.Records().Boards[p.board()].Place(e.unsigned[0].id) + 1
	sign := fmt.Sprintf("Sign high score #%d", place)
	drawHints(c, p.hint(input.A, sign), p.hint(input.Start, "Play again"), p.hint(input.B, "Menu"))
}
