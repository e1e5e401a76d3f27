package shell

import (
	"image"

	"scanline/engine/gfx"
	"scanline/engine/input"
)

var (
	pageWindow = image.Rect(36, 36, 284, 214)
	pageRows   = gfx.Box(40, 40, 240, 10*screenRow)
	pageHelp   = image.Rect(45, 178, 275, 210)
)

// page is a screen that is just a list, with the current row's help below it.
type page struct {
	*Shell
	list
	title    string
	accent   gfx.Ramp
	makeRows func() []row
}

func (s *Shell) newPage(title string, makeRows func() []row) *page {
	p := &page{Shell: s, title: title, accent: houseAccent, makeRows: makeRows}
	p.list = list{area: pageRows, movedAt: s.tick}
	p.setRows(makeRows())
	return p
}

func (p *page) update() {
	if !p.closeOnBack() {
		p.list.update(p.Shell, p.makeRows)
	}
}

// closeOnBack closes the top screen if the player asks to go back.
func (s *Shell) closeOnBack() bool {
	if !s.in.back() {
		return false
	}
	s.beep("back")
	s.pop()
	return true
}

func (p *page) draw(c *gfx.Canvas) {
	p.drawScenery(c, p.accent)
	area := p.drawHeading(c, p.title, p.accent)
	help := p.current().help
	if c.Panel() {
		p.list.draw(p.Shell, c, drawPanelFooter(c, area, help, p.tick-p.movedAt), p.accent)
		return
	}
	drawWindow(c, pageWindow, p.accent)
	p.list.draw(p.Shell, c, area, p.accent)
	c.Fill(pageHelp.Min.X, pageHelp.Min.Y-5, pageHelp.Dx(), 1, gfx.Slate2)
	drawParagraph(c, gfx.Text.Pen(gfx.Slate5), pageHelp, help)
	p.drawListHints(c, p.current())
}

// drawListHints says what can be done with a row.
func (s *Shell) drawListHints(c *gfx.Canvas, r row) {
	var hints []hint
	if r.adjust != nil {
		hints = append(hints, hint{"←→", "Change"})
	}
	if r.choose != nil {
		hints = append(hints, s.hint(input.A, "Choose"))
	}
	drawHints(c, append(hints, s.hint(input.B, "Back"))...)
}

// drawPanelFooter scrolls text along the foot of an area, and returns the rest of it.
func drawPanelFooter(c *gfx.Canvas, area image.Rectangle, text string, age int) image.Rectangle {
	if text == "" || area.Dy() < 3*panelRow {
		return area
	}
	area.Max.Y -= panelRow
	drawMarquee(c, gfx.Tiny.Pen(gfx.Teal2), gfx.Box(area.Min.X+1, area.Max.Y+1, area.Dx()-2, panelRow), text, age)
	return area
}
