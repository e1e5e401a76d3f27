package gfx

import (
	"image"

	"scanline/engine/fixed"
)

// Layout places the 320x240 field, and a HUD, on a canvas. On the screen the
// field is everything and HUD is empty, for the game draws its own over it.
type Layout struct {
	Field, HUD image.Rectangle
}

const (
	tinyLine   = 6  // rows that a line of the Tiny font takes
	narrowHUD  = 20 // columns for five Tiny digits
	usualField = 64 // columns of field worth stretching to on a low panel
)

// Layout shares out the canvas. A 64x64 panel has 16 rows of HUD above a 64x48
// field. Wider ones have the HUD on the right: 43x64 on 128x64, 64x32 on
// 128x32 and 20x32 on 64x32.
func (c *Canvas) Layout() Layout {
	if !c.Panel() {
		return Layout{Field: c.Bounds()}
	}
	if h := c.W * Height / Width; c.H-h >= tinyLine {
		return Layout{Field: Box(0, c.H-h, c.W, h), HUD: Box(0, 0, c.W, c.H-h)}
	}
	w := min(max(c.H*Width/Height, usualField), max(c.W-narrowHUD, c.W/2))
	return Layout{Field: Box(0, 0, w, c.H), HUD: Box(w, 0, c.W-w, c.H)}
}

// X returns the canvas column that holds a column of the field.
func (l Layout) X(x int) int { return l.Field.Min.X + floorDiv(x*l.Field.Dx(), Width) }

// Y returns the canvas row that holds a row of the field.
func (l Layout) Y(y int) int { return l.Field.Min.Y + floorDiv(y*l.Field.Dy(), Height) }

// At returns the canvas pixel that holds a point of the field.
func (l Layout) At(p fixed.Vec) (x, y int) { return l.X(p.X.Floor()), l.Y(p.Y.Floor()) }

// Len scales a length along the field's width, to no less than one pixel.
func (l Layout) Len(n int) int { return max(1, (n*l.Field.Dx()+Width/2)/Width) }

// Box returns the pixels of a box in the field: at least one, and with no gap
// between boxes that touch.
func (l Layout) Box(x, y, w, h int) image.Rectangle {
	left, top := l.X(x), l.Y(y)
	return Box(left, top, max(1, l.X(x+w)-left), max(1, l.Y(y+h)-top))
}

func floorDiv(n, divisor int) int { return (n - fixed.Wrap(n, divisor)) / divisor }
