package gfx

import (
	"image"
	"math"
	"slices"

	"scanline/engine/fixed"
)

// Frame draws the one-pixel border just inside a box.
func (c *Canvas) Frame(x, y, w, h int, color Color) { c.Bevel(x, y, w, h, color, color) }

// Bevel is a Frame lit from the top left.
func (c *Canvas) Bevel(x, y, w, h int, light, dark Color) {
	c.Fill(x, y+h-1, w, 1, dark)
	c.Fill(x+w-1, y, 1, h, dark)
	c.Fill(x, y, w-1, 1, light)
	c.Fill(x, y, 1, h-1, light)
}

// Rounded fills a box but for its four corner pixels.
func (c *Canvas) Rounded(x, y, w, h int, color Color) {
	c.Fill(x+1, y, w-2, 1, color)
	c.Fill(x, y+1, w, h-2, color)
	c.Fill(x+1, y+h-1, w-2, 1, color)
}

// Bands fills a box with colours from top to bottom. Where two meet they
// interleave in whole lines, which looks blended and costs a mirror nothing.
func (c *Canvas) Bands(x, y, w, h int, colors ...Color) {
	for row := range h {
		nudged := row + [4]int{0, 2, -1, 3}[row%4] - 1
		c.Fill(x, y+row, w, 1, colors[fixed.Clamp(nudged*len(colors)/h, 0, len(colors)-1)])
	}
}

// BlindTicks is how long a Blind takes to open.
const BlindTicks = 16

// Blind uncovers a new scene on the screen, a row of each slat a tick. That
// also spreads the scene over several frames of a display's link.
func (c *Canvas) Blind(age int) {
	for y := age; age < BlindTicks && !c.Panel() && y < c.H; y += BlindTicks {
		c.Fill(0, y, c.W, BlindTicks-age, Black)
	}
}

// Line draws from one pixel to another, both included.
func (c *Canvas) Line(x0, y0, x1, y1 int, color Color) {
	dx, dy := fixed.Abs(x1-x0), -fixed.Abs(y1-y0)
	stepX, stepY := fixed.Sign(x1-x0), fixed.Sign(y1-y0)
	for drift := dx + dy; ; {
		c.Set(x0, y0, color)
		if x0 == x1 && y0 == y1 {
			return
		}
		twice := 2 * drift
		if twice >= dy {
			drift, x0 = drift+dy, x0+stepX
		}
		if twice <= dx {
			drift, y0 = drift+dx, y0+stepY
		}
	}
}

// halfChord returns how far a disc reaches sideways, dy rows from its centre,
// or -1 past its end. The extra half pixel of radius rounds off the poles.
func halfChord(radius, dy int) int {
	if fixed.Abs(dy) > radius {
		return -1
	}
	return int(math.Sqrt(float64(radius*radius + radius*4/5 - dy*dy)))
}

// Disc fills a circle that is 2*radius+1 pixels across.
func (c *Canvas) Disc(x, y, radius int, color Color) {
	for dy := -radius; dy <= radius; dy++ {
		reach := halfChord(radius, dy)
		c.Fill(x-reach, y+dy, 2*reach+1, 1, color)
	}
}

// ShadeDisc tints the pixels that Disc would fill.
func (c *Canvas) ShadeDisc(x, y, radius int, tint *Tint) {
	for dy := -radius; dy <= radius; dy++ {
		reach := halfChord(radius, dy)
		c.Shade(x-reach, y+dy, 2*reach+1, 1, tint)
	}
}

// Circle draws the rim of a Disc.
func (c *Canvas) Circle(x, y, radius int, color Color) {
	for dy := -radius; dy <= radius; dy++ {
		reach := halfChord(radius, dy)
		run := max(1, reach-halfChord(radius, fixed.Abs(dy)+1))
		c.Fill(x-reach, y+dy, run, 1, color)
		c.Fill(x+reach-run+1, y+dy, run, 1, color)
	}
}

// Polygon fills the pixels whose centres are inside the corners.
func (c *Canvas) Polygon(color Color, corners ...image.Point) {
	Spans(corners, func(x, y, w int) { c.Fill(x, y, w, 1, color) })
}

// Spans calls visit with each run of pixels inside a polygon, for fills with a texture.
func Spans(corners []image.Point, visit func(x, y, w int)) {
	top, bottom := math.MaxInt, math.MinInt
	for _, p := range corners {
		top, bottom = min(top, p.Y), max(bottom, p.Y)
	}
	var room [32]int
	for y := top; y < bottom; y++ {
		crossings := room[:0]
		for i, a := range corners {
			if b := corners[(i+1)%len(corners)]; (a.Y <= y) != (b.Y <= y) {
				along := fixed.Ratio((2*(y-a.Y)+1)*(b.X-a.X), 2*(b.Y-a.Y))
				crossings = append(crossings, a.X+along.Round())
			}
		}
		slices.Sort(crossings)
		for ; len(crossings) >= 2; crossings = crossings[2:] {
			visit(crossings[0], y, crossings[1]-crossings[0])
		}
	}
}
