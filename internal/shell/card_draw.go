package shell

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
)

var (
	cardWindow = image.Rect(8, 58, 168, 182)
	cardRows   = gfx.Box(11, 61, 153, 9*screenRow)
	cardAbout  = image.Rect(173, 58, 312, 182)
	cardGoals  = image.Rect(8, 187, 312, 217)
)

func (c *card) draw(canvas *gfx.Canvas) {
	if canvas.Panel() {
		c.drawOnPanel(canvas)
		return
	}
	accent := c.entry.Accent
	c.drawScenery(canvas, accent)
	canvas.DrawCentered(c.entry.Logo(), canvas.W/2, 31)
	drawWindow(canvas, cardWindow, accent)
	c.list.draw(c.Shell, canvas, image.Rectangle{}, accent)
	c.drawAbout(canvas)
	c.drawGoals(canvas)
	c.drawListHints(canvas, c.current())
}

func (c *card) drawOnPanel(canvas *gfx.Canvas) {
	const banner = 15
	area := image.Rect(0, banner, canvas.W, canvas.H)
	if canvas.H >= 3*banner {
		canvas.DrawCentered(c.entry.PanelLogo(), canvas.W/2, banner/2)
	} else {
		area = c.drawHeading(canvas, c.entry.Title, c.entry.Accent)
	}
	var keys []string
	for _, control := range c.mode.Controls {
		keys = append(keys, control.Buttons+" "+control.Does)
	}
	area = drawPanelFooter(canvas, area, cmp.Or(c.current().help, strings.Join(keys, "   ")), c.tick-c.movedAt)
	c.list.draw(c.Shell, canvas, area, c.entry.Accent)
}

// drawAbout describes the mode or the current row, above the controls.
func (c *card) drawAbout(canvas *gfx.Canvas) {
	const pitch = 12
	drawWindow(canvas, cardAbout, c.entry.Accent)
	area := cardAbout.Inset(6)
	hints := c.controlHints()
	if players := c.next.plan.Players; players > 1 && !c.mode.InTurn(c.next.plan.Options) && c.current().label == "Players" {
		hints = c.seatHints(players)
	}
	top := area.Max.Y - len(hints)*pitch + 4
	canvas.Fill(area.Min.X, top-6, area.Dx(), 1, gfx.Slate2)
	for i, h := range hints {
		y := top + i*pitch
		x := max(drawKey(canvas, area.Min.X, y, h.key), area.Min.X+20)
		drawMarquee(canvas, gfx.Text.Pen(gfx.Slate7), image.Rect(x, y, area.Max.X+3, y+pitch), h.does, c.tick)
	}
	area.Max.Y = top - 7
	drawParagraph(canvas, gfx.Text.Pen(gfx.Slate6), area, cmp.Or(c.current().help, c.mode.Blurb))
}

// controlHints are the mode's controls, on the device that player 1 is holding.
func (c *card) controlHints() (hints []hint) {
	for _, control := range c.mode.Controls {
		hints = append(hints, c.controlHint(control))
	}
	return append(hints, c.hint(input.Select, "Hold to rewind"))
}

func (s *Shell) controlHint(control engine.Control) hint {
	keys := strings.Fields(control.Buttons)
	for i, key := range keys {
		if action, ok := map[string]input.Buttons{"A": input.A, "B": input.B}[key]; ok {
			keys[i] = cmp.Or(s.mapper.Label(0, action), key)
		}
	}
	return hint{strings.Join(keys, " "), control.Does}
}

func (s *Shell) seatHints(players int) (hints []hint) {
	for seat := range players {
		hints = append(hints, hint{fmt.Sprint("P", seat+1), cmp.Or(s.mapper.SeatName(seat), "Move to join")})
	}
	return hints
}

// drawGoals shows the three goals, and spells out one after another.
func (c *card) drawGoals(canvas *gfx.Canvas) {
	const turn = 4 * engine.TicksPerSecond
	drawWindow(canvas, cardGoals, c.entry.Accent)
	met, spelled := c.Store.Records().Goals[c.entry.Name], (c.tick-c.changedAt)/turn%len(c.entry.Goals)
	for i, goal := range c.entry.Goals {
		x := cardGoals.Min.X + cardGoals.Dx()*(2*i+1)/6 - (gfx.Text.Width(goal.Title)+10)/2
		pen := gfx.Text.Pen(gfx.Slate5)
		if i == spelled {
			pen = pen.In(gfx.White)
			canvas.Print(gfx.Text.Pen(c.entry.Accent.FromTop(1)).Centered(), canvas.W/2, cardGoals.Min.Y+17, goal.Task)
		}
		canvas.Print(pen.In(starColor(met, i)), x, cardGoals.Min.Y+5, "★")
		canvas.Print(pen, x+10, cardGoals.Min.Y+5, goal.Title)
	}
}

// openGuide lists the goals and the controls, for those whose panel has no room on the card.
func (c *card) openGuide() {
	guide := c.newPage(c.entry.Title, func() (rows []row) {
		for i, goal := range c.entry.Goals {
			r := row{label: "★ " + goal.Title, help: goal.Task}
			if c.Store.Records().Goals[c.entry.Name]&(1<<i) != 0 {
				r.value = "✓"
			}
			rows = append(rows, r)
		}
		for _, h := range append(c.controlHints(), c.hint(input.Start, "Pause")) {
			rows = append(rows, row{label: h.does, value: h.key})
		}
		return rows
	})
	guide.accent = c.entry.Accent
	c.push(guide)
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// clock spells a number of ticks as minutes and seconds.
func clock(ticks int) string {
	seconds := ticks / engine.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
