package shell

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
)

// Room beside a value for ◀ and ▶, in pixels.
const (
	screenArrow = 7
	panelArrow  = 4
)

const rowPadding = 5

// valueBox returns where a row's value lies at 320x240, but for its y.
func (l *list) valueBox(r row) image.Rectangle {
	right := l.area.Max.X - rowPadding
	room := l.area.Dx() - 3*rowPadding - min(gfx.Text.Width(r.label), l.area.Dx()/2)
	if r.adjust != nil {
		right, room = right-screenArrow, room-2*screenArrow
	}
	return image.Rect(right-min(gfx.Text.Width(r.value), room), 0, right, screenRow)
}

func (l *list) valueMiddle(r row) int { return l.valueBox(r).Min.X + l.valueBox(r).Dx()/2 }

// draw paints the rows in their area or, on a panel, in panelArea.
func (l *list) draw(s *Shell, c *gfx.Canvas, panelArea image.Rectangle, accent gfx.Ramp) {
	if c.Panel() {
		l.drawOnPanel(s, c, panelArea, accent)
		return
	}
	shown := min(l.visibleRows(), len(l.rows))
	for i := range shown {
		l.drawRow(s, c, l.first+i, l.area.Min.Y+i*screenRow, accent)
	}
	if shown < len(l.rows) {
		h := shown * screenRow
		thumb := max(4, h*shown/len(l.rows))
		c.Fill(l.area.Max.X+1, l.area.Min.Y, 1, h, gfx.Slate2)
		c.Fill(l.area.Max.X+1, l.area.Min.Y+(h-thumb)*l.first/(len(l.rows)-shown), 1, thumb, accent.FromTop(1))
	}
}

func (l *list) drawRow(s *Shell, c *gfx.Canvas, i, y int, accent gfx.Ramp) {
	r, age := l.rows[i], 0
	label, value := gfx.Text.Pen(gfx.Slate6), gfx.Text.Pen(accent.FromTop(1))
	if i == l.cursor {
		drawHighlight(c, gfx.Box(l.area.Min.X, y, l.area.Dx(), screenRow), accent)
		label, value, age = label.In(gfx.White).Shadowed(), value.In(gfx.Amber5).Shadowed(), s.tick-l.movedAt
	}
	y += 3
	box := l.valueBox(r).Add(image.Pt(0, y))
	drawMarquee(c, value, box, r.value, age)
	labelEnd := box.Min.X - 2
	if r.adjust != nil {
		labelEnd -= screenArrow
		arrows := value.In(gfx.Slate3)
		if i == l.cursor {
			arrows = value
		}
		c.Print(arrows, box.Min.X-screenArrow, y, "◀")
		c.Print(arrows.Right(), box.Max.X+screenArrow, y, "▶")
	}
	drawMarquee(c, label, image.Rect(l.area.Min.X+rowPadding, y, labelEnd, y+screenRow), r.label, age)
}

// panelHeight gives a value a line of its own where it does not fit beside its label.
func (r row) panelHeight(width int) int {
	if r.value != "" && gfx.Tiny.Width(r.label)+gfx.Tiny.Width(r.value)+2*panelArrow+4 > width {
		return 2*panelRow - 1
	}
	return panelRow
}

// drawOnPanel scrolls by whole rows, so that the cursor's stays near the middle.
func (l *list) drawOnPanel(s *Shell, c *gfx.Canvas, area image.Rectangle, accent gfx.Ramp) {
	if len(l.rows) == 0 {
		return
	}
	height := func(i int) int { return l.rows[i].panelHeight(area.Dx()) }
	first, last, used := l.cursor, l.cursor, height(l.cursor)
	for grew := true; grew; {
		grew = false
		if last+1 < len(l.rows) && used+height(last+1) <= area.Dy() {
			last, used, grew = last+1, used+height(last+1), true
		}
		if first > 0 && used+height(first-1) <= area.Dy() {
			first, used, grew = first-1, used+height(first-1), true
		}
	}
	for i, y := first, area.Min.Y; i <= last; i, y = i+1, y+height(i) {
		l.drawPanelRow(s, c, i, gfx.Box(area.Min.X, y, area.Dx(), height(i)), accent)
	}
	if last-first+1 < len(l.rows) {
		const thumb = 4
		y := area.Min.Y + (area.Dy()-thumb)*l.cursor/(len(l.rows)-1)
		c.Fill(area.Max.X-1, y, 1, thumb, gfx.Slate5)
	}
}

func (l *list) drawPanelRow(s *Shell, c *gfx.Canvas, i int, box image.Rectangle, accent gfx.Ramp) {
	r, age := l.rows[i], 0
	label, value := gfx.Tiny.Pen(gfx.Slate5), gfx.Tiny.Pen(accent.FromTop(1))
	if i == l.cursor {
		c.FillRect(box, accent.Shade(1))
		label, value, age = label.In(gfx.White), value.In(gfx.Amber4), s.tick-l.movedAt
	}
	drawMarquee(c, label, box.Inset(1), r.label, age)

	margin, y := 2, box.Max.Y-panelRow+1
	if r.adjust != nil {
		margin = 1 + panelArrow
	}
	w := fixed.Clamp(gfx.Tiny.Width(r.value), 0, box.Dx()-2*margin)
	valueBox := gfx.Box(box.Max.X-margin-w, y, w, panelRow)
	drawMarquee(c, value, valueBox, r.value, age)
	if r.adjust != nil && i == l.cursor {
		c.Print(label, valueBox.Min.X-panelArrow, y, "◀")
		c.Print(label.Right(), valueBox.Max.X+panelArrow, y, "▶")
	}
}
