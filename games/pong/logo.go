package pong

import "scanline/engine/gfx"

// logo sets the name between a red bat and a blue one, red turning to blue.
func logo() *gfx.Sprite {
	const w, h, batW, batH = 184, 44, 8, 30
	half := func(text string, ramp gfx.Ramp) *gfx.Sprite {
		return gfx.Lettering(text, gfx.Style{
			Font: gfx.Bold, Scale: 4, Slant: 6, Depth: 4, Side: ramp.Shade(1), Outline: gfx.Slate0,
			Face: []gfx.Color{gfx.White, ramp.FromTop(0), ramp.FromTop(1), ramp.FromTop(1), ramp.FromTop(3), ramp.FromTop(2), ramp.FromTop(2), ramp.FromTop(1)},
		})
	}
	red, blue := half("PO", gfx.Ruby), half("NG", gfx.Sky)
	bat := func(c *gfx.Canvas, x, y int, ramp gfx.Ramp) {
		c.Rounded(x, y, batW, batH, gfx.Slate0)
		c.Rounded(x+1, y+1, batW-2, batH-2, ramp.Shade(3))
		c.Fill(x+2, y+2, 1, batH-4, ramp.Shade(5))
		c.Fill(x+batW-2, y+2, 1, batH-4, ramp.Shade(2))
	}
	return gfx.PaintSprite(w, h, func(c *gfx.Canvas) {
		bat(c, 0, h-batH, gfx.Ruby)
		bat(c, w-batW, 0, gfx.Sky)
		for i, length := range []int{10, 16, 12, 7} {
			c.Fill(28-i-length, 11+6*i, length, 2, gfx.Ruby.Shade(length/4))
		}
		c.Draw(red, w/2-red.W+1, 3)
		c.Draw(blue, w/2-3, 3)
		for i, color := range []gfx.Color{gfx.Sky2, gfx.Sky4, gfx.Sky6} {
			c.Disc(w-25+3*i, 36-7*i, 1+i, color)
		}
		c.Disc(w-15, 13, 5, gfx.Slate0)
		c.Disc(w-15, 13, 4, gfx.White)
	})
}

func panelLogo() *gfx.Sprite {
	const w, h = 52, 12
	half := func(text string, ramp gfx.Ramp) *gfx.Sprite {
		face := []gfx.Color{ramp.Shade(5), ramp.Shade(4), ramp.Shade(3), ramp.Shade(3)}
		return gfx.Lettering(text, gfx.Style{Font: gfx.Bold, Scale: 1, Face: face, Outline: gfx.Black})
	}
	red, blue := half("PO", gfx.Ruby), half("NG", gfx.Sky)
	return gfx.PaintSprite(w, h, func(c *gfx.Canvas) {
		c.Draw(red, w/2-red.W, 1)
		c.Draw(blue, w/2-1, 1)
		c.Fill(0, 4, 2, 8, gfx.Ruby3)
		c.Fill(w-2, 0, 2, 8, gfx.Sky4)
		c.Fill(w-6, 3, 2, 2, gfx.White)
	})
}
