package classic

import (
	"image"

	"scanline/engine/gfx"
	"scanline/games/golf/course"
)

// screen draws the 128x100 field: doubled on the full screen, and shrunk to fit on a panel.
type screen struct {
	*gfx.Canvas
	field image.Rectangle // where the part above the text goes
	text  image.Rectangle
	pixel int // canvas pixels to one of the field's
}

func newScreen(c *gfx.Canvas) screen {
	if !c.Panel() {
		const left, top = (gfx.Width - 2*fieldWidth) / 2, (gfx.Height - 2*fieldHeight) / 2
		field := gfx.Box(left, top, 2*fieldWidth, 2*courseHeight)
		return screen{c, field, gfx.Box(left, field.Max.Y, field.Dx(), 2*(fieldHeight-courseHeight)), 2}
	}
	layout := c.Layout()
	if layout.HUD.Dx() == c.W { // the originals' text is along the bottom
		rows := c.W * courseHeight / fieldWidth
		return screen{c, gfx.Box(0, 0, c.W, rows), gfx.Box(0, rows, c.W, c.H-rows), 1}
	}
	return screen{c, layout.Field, layout.HUD, 1}
}

func (s screen) pen() gfx.Pen { return gfx.Tiny.Pen(gfx.White).Scaled(s.pixel) }

func (s screen) place(p image.Point) image.Point {
	return s.field.Min.Add(image.Pt(p.X*s.field.Dx()/fieldWidth, p.Y*s.field.Dy()/courseHeight))
}

// box lights the field's pixels from one corner to another.
func (s screen) box(from, to image.Point, color gfx.Color) {
	area := image.Rectangle{s.place(from), s.place(to)}.Canon()
	s.Fill(area.Min.X, area.Min.Y, area.Dx()+s.pixel, area.Dy()+s.pixel, color)
}

func (s screen) plot(p image.Point) { s.box(p, p, gfx.White) }

// accent is white, as everything was, except on a panel, whose single LEDs need colour to tell them apart.
func (s screen) accent(color gfx.Color) gfx.Color {
	if s.Panel() {
		return color
	}
	return gfx.White
}

func (s screen) walls(walls []course.Wall) {
	for _, wall := range walls {
		s.box(image.Pt(wall.A.Round()), image.Pt(wall.B.Round()), gfx.White)
	}
}

// captions writes the hole, its par and the shot: in a row if they fit, and otherwise stacked.
func (s screen) captions(hole, par, shot int) {
	x, y := s.text.Min.X+1, s.text.Min.Y+1
	switch {
	case !s.Panel():
		s.Printf(s.pen(), x+7, y+7, "HOLE %d", hole)
		s.Printf(s.pen().Centered(), s.W/2, y+7, "PAR %d", par)
		s.Printf(s.pen().Right(), s.text.Max.X-8, y+7, "SHOT %d", shot)
	case s.text.Dx() == s.W:
		s.Printf(s.pen(), x, y, "HOLE %d", hole)
		s.Printf(s.pen().Right(), s.W, y, "PAR %d", par)
		s.Printf(s.pen(), x, y+gfx.Tiny.LineHeight, "SHOT %d", shot)
	default:
		s.Printf(s.pen(), x, y, "H %d", hole)
		s.Printf(s.pen(), x, y+gfx.Tiny.LineHeight, "PAR%d", par)
		s.Printf(s.pen(), x, y+2*gfx.Tiny.LineHeight, "S %d", shot)
	}
}

// meter draws a bar that is filled level parts in full.
func (s screen) meter(level, full int) {
	const height = 5
	area := gfx.Box(s.text.Min.X+1, s.text.Max.Y-height, s.text.Dx()-2, height)
	if !s.Panel() {
		area = gfx.Box(s.W/2-66, s.field.Max.Y-4, 132, 8)
	}
	s.FillRect(area, gfx.White)
	inside := area.Inset(s.pixel)
	inside.Min.X += inside.Dx() * level / full
	s.FillRect(inside, gfx.Black)
}

// notice writes a line across the middle of the field, on black.
func (s screen) notice(text string) {
	w, h := (gfx.Tiny.Width(text)+4)*s.pixel, (gfx.Tiny.CapHeight+4)*s.pixel
	middle := s.field.Min.Add(s.field.Max).Div(2)
	s.Fill(middle.X-w/2, middle.Y-h/2, w, h, gfx.Black)
	s.Print(s.pen().Centered(), middle.X, middle.Y-h/2+2*s.pixel, text)
}
