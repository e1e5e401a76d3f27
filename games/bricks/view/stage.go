package view

import (
	"image"
	"sync"

	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

// field is the part of the screen that the ball can reach.
var field = image.Rect(rules.Left, rules.Top, rules.Right, rules.Bottom)

// looks says how each look is painted.
var looks = [level.Looks]struct {
	paint   func(*gfx.Canvas)
	trim    gfx.Ramp // of the HUD, and of the walls on a panel
	weather weather
}{
	level.Garden:  {paintGarden, gfx.Leaf, fireflies},
	level.Reef:    {paintReef, gfx.Teal, bubbles},
	level.Foundry: {paintFoundry, gfx.Amber, embers},
	level.Glacier: {paintGlacier, gfx.Sky, snow},
	level.Orbit:   {paintOrbit, gfx.Violet, stars},
}

// stage is a look's backdrop inside its walls. Its memory is set aside at the
// start, and it is painted when first seen.
type stage struct {
	leftWall, rightWall, topWall *gfx.Sprite
	canvas                       *gfx.Canvas
	painted                      sync.Once
}

func (s *stage) prepare(wall *gfx.Sprite) {
	s.canvas = gfx.NewCanvas(gfx.Width, gfx.Height)
	s.leftWall, s.rightWall = wall, wall.FlippedX()
	s.topWall = gfx.NewSprite(wall.H, rules.Top, func(x, y int) gfx.Color { return wall.At(2*y+1, x) })
}

func (a *art) backdrop(look level.Look) *gfx.Canvas {
	s := &a.stages[look]
	s.painted.Do(func() {
		looks[look].paint(s.canvas)
		s.paintWalls(looks[look].trim)
	})
	return s.canvas
}

func (s *stage) paintWalls(trim gfx.Ramp) {
	c := s.canvas
	c.Shade(rules.Left, rules.Top, shadowDrop, field.Dy(), gfx.Darker)
	c.Shade(rules.Left+shadowDrop, rules.Top, field.Dx(), shadowDrop, gfx.Darker)
	c.DrawRepeating(s.topWall, 0, 0)
	for y := rules.Top; y < gfx.Height; y += s.leftWall.H {
		c.Draw(s.leftWall, 0, y)
		c.Draw(s.rightWall, rules.Right, y)
	}
	for _, x := range [...]int{0, rules.Right} {
		c.Fill(x, 0, rules.Left, rules.Top+2, gfx.Slate3)
		c.Bevel(x, 0, rules.Left, rules.Top+2, gfx.Slate5, gfx.Slate0)
		c.Disc(x+rules.Left/2, rules.Top/2, 3, trim.Shade(2))
		c.Disc(x+rules.Left/2-1, rules.Top/2-1, 1, trim.FromTop(1))
	}
}
