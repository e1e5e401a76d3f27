// Package gfx draws indexed pictures in software. The same drawing code serves
// the 320x240 screen and an LED panel, through a Canvas that knows its size.
// Drawing never allocates, and ignores whatever falls outside the canvas.
package gfx

import "image"

// The size of the full screen, and of the field in which games are played.
const (
	Width  = 320
	Height = 240
)

// SafeMargin is how far text stays inside the screen, because TVs hide its edge.
const SafeMargin = 8

// Canvas is a picture of palette indices, row by row from the top.
type Canvas struct {
	W, H int
	Pix  []uint8
	// Origin is added to every coordinate drawn, for scrolling and shake.
	Origin image.Point
	// NoFlash and NoShake are the player's wishes, for drawing code to honour.
	NoFlash, NoShake bool

	clip image.Rectangle
}

// NewCanvas returns a black canvas.
func NewCanvas(w, h int) *Canvas {
	return &Canvas{W: w, H: h, Pix: make([]uint8, w*h), clip: image.Rect(0, 0, w, h)}
}

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, w, h int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}
}

// Panel reports whether the canvas is smaller than the screen, and so wants
// small sprites, the Tiny font and a black backdrop.
func (c *Canvas) Panel() bool { return c.W < Width || c.H < Height }

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() image.Rectangle { return Box(0, 0, c.W, c.H) }

// Clip confines drawing to an area, which Origin does not move, until Reset.
func (c *Canvas) Clip(area image.Rectangle) { c.clip = area.Intersect(c.Bounds()) }

// Reset undoes Clip and Origin.
func (c *Canvas) Reset() { c.clip, c.Origin = c.Bounds(), image.Point{} }

// visible returns the part of a box that may be drawn on, in places of Pix.
func (c *Canvas) visible(x, y, w, h int) image.Rectangle {
	return Box(x+c.Origin.X, y+c.Origin.Y, w, h).Intersect(c.clip)
}

func (c *Canvas) row(area image.Rectangle, y int) []uint8 {
	return c.Pix[y*c.W+area.Min.X : y*c.W+area.Max.X]
}

// At returns a pixel, or Black outside the canvas.
func (c *Canvas) At(x, y int) Color {
	if p := c.Origin.Add(image.Pt(x, y)); p.In(c.Bounds()) {
		return Color(c.Pix[p.Y*c.W+p.X])
	}
	return Black
}

// Set colours a pixel.
func (c *Canvas) Set(x, y int, color Color) {
	if p := c.Origin.Add(image.Pt(x, y)); p.In(c.clip) {
		c.Pix[p.Y*c.W+p.X] = uint8(color)
	}
}

// Clear fills all that Clip allows.
func (c *Canvas) Clear(color Color) { c.Fill(-c.Origin.X, -c.Origin.Y, c.W, c.H, color) }

// Fill colours a box.
func (c *Canvas) Fill(x, y, w, h int, color Color) {
	area := c.visible(x, y, w, h)
	if area.Empty() {
		return
	}
	first := c.row(area, area.Min.Y)
	fill(first, color)
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.row(area, y), first)
	}
}

// FillRect is Fill for a rectangle.
func (c *Canvas) FillRect(r image.Rectangle, color Color) {
	c.Fill(r.Min.X, r.Min.Y, r.Dx(), r.Dy(), color)
}

// fill doubles what it has done, since copy is far quicker than a loop.
func fill(row []uint8, color Color) {
	done := min(len(row), 16)
	for i := range done {
		row[i] = uint8(color)
	}
	for ; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// Shade tints what is already in a box.
func (c *Canvas) Shade(x, y, w, h int, tint *Tint) {
	area := c.visible(x, y, w, h)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(area, y)
		for i, index := range row {
			row[i] = uint8(tint[index%Colors])
		}
	}
}

// Blit copies all of another canvas to x, y.
func (c *Canvas) Blit(from *Canvas, x, y int) {
	area := c.visible(x, y, from.W, from.H)
	source := area.Min.Sub(c.Origin).Sub(image.Pt(x, y))
	for i := range area.Dy() {
		copy(c.row(area, area.Min.Y+i), from.Pix[(source.Y+i)*from.W+source.X:])
	}
}

// BlitPart copies an area, which lies within another canvas, to the same place on this one.
func (c *Canvas) BlitPart(from *Canvas, part image.Rectangle) {
	area := c.visible(part.Min.X, part.Min.Y, part.Dx(), part.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(c.row(area, y), from.row(area.Sub(c.Origin), y-c.Origin.Y))
	}
}

// BlitHalf draws another canvas at half its size, mixing each four pixels into one.
func (c *Canvas) BlitHalf(from *Canvas, x, y int) {
	mix := halfway()
	area := c.visible(x, y, from.W/2, from.H/2)
	source := area.Min.Sub(c.Origin).Sub(image.Pt(x, y)).Mul(2)
	for i := range area.Dy() {
		upper := from.Pix[(source.Y+2*i)*from.W+source.X:]
		lower := upper[from.W:]
		row := c.row(area, area.Min.Y+i)
		for j := range row {
			above := mix[upper[2*j]%Colors].Of(Color(upper[2*j+1]))
			below := mix[lower[2*j]%Colors].Of(Color(lower[2*j+1]))
			row[j] = uint8(mix[above%Colors].Of(below))
		}
	}
}

// BlitScaled draws another canvas with each pixel as a square of side scale.
func (c *Canvas) BlitScaled(from *Canvas, x, y, scale int) {
	for i, index := range from.Pix {
		c.Fill(x+i%from.W*scale, y+i/from.W*scale, scale, scale, Color(index))
	}
}
