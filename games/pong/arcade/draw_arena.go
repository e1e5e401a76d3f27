package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/pong/court"
)

const (
	courtHeight   = court.Bottom - court.Top
	goalGlowTicks = 24
)

var portalRamps = [2]gfx.Ramp{gfx.Amber, gfx.Pink}

// drawGoals lights a goal that has just been hit, and draws the shields.
func (g *game) drawGoals(c *gfx.Canvas, m *court.Match) {
	for side, x := range [2]int{0, court.Width - court.ShieldDepth} {
		if left := int(m.Teams[side].Powers[court.Shield]); left > 0 && steady(left) {
			c.Fill(x, court.Top, court.ShieldDepth, courtHeight, gfx.Teal2)
			c.Fill(x+(court.ShieldDepth-1)*(1-side), court.Top, 1, courtHeight, gfx.Teal4)
			for y := court.Top - 12 + int(m.Clock)/2%12; y < court.Bottom; y += 12 {
				c.Fill(x+1, y, court.ShieldDepth-2, 5, gfx.Teal3)
			}
		}
	}
	if reach := 2 * (goalGlowTicks - int(g.SincePoint)); reach > 0 && !c.NoFlash {
		for _, w := range [2]int{reach, reach / 2} {
			c.Shade((court.Width-w)*int(m.Scorer.Other()), court.Top, w, courtHeight, gfx.Lighter)
		}
	}
}

func (g *game) drawArena(c *gfx.Canvas, m *court.Match) {
	switch m.Arena {
	case court.Vortex:
		swirl(m, 14, func(at fixed.Vec, depth int) {
			x, y := at.Round()
			c.Fill(x-1, y-1, 3-depth/6, 3-depth/6, gfx.Teal.Shade(1+depth/5))
		})
	case court.Portals:
		for i, row := range court.PortalRows {
			drawPortal(c, row, int(m.Clock), portalRamps[i])
		}
	}
	for _, o := range m.Obstacles() {
		x, y := o.Centre.Sub(o.Reach).Round()
		w, h := o.Reach.Add(o.Reach).Round()
		switch m.Arena {
		case court.Bumpers:
			c.ShadeDisc(x+w/2+3, y+h/2+4, w/2, gfx.Darker)
			c.DrawCentered(g.art.bumper, x+w/2, y+h/2)
		case court.Wall:
			drawBrick(c, x, y, w, h, brickRamp(o))
		case court.Gates:
			drawGate(c, x, y, w, h)
		}
	}
}

// swirl visits points on the arms of the vortex, from the rim inwards.
func swirl(m *court.Match, points int, visit func(at fixed.Vec, depth int)) {
	const arms, period = 5, 200
	for arm := range arms {
		for depth := range points {
			angle := fixed.Turns(arm, arms) + fixed.Turns(depth, 3*points) + fixed.Turns(int(m.Clock), period)
			radius := fixed.Ratio(court.VortexRadius*(points+2-depth), points+2)
			visit(fixed.Pt(court.MiddleX, court.MiddleY).Add(angle.Vec(radius)), depth)
		}
	}
}

// drawPortal draws an upright oval whose inside ripples.
func drawPortal(c *gfx.Canvas, row, clock int, ramp gfx.Ramp) {
	const reach, halfWidth = court.PortalReach + 1, 8
	for dy := -reach + 1; dy < reach; dy++ {
		height := fixed.Ratio(dy, reach)
		half := ((fixed.One - height.Mul(height)).Sqrt() * halfWidth).Round()
		c.Fill(court.MiddleX-half, row+dy, 2*half, 1, ramp.FromTop(1))
		c.Fill(court.MiddleX-half+1, row+dy, 2*half-2, 1, ramp.Shade(2))
		inside := gfx.Black
		if (fixed.Abs(dy)+clock/3)%6 == 0 {
			inside = ramp.Shade(1)
		}
		c.Fill(court.MiddleX-half+3, row+dy, 2*half-6, 1, inside)
	}
}

// brickRamp colours the wall by the distance from the middle row.
func brickRamp(o court.Obstacle) gfx.Ramp {
	ramps := [...]gfx.Ramp{gfx.Amber, gfx.Leaf, gfx.Violet}
	return ramps[fixed.Abs(o.Centre.Y.Round()-court.MiddleY)/(2*o.Reach.Y.Round())%len(ramps)]
}

func drawBrick(c *gfx.Canvas, x, y, w, h int, ramp gfx.Ramp) {
	c.Shade(x+3, y+4, w, h, gfx.Darker)
	c.Fill(x, y, w, h, gfx.Slate0)
	c.Fill(x, y, w, h-1, ramp.FromTop(2))
	c.Bevel(x, y, w, h-1, ramp.FromTop(1), ramp.Shade(1))
	c.Fill(x+2, y+2, 1, h/3, ramp.FromTop(0))
}

func drawGate(c *gfx.Canvas, x, y, w, h int) {
	const stripe = 8
	drawBrick(c, x, y, w, h, gfx.Slate)
	for row := 4; row < h-5; row++ {
		c.Fill(x+2, y+row, w-4, 1, gfx.Slate1)
		for column := 2; column < w-2; column++ {
			if (row+column)%stripe < stripe/2 {
				c.Set(x+column, y+row, gfx.Amber4)
			}
		}
	}
}
