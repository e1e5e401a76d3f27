package mirror

import (
	"image"

	"scanline/engine/gfx"
)

// DrawTestCard paints a picture that shows up every wrong setting. Its bars are
// labelled with the colour that they should be, its arrow points up from the
// top left corner, its border lies on the outermost pixels, and its greys step
// evenly. A display too small for all of it keeps the parts that fit.
func DrawTestCard(c *gfx.Canvas) {
	pen, margin := gfx.Tiny.Pen(gfx.White), 2
	if !c.Panel() {
		pen, margin = gfx.Bold.Pen(gfx.White), gfx.SafeMargin
		c.Frame(margin-2, margin-2, c.W-2*margin+4, c.H-2*margin+4, gfx.Slate4)
		margin += 4
	}
	area, line := c.Bounds(), pen.Font.CapHeight+margin
	if area.Dy() < 2*line {
		drawBars(c, pen, area)
		c.Set(0, 0, gfx.White)
		return
	}
	c.Frame(0, 0, c.W, c.H, gfx.White)
	area = area.Inset(margin)

	heading := "↑TOP"
	if pen.Font.Width(heading) > area.Dx() {
		heading = "↑"
	}
	end := c.Print(pen.In(gfx.Yellow), area.Min.X, area.Min.Y, heading)
	if area.Max.X-end > pen.Font.Width("888×88") {
		c.Printf(pen.Right(), area.Max.X, area.Min.Y, "%d×%d", c.W, c.H)
	}
	area.Min.Y += line
	if third := area.Dy() / 3; third >= 4 {
		greys := gfx.Box(area.Min.X, area.Max.Y-third/2, area.Dx(), third/2)
		drawGreys(c, greys)
		area.Max.Y = greys.Min.Y - margin/2
		if area.Dy() >= 5*line {
			drawShapes(c, gfx.Box(area.Min.X, area.Max.Y-area.Dy()/2, area.Dx(), area.Dy()/2))
			area.Max.Y -= area.Dy()/2 + margin/2
		}
	}
	drawBars(c, pen, area)
}

// column returns one of count equal slices of an area.
func column(area image.Rectangle, i, count int) image.Rectangle {
	return image.Rect(area.Min.X+area.Dx()*i/count, area.Min.Y, area.Min.X+area.Dx()*(i+1)/count, area.Max.Y)
}

// drawBars labels in black and white, which no colour order can change.
func drawBars(c *gfx.Canvas, pen gfx.Pen, area image.Rectangle) {
	bars := [...]struct {
		name        string
		colour, ink gfx.Color
	}{{"RED", gfx.Red, gfx.White}, {"GREEN", gfx.Green, gfx.Black}, {"BLUE", gfx.Blue, gfx.White}}
	narrowest := area.Dx() / len(bars)
	for i, bar := range bars {
		box, label := column(area, i, len(bars)), bar.name
		c.FillRect(box, bar.colour)
		if pen.Font.Width("GREEN")+2 > narrowest {
			label = label[:1]
		}
		if pen.Font.Width(label) <= narrowest && pen.Font.CapHeight <= box.Dy() {
			x, y := box.Min.X+(box.Dx()-pen.Font.Width(label))/2, box.Min.Y+(box.Dy()-pen.Font.CapHeight)/2
			c.Print(pen.In(bar.ink), x, y, label)
		}
	}
}

func drawGreys(c *gfx.Canvas, area image.Rectangle) {
	for i := range gfx.Slate.Len() {
		c.FillRect(column(area, i, gfx.Slate.Len()), gfx.Slate.Shade(i))
	}
}

// drawShapes draws a circle and a slant, which break up if the size or the
// wiring is wrong, between the palette's ramps.
func drawShapes(c *gfx.Canvas, area image.Rectangle) {
	ramps := [...]gfx.Ramp{gfx.Ruby, gfx.Amber, gfx.Wood, gfx.Leaf, gfx.Teal, gfx.Sky, gfx.Violet, gfx.Pink}
	for i, ramp := range ramps {
		const perSide = len(ramps) / 2
		box := column(column(area, i/perSide*2, 3), i%perSide, perSide)
		for y := range box.Dy() {
			c.Fill(box.Min.X, box.Min.Y+y, box.Dx(), 1, ramp.FromTop(y*ramp.Len()/box.Dy()))
		}
	}
	middle := column(area, 1, 3)
	radius := (min(middle.Dx(), middle.Dy()) - 3) / 2
	x, y := (middle.Min.X+middle.Max.X)/2, (middle.Min.Y+middle.Max.Y)/2
	c.Circle(x, y, radius, gfx.White)
	c.Line(x-radius/2, y+radius/2, x+radius/2, y-radius/2, gfx.Yellow)
}
