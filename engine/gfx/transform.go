package gfx

import "scanline/engine/fixed"

// These make a new sprite, so they belong in loading and not in drawing.

// FlippedX returns the sprite facing the other way.
func (s *Sprite) FlippedX() *Sprite {
	return NewSprite(s.W, s.H, func(x, y int) Color { return s.At(s.W-1-x, y) })
}

// FlippedY returns the sprite upside down.
func (s *Sprite) FlippedY() *Sprite {
	return NewSprite(s.W, s.H, func(x, y int) Color { return s.At(x, s.H-1-y) })
}

// MirroredX completes a left half, whose last column is the axis.
func (s *Sprite) MirroredX() *Sprite {
	return NewSprite(2*s.W-1, s.H, func(x, y int) Color { return s.At(min(x, 2*s.W-2-x), y) })
}

// MirroredY completes a top half, whose last row is the axis.
func (s *Sprite) MirroredY() *Sprite {
	return NewSprite(s.W, 2*s.H-1, func(x, y int) Color { return s.At(x, min(y, 2*s.H-2-y)) })
}

// Tinted returns the sprite with its colours replaced.
func (s *Sprite) Tinted(tint *Tint) *Sprite {
	return PaintSprite(s.W, s.H, func(c *Canvas) { c.DrawTinted(s, 0, 0, tint) })
}

// Outlined adds a border of one pixel all round.
func (s *Sprite) Outlined(color Color) *Sprite {
	return PaintSprite(s.W+2, s.H+2, func(c *Canvas) {
		for _, side := range [][2]int{{1, 0}, {0, 1}, {2, 1}, {1, 2}} {
			c.DrawSolid(s, side[0], side[1], color)
		}
		c.Draw(s, 1, 1)
	})
}

// Lit brightens the top edge of the silhouette and darkens its bottom edge.
func (s *Sprite) Lit() *Sprite {
	return NewSprite(s.W, s.H, func(x, y int) Color {
		color := s.At(x, y)
		switch Transparent {
		case color:
			return color
		case s.At(x, y-1):
			return Lighter.Of(color)
		case s.At(x, y+1):
			return Darker.Of(color)
		}
		return color
	})
}

// Doubled returns the sprite at twice the size, with its diagonals kept
// smooth: where two sides of a corner agree, the corner takes their colour.
func (s *Sprite) Doubled() *Sprite {
	return NewSprite(2*s.W, 2*s.H, func(x, y int) Color {
		dx, dy := x%2*2-1, y%2*2-1
		x, y = x/2, y/2
		beside, over := s.At(x+dx, y), s.At(x, y+dy)
		if beside == over && beside != s.At(x, y-dy) && over != s.At(x-dx, y) {
			return beside
		}
		return s.At(x, y)
	})
}

// Resized returns the sprite stretched to w by h, by nearest pixel.
func (s *Sprite) Resized(w, h int) *Sprite {
	return NewSprite(w, h, func(x, y int) Color { return s.At((2*x+1)*s.W/(2*w), (2*y+1)*s.H/(2*h)) })
}

// Rotated turns the sprite clockwise about its middle, within the same size.
func (s *Sprite) Rotated(angle fixed.Angle) *Sprite {
	middle := fixed.Pt(s.W-1, s.H-1).Scale(fixed.Half)
	return NewSprite(s.W, s.H, func(x, y int) Color {
		return s.At(fixed.Pt(x, y).Sub(middle).Rotate(-angle).Add(middle).Round())
	})
}
