package impact

import (
	"sync"

	assets "scanline/assets/impact"
	"scanline/engine/gfx"
)

var logo = sync.OnceValue(func() *gfx.Sprite {
	space := gfx.Lettering("SPACE", gfx.Style{
		Font: gfx.Bold, Scale: 2, Slant: 4, Depth: 2, Side: gfx.Sky1, Outline: gfx.Slate0,
		Face: []gfx.Color{gfx.Sky6, gfx.Sky6, gfx.Sky5, gfx.Sky3, gfx.Sky4, gfx.Sky5},
	})
	impact := gfx.Lettering("IMPACT", gfx.Style{
		Font: gfx.Bold, Scale: 3, Slant: 4, Depth: 3, Side: gfx.Ruby1, Outline: gfx.Slate0,
		Face: []gfx.Color{gfx.Amber5, gfx.Amber4, gfx.Amber4, gfx.Amber3, gfx.Amber2, gfx.Ruby3},
	})
	ship := assets.Sheet("ships").Sprite("ship")
	const indent = 7
	return gfx.PaintSprite(impact.W+indent, 48, func(c *gfx.Canvas) {
		// The ship flies out of the first word, on a trail of exhaust.
		trail, shipX := indent+space.W+2, c.W-ship.W
		c.Fill(trail+6, 8, shipX-trail-2, 3, gfx.Sky3)
		c.Fill(trail, 9, shipX-trail+4, 1, gfx.Sky6)
		c.Draw(ship, shipX, 9-ship.H/2)
		c.Draw(space, indent, 0)
		c.Draw(impact, 0, c.H-impact.H)
	})
})

var panelLogo = sync.OnceValue(func() *gfx.Sprite {
	return gfx.PaintSprite(gfx.Bold.Width("IMPACT"), 14, func(c *gfx.Canvas) {
		end := c.Print(gfx.Tiny.Pen(gfx.Sky5), 0, 0, "SPACE")
		c.Fill(end+2, 2, c.W-end-8, 1, gfx.Sky2)
		c.Draw(assets.Sheet("panel").Sprite("ship"), c.W-5, 1)
		c.Print(gfx.Bold.Pen(gfx.Amber4), 0, 6, "IMPACT")
		c.Clip(gfx.Box(0, 11, c.W, 3))
		c.Print(gfx.Bold.Pen(gfx.Amber2), 0, 6, "IMPACT")
	})
})
