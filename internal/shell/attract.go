package shell

import (
	"scanline/engine"
	"scanline/engine/gfx"
)

const (
	attractTurn = 24 * engine.TicksPerSecond
	// attractScores is the end of a turn, in which the game's best scores show.
	attractScores = 5 * engine.TicksPerSecond
)

// attract shows each game in turn on the whole screen, until someone comes.
type attract struct {
	*menu
	age  int
	best *scoreboard
}

func newAttract(m *menu) *attract { return &attract{menu: m} }

func (a *attract) update() {
	if a.in.Active {
		a.pop()
		return
	}
	shown := &a.previews[a.game].demo
	shown.update()
	switch a.age++; a.age {
	case attractTurn - attractScores:
		if best := a.newCard(a.entry()).scoreboard(); len(best.scores()) > 0 {
			a.best, a.changedAt = best, a.tick
		}
	case attractTurn:
		shown.restart()
		a.game, a.age, a.best, a.changedAt = a.neighbour(1), 0, nil, a.tick
	}
}

func (a *attract) draw(c *gfx.Canvas) {
	if a.best != nil {
		a.best.drawTable(c, -1)
		return
	}
	a.previews[a.game].draw(c)
	lit := a.age/45%2 == 0
	switch {
	case c.Panel() && a.age < 2*engine.TicksPerSecond:
		c.DrawCentered(a.entry().PanelLogo(), c.W/2, c.H/2)
	case c.Panel() && lit:
		c.Print(gfx.Tiny.Pen(gfx.White).Centered().Outlined(), c.W/2, c.H-panelRow, "PRESS START")
	case !c.Panel() && a.age < 3*engine.TicksPerSecond:
		c.DrawCentered(a.entry().Logo(), c.W/2, c.H/2)
	case !c.Panel() && lit:
		c.Print(gfx.Bold.Pen(gfx.White).Centered().Outlined(), c.W/2, 192, "PRESS START")
	}
}
