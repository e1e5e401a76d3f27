package gfx

// Style is the look of a logo or a banner.
type Style struct {
	Font *Font
	// Scale enlarges the font smoothly, from 1 up.
	Scale int
	// Face runs from the top of the letters to their foot.
	Face []Color
	// Slant leans the letters by one pixel in so many rows, or not at all if zero.
	Slant int
	// Depth is how many pixels of Side show beneath the letters.
	Depth         int
	Side, Outline Color
}

// Lettering makes a sprite of text in a style.
func Lettering(text string, style Style) *Sprite {
	shape := letterShapes(text, style.Font, max(1, style.Scale))
	lean := func(y int) int {
		if style.Slant == 0 {
			return 0
		}
		return (shape.H - 1 - y) / style.Slant
	}
	face := NewSprite(shape.W+lean(0), shape.H, func(x, y int) Color {
		if shape.At(x-lean(y), y) == Transparent {
			return Transparent
		}
		return style.Face[y*len(style.Face)/shape.H]
	})
	if style.Scale > 1 {
		face = face.Lit()
	}
	return PaintSprite(face.W, face.H+style.Depth, func(c *Canvas) {
		for y := style.Depth; y > 0; y-- {
			c.DrawSolid(face, 0, y, style.Side)
		}
		c.Draw(face, 0, 0)
	}).Outlined(style.Outline)
}

// letterShapes enlarges text, turning its stairs into slopes and keeping its corners square.
func letterShapes(text string, font *Font, scale int) *Sprite {
	small := PaintSprite(font.Width(text), font.CapHeight, func(c *Canvas) { c.Print(font.Pen(White), 0, 0, text) })
	inked := func(x, y int) bool { return small.At(x, y) != Transparent }
	return NewSprite(small.W*scale, small.H*scale, func(x, y int) Color {
		cellX, cellY := x/scale, y/scale
		for _, d := range [][2]int{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			stair := inked(cellX+d[0], cellY) && inked(cellX, cellY+d[1]) &&
				!inked(cellX+d[0], cellY-d[1]) && !inked(cellX-d[0], cellY+d[1])
			if stair && d[0]*(2*(x%scale)+1-scale)+d[1]*(2*(y%scale)+1-scale) > 0 {
				return White
			}
		}
		return small.At(cellX, cellY)
	})
}
