package gfx

import (
	"image"

	"scanline/engine/fixed"
)

// Sprite is a picture with Transparent holes. It does not change once made.
type Sprite struct {
	W, H int
	pix  []uint8
	runs []run
}

// run is an unbroken row of opaque pixels, so drawing is a copy for each.
type run struct{ x, y, w int16 }

// NewSprite asks at for each pixel.
func NewSprite(w, h int, at func(x, y int) Color) *Sprite {
	s := &Sprite{W: w, H: h, pix: make([]uint8, w*h)}
	for y := range h {
		before := Transparent
		for x := range w {
			color := at(x, y)
			s.pix[y*w+x] = uint8(color)
			if color != Transparent {
				if before == Transparent {
					s.runs = append(s.runs, run{x: int16(x), y: int16(y)})
				}
				s.runs[len(s.runs)-1].w++
			}
			before = color
		}
	}
	return s
}

// PaintSprite keeps what paint draws on a transparent canvas.
func PaintSprite(w, h int, paint func(*Canvas)) *Sprite {
	c := NewCanvas(w, h)
	c.Clear(Transparent)
	paint(c)
	c.Reset()
	return NewSprite(w, h, c.At)
}

// At returns a pixel, or Transparent outside the sprite.
func (s *Sprite) At(x, y int) Color {
	if !image.Pt(x, y).In(Box(0, 0, s.W, s.H)) {
		return Transparent
	}
	return Color(s.pix[y*s.W+x])
}

// Draw puts a sprite's top left corner at x, y.
func (c *Canvas) Draw(s *Sprite, x, y int) { c.DrawTinted(s, x, y, nil) }

// DrawCentered puts a sprite's middle at x, y.
func (c *Canvas) DrawCentered(s *Sprite, x, y int) { c.Draw(s, x-s.W/2, y-s.H/2) }

// DrawTinted is Draw with the sprite's colours replaced, unless tint is nil.
func (c *Canvas) DrawTinted(s *Sprite, x, y int, tint *Tint) {
	c.eachRun(s, x, y, func(to, from []uint8) {
		if tint == nil {
			copy(to, from)
			return
		}
		for i := range to {
			to[i] = uint8(tint[from[i]%Colors])
		}
	})
}

// DrawSolid draws a sprite's silhouette in one colour.
func (c *Canvas) DrawSolid(s *Sprite, x, y int, color Color) {
	c.eachRun(s, x, y, func(to, _ []uint8) { fill(to, color) })
}

// DrawShadow tints what lies under a sprite's silhouette.
func (c *Canvas) DrawShadow(s *Sprite, x, y int, tint *Tint) {
	c.eachRun(s, x, y, func(to, _ []uint8) {
		for i, index := range to {
			to[i] = uint8(tint[index%Colors])
		}
	})
}

// DrawRepeating tiles a sprite across the canvas, scrolled left by scroll pixels.
func (c *Canvas) DrawRepeating(s *Sprite, scroll, y int) {
	for x := -c.Origin.X - fixed.Wrap(scroll-c.Origin.X, s.W); x+c.Origin.X < c.W; x += s.W {
		c.Draw(s, x, y)
	}
}

func (c *Canvas) eachRun(s *Sprite, x, y int, visit func(to, from []uint8)) {
	area := c.visible(x, y, s.W, s.H)
	if area.Empty() {
		return
	}
	x, y = x+c.Origin.X, y+c.Origin.Y
	for _, r := range s.runs {
		row := y + int(r.y)
		left, right := max(x+int(r.x), area.Min.X), min(x+int(r.x+r.w), area.Max.X)
		if left < right && row >= area.Min.Y && row < area.Max.Y {
			visit(c.Pix[row*c.W+left:row*c.W+right], s.pix[int(r.y)*s.W+left-x:])
		}
	}
}
