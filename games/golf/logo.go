package golf

import (
	"image"

	"scanline/engine/gfx"
)

// logo spells GOLF with a dimpled ball for its O, on a green with a flag.
func logo() *gfx.Sprite {
	big := gfx.Style{
		Font: gfx.Bold, Scale: 4, Depth: 3, Side: gfx.Leaf1, Outline: gfx.Slate0,
		Face: []gfx.Color{gfx.Leaf6, gfx.Leaf6, gfx.Leaf5, gfx.Leaf5, gfx.Leaf4, gfx.Leaf3},
	}
	small := gfx.Style{
		Font: gfx.Bold, Scale: 2, Slant: 5, Depth: 2, Side: gfx.Amber1, Outline: gfx.Slate0,
		Face: []gfx.Color{gfx.Amber5, gfx.Amber4, gfx.Amber4, gfx.Amber3},
	}
	return gfx.PaintSprite(200, 48, func(c *gfx.Canvas) {
		c.Draw(gfx.Lettering("MINI", small), 0, 27)
		c.Draw(gfx.Lettering("G", big), 58, 10)
		c.Draw(gfx.Lettering("LF", big), 124, 10)
		c.Draw(logoBall(16), 89, 11)
		c.Draw(gfx.PaintSprite(24, 26, logoFlag).Outlined(gfx.Slate0), 31, 0)
	})
}

func logoFlag(c *gfx.Canvas) {
	c.Polygon(gfx.Ruby3, image.Pt(0, 7), image.Pt(20, 0), image.Pt(20, 15))
	c.Polygon(gfx.Ruby4, image.Pt(0, 7), image.Pt(20, 0), image.Pt(20, 6))
	c.Fill(20, 0, 1, 26, gfx.White)
	c.Fill(21, 0, 1, 26, gfx.Slate5)
}

func logoBall(radius int) *gfx.Sprite {
	side := 2*radius + 1
	shaded := gfx.PaintSprite(side, side, func(c *gfx.Canvas) {
		for i, shade := range []gfx.Color{gfx.Slate5, gfx.Slate6, gfx.Slate7, gfx.White} {
			inset := [...]int{0, 2, 4, 8}[i]
			c.Disc(radius-inset*2/3, radius-inset*2/3, radius-inset, shade)
		}
	})
	return gfx.NewSprite(side, side, func(x, y int) gfx.Color {
		color := shaded.At(x, y)
		if dimple := (x+y/5*3)%6 < 2 && y%5 > 2; dimple && color != gfx.Transparent {
			return gfx.Darker.Of(color)
		}
		return color
	}).Outlined(gfx.Slate0)
}

func panelLogo() *gfx.Sprite {
	style := gfx.Style{
		Font: gfx.Bold, Depth: 1, Side: gfx.Leaf2, Outline: gfx.Black,
		Face: []gfx.Color{gfx.Leaf6, gfx.Leaf5, gfx.Leaf5, gfx.Leaf4},
	}
	return gfx.PaintSprite(48, 14, func(c *gfx.Canvas) {
		c.Draw(gfx.Lettering("GOLF", style), 0, 3)
		c.Polygon(gfx.Ruby3, image.Pt(41, 0), image.Pt(48, 3), image.Pt(41, 6))
		c.Fill(40, 0, 1, 12, gfx.Slate7)
		c.Fill(35, 12, 11, 1, gfx.Leaf3)
		c.Fill(36, 10, 2, 2, gfx.White)
	})
}
