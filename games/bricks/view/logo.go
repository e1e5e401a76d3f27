package view

import (
	"scanline/engine/gfx"
)

// courses are the colours of the logo's rows of bricks.
var courses = [...]gfx.Ramp{gfx.Ruby, {Darkest: gfx.Amber0, Lightest: gfx.Amber4}, {Darkest: gfx.Amber2, Lightest: gfx.Amber5}, gfx.Leaf, gfx.Sky}

// Logo is the game's name built of bricks, with a ball glancing off it.
func Logo() *gfx.Sprite {
	const text, width, course, brick, depth = "BRICKS", 164, 6, 13, 4
	shape := gfx.PaintSprite(gfx.Bold.Width(text), gfx.Bold.CapHeight, func(c *gfx.Canvas) {
		c.Print(gfx.Bold.Pen(gfx.White), 0, 0, text)
	}).Doubled().Doubled().Resized(width, len(courses)*course)
	face := gfx.NewSprite(shape.W, shape.H, func(x, y int) gfx.Color {
		ramp, along := courses[y/course], (x+y/course%2*brick/2)%brick
		switch {
		case shape.At(x, y) == gfx.Transparent:
			return gfx.Transparent
		case y%course == course-1 || along == 0:
			return ramp.Shade(1)
		case y%course == 0 || along == 1:
			return ramp.FromTop(0)
		}
		return ramp.FromTop(1 + y%course/3)
	})
	letters := gfx.PaintSprite(face.W+depth/2, face.H+depth, func(c *gfx.Canvas) {
		for step := depth; step > 0; step-- {
			c.DrawSolid(face, step/2, step, gfx.Violet1)
		}
		c.Draw(face, 0, 0)
	}).Outlined(gfx.Slate0)

	const ballRoom, ballRadius = 24, 6
	return gfx.PaintSprite(letters.W+ballRoom, letters.H+ballRadius, func(c *gfx.Canvas) {
		c.Draw(letters, 0, ballRadius)
		x, y := c.W-ballRadius-2, ballRadius+1
		for age := 4; age > 0; age-- {
			c.Disc(x-age*4, y+age*5, ballRadius-age, gfx.Amber.FromTop(age-1))
		}
		c.Disc(x, y, ballRadius+1, gfx.Slate0)
		c.Disc(x, y, ballRadius, gfx.Slate5)
		c.Disc(x-1, y-1, ballRadius-1, gfx.Slate7)
		c.Disc(x-2, y-2, ballRadius/2, gfx.White)
	})
}

// PanelLogo is the name in stripes, over a paddle.
func PanelLogo() *gfx.Sprite {
	name := gfx.Lettering("BRICKS", gfx.Style{
		Font: gfx.Bold, Outline: gfx.Black,
		Face: []gfx.Color{gfx.Ruby3, gfx.Ruby4, gfx.Amber3, gfx.Amber4, gfx.Leaf5, gfx.Teal3, gfx.Sky4},
	})
	return gfx.PaintSprite(name.W, name.H+4, func(c *gfx.Canvas) {
		c.Draw(name, 0, 0)
		c.Fill(c.W/2-6, c.H-1, 12, 1, gfx.Sky5)
		c.Set(c.W/2+3, c.H-3, gfx.White)
	})
}
