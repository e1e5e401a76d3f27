package scene

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/golf/course"
)

// Bar draws a thick line with round ends.
func Bar(c *gfx.Canvas, a, b fixed.Vec, radius int, color gfx.Color) {
	aside := b.Sub(a).Perp().WithLen(fixed.FromInt(radius) + fixed.Half)
	corner := func(p fixed.Vec) image.Point { return pixel(p.Add(fixed.Vec{X: fixed.Half, Y: fixed.Half})) }
	c.Polygon(color, corner(a.Add(aside)), corner(b.Add(aside)), corner(b.Sub(aside)), corner(a.Sub(aside)))
	for _, end := range [...]image.Point{pixel(a), pixel(b)} {
		c.Disc(end.X, end.Y, radius, color)
	}
}

// paintPipes goes before the greens, so that the pipes run under them.
func paintPipes(c *gfx.Canvas, hole *course.Hole) {
	up := fixed.Pt(-1, -1)
	for i, tube := range hole.Tubes {
		ramp := tubeRamp(i)
		Bar(c, tube.In, tube.Out, 4, gfx.Slate0)
		Bar(c, tube.In, tube.Out, 3, ramp.FromTop(3))
		Bar(c, tube.In.Add(up), tube.Out.Add(up), 1, ramp.FromTop(2))
	}
}

// paintMarks draws what lies flat: the tee, the cup, the tubes' ends and the sliders' tracks.
func paintMarks(c *gfx.Canvas, hole *course.Hole, look *theme) {
	tee := pixel(hole.Tee)
	c.Rounded(tee.X-8, tee.Y-8, 17, 17, look.turf[outline])
	c.Bevel(tee.X-7, tee.Y-7, 15, 15, look.turf[light], look.turf[dark])
	c.Fill(tee.X-6, tee.Y-6, 13, 13, look.turf[dark])

	cup, radius := pixel(hole.Cup), course.CupRadius.Floor()
	c.Circle(cup.X, cup.Y, radius+1, look.turf[light])
	c.Disc(cup.X, cup.Y, radius, gfx.Slate7)
	c.Disc(cup.X, cup.Y, radius-1, gfx.Slate3)
	c.Disc(cup.X, cup.Y+1, radius-2, gfx.Black)

	for i, tube := range hole.Tubes {
		paintTube(c, tube, tubeRamp(i))
	}
	for _, mover := range hole.Movers {
		if mover.Spin == 0 {
			from, to := pixel(mover.Hub()), pixel(mover.Hub().Add(mover.Travel))
			c.Line(from.X+1, from.Y+1, to.X+1, to.Y+1, gfx.Slate4)
			c.Line(from.X, from.Y, to.X, to.Y, gfx.Slate1)
		}
	}
}

func paintTube(c *gfx.Canvas, tube course.Tube, ramp gfx.Ramp) {
	const dotSpacing = 7
	dots := tube.Out.Sub(tube.In).Len().Floor()/dotSpacing + 1
	for dot := range dots {
		p := pixel(tube.In.Lerp(tube.Out, fixed.Ratio(dot, dots)))
		c.Shade(p.X-1, p.Y-1, 2, 2, gfx.Darker)
	}
	in, radius := pixel(tube.In), course.TubeRadius.Floor()
	c.Disc(in.X, in.Y, radius+2, gfx.Slate0)
	c.Disc(in.X, in.Y, radius+1, ramp.FromTop(2))
	c.Disc(in.X-1, in.Y-1, radius-1, ramp.FromTop(1))
	c.Disc(in.X, in.Y, radius-2, ramp.Darkest)

	out := pixel(tube.Out)
	c.Disc(out.X, out.Y, radius, gfx.Slate0)
	c.Disc(out.X, out.Y, radius-1, ramp.FromTop(2))
	chevron(c, tube.Out.Add(tube.Facing), tube.Facing, gfx.White)
	chevron(c, tube.Out, tube.Facing, gfx.White)
}

// drawTubeMouths shrinks a ring into each way in.
func drawTubeMouths(c *gfx.Canvas, hole *course.Hole, age int) {
	for i, tube := range hole.Tubes {
		in := pixel(tube.In)
		c.Circle(in.X, in.Y, 4-age/8%5, tubeRamp(i).FromTop(3))
	}
}

func paintUprights(c *gfx.Canvas, hole *course.Hole, look *theme) {
	for _, wall := range hole.Walls {
		x, y := wall.A.Round()
		switch wall.Kind {
		case course.Post:
			drawPost(c, x, y, wall.Radius.Round(), &look.post)
		case course.Bumper:
			drawBumper(c, x, y, wall.Radius.Round(), look)
		case course.Gate:
			paintGate(c, wall)
		}
	}
}

// drawPost is a short cylinder with a ring on its top.
func drawPost(c *gfx.Canvas, x, y, radius int, color *shades) {
	c.ShadeDisc(x+2, y+3, radius, gfx.Darker)
	c.Disc(x, y+1, radius, color[outline])
	c.Disc(x, y-2, radius, color[outline])
	c.Disc(x, y+1, radius-1, color[dark])
	c.Disc(x, y-2, radius-1, color[light])
	c.Circle(x, y-2, radius/2, color[body])
	c.Set(x-radius/2, y-2-radius/2, color[shine])
}

// drawBumper is a spotted dome.
func drawBumper(c *gfx.Canvas, x, y, radius int, look *theme) {
	const spots = 5
	c.ShadeDisc(x+2, y+3, radius, gfx.Darker)
	c.Disc(x, y, radius+1, look.bumper[outline])
	c.Disc(x, y, radius, look.bumper[dark])
	c.Disc(x, y-1, radius-1, look.bumper[body])
	c.Disc(x-radius/4, y-radius/3, radius/2, look.bumper[light])
	for spot := range spots {
		p := pixel((fixed.Turns(spot, spots) + fixed.Degrees(20)).Vec(fixed.Ratio(radius*3, 5)))
		c.Disc(x+p.X, y+p.Y-1, radius/6, gfx.White)
	}
}

// paintGate is a sill with teeth that point the way through.
func paintGate(c *gfx.Canvas, gate course.Wall) {
	const spacing = 9
	Bar(c, gate.A, gate.B, 1, gfx.Slate1)
	teeth := gate.B.Sub(gate.A).Len().Floor()/spacing + 1
	for tooth := 1; tooth < teeth; tooth++ {
		at := gate.A.Lerp(gate.B, fixed.Ratio(tooth, teeth))
		for depth, color := range [...]gfx.Color{gfx.Slate1, gfx.Amber3, gfx.Amber4, gfx.Amber5} {
			chevron(c, at.Add(gate.Through.Scale(fixed.FromInt(depth-1))), gate.Through, color)
		}
	}
	for _, end := range [...]image.Point{pixel(gate.A), pixel(gate.B)} {
		drawPost(c, end.X, end.Y, 3, &brass)
	}
}

func (s *Scene) drawFlag(c *gfx.Canvas, hole *course.Hole, now Moment) {
	const lifted = 9
	flag, cup := s.sheet.Frame("flag", now.Age/9), pixel(hole.Cup)
	if now.Near {
		cup.Y -= lifted
	}
	c.DrawShadow(flag, cup.X, cup.Y-flag.H+2, gfx.Darker)
	c.Draw(flag, cup.X-1, cup.Y-flag.H+1)
}
