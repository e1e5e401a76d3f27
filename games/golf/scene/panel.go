package scene

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/sweep"
	"scanline/games/golf/course"
)

// On a panel the ground is dim and obstacles are brighter. White is kept for the
// ball, yellow for the aim and pure red for the cup.

func paintPanel(v View, hole *course.Hole, look *theme) {
	for y := v.Field.Min.Y; y < v.Field.Max.Y; y++ {
		for x := range v.Field.Dx() {
			at := fixed.Vec{
				X: fixed.Ratio((2*x+1)*gfx.Width, 2*v.Field.Dx()),
				Y: fixed.Ratio((2*(y-v.Field.Min.Y)+1)*gfx.Height, 2*v.Field.Dy()) - Top*fixed.One,
			}
			if hole.InBounds(at) {
				v.Set(x, y, panelGround(hole.PatchAt(at).Ground, look))
			}
		}
	}
	for _, wall := range hole.Walls {
		switch wall.Kind {
		case course.Rail:
			v.line(wall.Segment, look.panelRail)
		case course.Post:
			v.spot(wall.A, wall.Radius, look.panelRail)
		case course.Bumper:
			v.spot(wall.A, wall.Radius, gfx.Pink2)
		case course.Gate:
			v.line(wall.Segment, gfx.Amber2)
		}
	}
	for i, tube := range hole.Tubes {
		v.spot(tube.In, course.TubeRadius, tubeRamp(i).FromTop(2))
		v.Plot(tube.In, gfx.Black)
		v.Plot(tube.Out, tubeRamp(i).FromTop(2))
	}
}

func panelGround(ground course.Ground, look *theme) gfx.Color {
	switch ground {
	case course.Sand:
		return gfx.Wood4
	case course.Ice:
		return gfx.Slate4
	case course.Water:
		return look.panelLiquid
	case course.Bridge:
		return gfx.Wood1
	case course.Slope, course.Hill, course.Bowl:
		return gfx.Lighter.Of(look.panelTurf)
	case course.Booster:
		return gfx.Black
	}
	return look.panelTurf
}

func animatePanel(v View, hole *course.Hole, look *theme, now Moment) {
	phase := hole.PhaseAt(now.Clock)
	eachArrow(hole, now.Age, func(patch *course.Patch, at, _ fixed.Vec) {
		if patch.Ground == course.Booster {
			v.Plot(at, gfx.Amber2)
		} else if !hole.Crowded(at, 4*fixed.One) {
			v.Plot(at, look.turf[body+1])
		}
	})
	for i := range hole.Rafts {
		raft := hole.Rafts[i].At(phase)
		left, top := v.Place(raft.Min)
		right, bottom := v.Place(raft.Max)
		v.Fill(left, top, max(1, right-left), max(1, bottom-top), gfx.Wood2)
	}
	for i := range hole.Movers {
		v.line(hole.Movers[i].At(phase), gfx.Pink3)
	}
	for _, wall := range hole.Walls {
		if wall.Kind == course.Gate { // a spark crosses it the way that a ball may
			crossed := fixed.FromInt(now.Age/10%4*5 - 5)
			v.Plot(wall.A.Lerp(wall.B, fixed.Half).Add(wall.Through.Scale(crossed)), gfx.Amber3)
		}
	}
	if now.Struck != nil {
		v.spot(now.Struck.A, now.Struck.Radius, gfx.Pink4)
	}
	x, y := v.Place(hole.Cup)
	v.Disc(x, y, 1, gfx.Red)
	v.Set(x, y, gfx.Black)
}

func (v View) line(s sweep.Segment, color gfx.Color) {
	x0, y0 := v.Place(s.A)
	x1, y1 := v.Place(s.B)
	v.Line(x0, y0, x1, y1, color)
}

func (v View) spot(at fixed.Vec, radius fixed.Num, color gfx.Color) {
	x, y := v.Place(at)
	v.Disc(x, y, (radius.Round()-1)*v.Field.Dx()/gfx.Width, color)
}
