package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/pong/court"
)

// scenery is all that the cached backdrop depends on.
type scenery struct {
	card  bool // the backdrop of the cards, and not of a match
	floor gfx.Ramp
	arena court.Arena
	// host is the opponent whose face is painted on the centre spot, or -1.
	host int
}

func (g *game) scenery(m *court.Match) scenery {
	if m.Arena != court.Open || g.human(court.Blue) {
		return scenery{floor: arenaRamps[m.Arena], arena: m.Arena, host: -1}
	}
	return scenery{floor: cast[g.Opponent].home, host: int(g.Opponent)}
}

const (
	railHeight   = 4
	centreCircle = 42 // its radius
)

// floorShades returns a floor's ground, its pattern and its lines.
func floorShades(ramp gfx.Ramp) (ground, pattern, line gfx.Color) {
	ground = ramp.Darkest
	if ramp == gfx.Slate {
		ground++ // its darkest is the colour of shadows
	}
	return ground, ground + 1, ground + 2
}

func (g *game) paintStadium(c *gfx.Canvas, look scenery) {
	paintFloor(c, look.floor)
	g.paintMarkings(c, look)
	for side, ramp := range sideRamps {
		paintGoal(c, court.Side(side), ramp)
	}
	c.Shade(0, court.Top, court.Width, 3, gfx.Darker)
	paintRail(c, court.Top-railHeight)
	paintRail(c, court.Bottom)
	paintStands(c)
}

// paintFloor lays tiles, which sink into the dark away from the floodlights.
func paintFloor(c *gfx.Canvas, ramp gfx.Ramp) {
	const tile, lit, dusk = 16, 120, 70 // the light is full to a radius of lit, and gone dusk further on
	ground, pattern, _ := floorShades(ramp)
	dither := [2][2]int{{0, 2}, {3, 1}}
	for y := court.Top; y < court.Bottom; y++ {
		for x := range court.Width {
			color := ground
			if onRow, onColumn := (y-court.Top)%tile == 0, x%tile == 0; (onRow || onColumn) && (x+y)%2 == 0 {
				color = pattern
			}
			edge := lit + dusk*dither[y%2][x%2]/4
			if dx, dy := x-court.MiddleX, (y-court.MiddleY)*3/2; dx*dx+dy*dy > edge*edge {
				color = gfx.Darker.Of(color)
			}
			c.Set(x, y, color)
		}
	}
}

func (g *game) paintMarkings(c *gfx.Canvas, look scenery) {
	const dash, boxDepth, boxReach = 12, 52, 56
	ground, pattern, line := floorShades(look.floor)
	for y := court.Top + dash/4; y < court.Bottom; y += dash {
		c.Fill(court.MiddleX-1, y, 2, dash/2, line)
	}
	for _, x := range [2]int{-1, court.Width - boxDepth + 1} {
		c.Frame(x, court.MiddleY-boxReach, boxDepth, 2*boxReach+1, pattern)
	}
	radius := centreCircle
	if look.arena == court.Vortex {
		radius, ground = court.VortexRadius, gfx.Slate0
	}
	c.Disc(court.MiddleX, court.MiddleY, radius+1, pattern)
	c.Disc(court.MiddleX, court.MiddleY, radius-2, ground)
	c.Circle(court.MiddleX, court.MiddleY, radius, line)
	if look.arena == court.Gates {
		for _, o := range (&court.Match{Arena: court.Gates}).Obstacles() {
			c.Fill(o.Centre.X.Round()-2, court.Top+16, 4, courtHeight-32, gfx.Black)
			c.Bevel(o.Centre.X.Round()-2, court.Top+16, 4, courtHeight-32, gfx.Slate0, line)
		}
	}
	if look.host >= 0 {
		paintEmblem(c, g.art.opponents[look.host].large[calm], pattern)
	}
}

// paintEmblem stencils the lighter parts of a portrait inside the centre circle.
func paintEmblem(c *gfx.Canvas, portrait *gfx.Sprite, paint gfx.Color) {
	const leastLight = 200 // of red, green and blue together
	for y := range portrait.H {
		for x := range portrait.W {
			color, offset := portrait.At(x, y), fixed.Pt(x-portrait.W/2, y-portrait.H/2+4)
			if color == gfx.Transparent || !offset.Within(fixed.Vec{}, (centreCircle-4)*fixed.One) {
				continue
			}
			if rgb := gfx.Palette[color]; int(rgb.R)+int(rgb.G)+int(rgb.B) >= leastLight {
				c.Set(court.MiddleX+offset.X.Round(), court.MiddleY+offset.Y.Round(), paint)
			}
		}
	}
}

// paintGoal draws a side's line of light, and its glow on the floor.
func paintGoal(c *gfx.Canvas, side court.Side, ramp gfx.Ramp) {
	for depth, shade := range [...]int{4, 3, 2, 1, 1, 1, 0, 0, 0, 0, 0, 0} {
		x := int(side)*(court.Width-1) + depth*int(side.Forward())
		for y := court.Top; y < court.Bottom; y++ {
			if depth < 9 || (x+y)%2 == 0 {
				c.Set(x, y, ramp.Shade(shade))
			}
		}
	}
}

func paintRail(c *gfx.Canvas, y int) {
	const lampGap, lampWidth = 32, 12
	for row, color := range [...]gfx.Color{gfx.Slate7, gfx.Slate5, gfx.Slate4, gfx.Slate3, gfx.Slate2, gfx.Slate1} {
		if y > court.Top || row < railHeight {
			c.Fill(0, y+row, court.Width, 1, color)
		}
	}
	for x := (lampGap - lampWidth) / 2; x < court.Width; x += lampGap {
		ramp := sideRamps[x/court.MiddleX]
		c.Fill(x-1, y+1, lampWidth+2, 2, gfx.Slate1)
		c.Fill(x, y+1, lampWidth, 1, ramp.FromTop(1))
		c.Fill(x, y+2, lampWidth, 1, ramp.Shade(3))
	}
}

// paintStands draws the parts of the scoreboard that do not change.
func paintStands(c *gfx.Canvas) {
	const height = court.Top - railHeight
	for side, ramp := range sideRamps {
		c.Bands(side*court.MiddleX, 0, court.MiddleX, height, gfx.Slate0, ramp.Shade(0), ramp.Shade(0), gfx.Slate0)
		x := portraitColumns[side]
		c.Rounded(x-2, portraitRow-2, portraitSize+4, portraitSize+4, ramp.Shade(3))
		c.Bands(x-1, portraitRow-1, portraitSize+2, portraitSize+1, ramp.Shade(0), ramp.Shade(1), ramp.Shade(2))
	}
	c.Rounded(boardLeft, 3, boardWidth, height-2, gfx.Slate3)
	c.Bevel(boardLeft+1, 4, boardWidth-2, height-4, gfx.Slate5, gfx.Slate2)
	c.Fill(boardLeft+3, 6, boardWidth-6, height-8, gfx.Black)
}
