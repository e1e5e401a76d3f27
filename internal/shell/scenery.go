package shell

import (
	"sync"

	"scanline/engine/gfx"
	"scanline/engine/random"
)

const horizon = 168

// houseAccent colours the screens that belong to no game.
var houseAccent = gfx.Violet

var sunset = []gfx.Color{gfx.Amber5, gfx.Amber4, gfx.Amber4, gfx.Amber3, gfx.Ruby4, gfx.Pink3, gfx.Pink2}

// logo is lettering through which the gaps between a tube's lines show.
var logo = sync.OnceValue(func() *gfx.Sprite {
	letters := gfx.Lettering("SCANLINE", gfx.Style{
		Font: gfx.Bold, Scale: 3, Face: sunset, Slant: 4, Depth: 3, Side: gfx.Violet2, Outline: gfx.Black,
	})
	return gfx.NewSprite(letters.W, letters.H, func(x, y int) gfx.Color {
		color := letters.At(x, y)
		if color != gfx.Transparent && y > 11 && y < 25 && y%3 == 0 {
			return gfx.Darker.Of(gfx.Darker.Of(color))
		}
		return color
	})
})

var panelLogo = sync.OnceValue(func() *gfx.Sprite {
	return gfx.Lettering("SCANLINE", gfx.Style{Font: gfx.Bold, Face: sunset, Outline: gfx.Black})
})

// drawLogo centres the logo, and now and then runs a bright line down it.
func (s *Shell) drawLogo(c *gfx.Canvas, y int) {
	x := (c.W - logo().W) / 2
	c.Draw(logo(), x, y)
	c.Clip(gfx.Box(0, y+s.tick/2%120, c.W, 2))
	c.DrawTinted(logo(), x, y, gfx.Lighter)
	c.Reset()
}

// drawScenery paints the night behind the menus. A panel stays black.
func (s *Shell) drawScenery(c *gfx.Canvas, accent gfx.Ramp) {
	if c.Panel() {
		return
	}
	s.scenery.Draw(c, accent, func(c *gfx.Canvas) { paintScenery(c, accent) })
	const lines, ticksPerLine = 7, 48
	for i := range lines {
		near := i*ticksPerLine + s.tick%ticksPerLine
		y := near * near * (c.H - horizon) / (lines * ticksPerLine * lines * ticksPerLine)
		c.Fill(0, horizon+1+y, c.W, 1, gridColor(accent))
	}
}

var dusk = gfx.Towards(gfx.Slate0, 65)

func gridColor(accent gfx.Ramp) gfx.Color { return dusk.Of(accent.FromTop(3)) }

func paintScenery(c *gfx.Canvas, accent gfx.Ramp) {
	c.Bands(0, 0, c.W, horizon, gfx.Slate0, gfx.Slate0, gfx.Sky0, gfx.Sky0, gfx.Violet0, gfx.Violet1, gfx.Pink0)
	for star := range 70 {
		c.Set(random.At(star, 0)%c.W, random.At(star, 1)%(horizon-40), gfx.Slate.Shade(3+star%7/2))
	}
	paintRidge(c, 26, 30, gfx.Violet0, gfx.Violet2)
	paintRidge(c, 17, 14, gfx.Slate0, gfx.Violet1)
	c.Fill(0, horizon, c.W, c.H-horizon, gfx.Slate0)
	for i := -12; i <= 12; i++ {
		c.Line(c.W/2+i*14, horizon, c.W/2+i*56, c.H, gridColor(accent))
	}
	c.Fill(0, horizon, c.W, 1, accent.FromTop(2))
}

// paintRidge draws mountains with a peak or a pass every so many pixels.
func paintRidge(c *gfx.Canvas, spacing, tallest int, body, crest gfx.Color) {
	peak := func(n int) int { return n%2*tallest/2 + random.At(n, spacing)%(tallest/2) }
	for x := range c.W {
		n, along := x/spacing, x%spacing
		h := peak(n) + (peak(n+1)-peak(n))*along/spacing
		c.Fill(x, horizon-h, 1, h, body)
		c.Set(x, horizon-h, crest)
	}
}
