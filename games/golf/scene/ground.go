package scene

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/golf/course"
)

func (r *relief) paintGround(c *gfx.Canvas, hole *course.Hole, look *theme) {
	for y := range course.Height {
		for x := range course.Width {
			switch on := r.covers[y][x]; on {
			case surroundings:
			case blockTop:
				c.Set(x, y, look.block(x, y))
			case bareGreen:
				c.Set(x, y, r.turf(x, y, look))
			default:
				c.Set(x, y, r.patchColor(x, y, &hole.Patches[on-firstPatch], look))
			}
		}
	}
}

func (r *relief) patchColor(x, y int, patch *course.Patch, look *theme) gfx.Color {
	switch patch.Ground {
	case course.Sand:
		return r.sand(x, y)
	case course.Ice:
		return r.ice(x, y)
	case course.Water:
		return r.liquid(x, y, &look.liquid)
	case course.Bridge:
		return r.planks(x, y, patch)
	case course.Booster:
		return r.plate(x, y)
	case course.Slope, course.Hill, course.Bowl:
		return look.turf.graded(x, y, body*levels+elevation(x, y, patch))
	}
	return r.turf(x, y, look)
}

// edge reports whether other ground lies a distance away in any of the four directions.
func (r *relief) edge(x, y, distance int) bool {
	here := r.ground(x, y)
	return r.ground(x-distance, y) != here || r.ground(x+distance, y) != here ||
		r.ground(x, y-distance) != here || r.ground(x, y+distance) != here
}

// turf is mown in diamonds, with a darker fringe round each hazard.
func (r *relief) turf(x, y int, look *theme) gfx.Color {
	const diamond = 20
	mown := ((x+y)/diamond+(x-y+course.Height)/diamond)%2 == 0
	if r.edge(x, y, 1) || mown && (x+2*y)%4 == 0 && y%2 == 0 {
		return look.turf[dark]
	}
	return look.turf[body]
}

// elevation is how much lighter than level turf a point of a slope is: high ground is bright.
func elevation(x, y int, patch *course.Patch) int {
	fromCentre := fixed.Pt(x, y).Sub(patch.Centre())
	if patch.Ground == course.Slope {
		var extent fixed.Num
		for _, p := range patch.Points {
			extent = max(extent, p.Sub(patch.Centre()).Dot(patch.Facing))
		}
		return -(fromCentre.Dot(patch.Facing).Div(max(extent, fixed.One)) * levels).Round()
	}
	radius := (patch.Bounds.Max.X - patch.Bounds.Min.X) / 2
	height := (fixed.One - fromCentre.Len().Div(radius)) * levels
	sunward := -(fromCentre.X + fromCentre.Y).Div(radius) * levels * 2 / 3
	if patch.Ground == course.Bowl {
		return -(height*3/2 + sunward).Round()
	}
	return (height + sunward).Round()
}

func (r *relief) sand(x, y int) gfx.Color {
	switch raked := (y+x/5%2+x/13)%4 == 0; {
	case r.ground(x, y-1) != course.Sand:
		return gfx.Wood3
	case r.ground(x-1, y-3) != course.Sand, raked && random.At(x, y)%3 > 0:
		return gfx.Wood4
	case r.ground(x, y+1) != course.Sand, random.At(x, y)%13 == 0:
		return gfx.Amber5
	}
	return gfx.Wood5
}

func (r *relief) ice(x, y int) gfx.Color {
	switch streak := (x + y) % 38; {
	case r.ground(x, y-1) != course.Ice || r.ground(x-1, y) != course.Ice:
		return gfx.Sky6
	case r.edge(x, y, 1):
		return gfx.Sky4
	case (streak < 5 || streak == 8) && dither(x, y, clouds(x, y)/8-4):
		return gfx.Sky6
	}
	return gfx.Sky5
}

// liquid shows its far bank, lies in the shadow of it, and is brighter in the shallows.
func (r *relief) liquid(x, y int, liquid *shades) gfx.Color {
	switch {
	case r.ground(x, y-2) != course.Water:
		return liquid[outline]
	case r.ground(x-1, y-5) != course.Water:
		return liquid[dark]
	case r.edge(x, y, 1):
		return liquid[shine]
	case r.edge(x, y, 3):
		return liquid[light]
	}
	return liquid.graded(x, y, body*levels+fixed.Clamp((clouds(2*x, 2*y)-140)/8, -levels/2, levels/4))
}

// planks lie across the bridge's longer side.
func (r *relief) planks(x, y int, patch *course.Patch) gfx.Color {
	const width = 5
	along := y
	if size := patch.Bounds.Max.Sub(patch.Bounds.Min); size.X > size.Y {
		along = x
	}
	switch {
	case r.edge(x, y, 1):
		return timber[outline]
	case along%width == 0:
		return timber[dark]
	case random.At(along/width, 0)%3 == 0 || r.ground(x, y-2) != course.Bridge:
		return timber[light]
	}
	return timber[body]
}

// plate is the dark bed of a booster, with a warning stripe round it.
func (r *relief) plate(x, y int) gfx.Color {
	if r.edge(x, y, 1) && (x+y)%6 < 3 {
		return gfx.Amber4
	}
	return gfx.Slate1
}

// ripple draws short waves that swell and fade on open water.
func (r *relief) ripple(c *gfx.Canvas, look *theme, age int) {
	const w, h, life = 16, 9, 12
	for row := range course.Height / h {
		for column := range course.Width / w {
			x, y := column*w+row%2*w/2, row*h+h/2
			if r.ground(x, y) != course.Water || r.edge(x, y, 6) {
				continue
			}
			chance := random.At(column, row)
			stage := (age/8 + chance) % life
			if size := min(stage, 7-stage); size > 0 {
				c.Fill(x-size+stage/3-1, y+chance%5-2, 2*size, 1, look.liquid[light+size/3])
			}
		}
	}
}

// eachArrow visits the arrows that drift downhill over the slopes and race along the boosters.
func eachArrow(hole *course.Hole, age int, visit func(patch *course.Patch, at, facing fixed.Vec)) {
	for i := range hole.Patches {
		patch := &hole.Patches[i]
		show := func(at fixed.Vec) {
			facing := patch.Downhill(at)
			tip := at.Add(facing.Scale(2 * fixed.One))
			if patch.Contains(at.Sub(facing.Scale(2*fixed.One))) && hole.PatchAt(tip) == patch && hole.InBounds(tip) {
				visit(patch, at, facing)
			}
		}
		switch patch.Ground {
		case course.Slope:
			arrowRows(patch, 22, fixed.Ratio(age%(22*6), 6), show)
		case course.Booster:
			arrowRows(patch, 9, fixed.Ratio(age%(9*2), 2), show)
		case course.Hill, course.Bowl:
			arrowRings(patch, age, show)
		}
	}
}

func arrowRows(patch *course.Patch, spacing int, drift fixed.Num, show func(fixed.Vec)) {
	count := patch.Bounds.Max.Sub(patch.Bounds.Min).Len().Floor()/(2*spacing) + 1
	centre := patch.Centre()
	for row := -count; row <= count; row++ {
		middle := centre.Add(patch.Facing.Scale(fixed.FromInt(row*spacing) + drift))
		for column := -count; column <= count; column++ {
			if at := middle.Add(patch.Facing.Perp().Scale(fixed.FromInt(column * spacing))); patch.Contains(at) {
				show(at)
			}
		}
	}
}

func arrowRings(patch *course.Patch, age int, show func(fixed.Vec)) {
	const spacing, spokes, ticksPerPixel, innermost = 22, 8, 6, 10
	drift := age / ticksPerPixel % spacing
	if patch.Ground == course.Bowl {
		drift = spacing - drift
	}
	for radius := innermost + drift; radius < (patch.Bounds.Max.X-patch.Bounds.Min.X).Floor()/2; radius += spacing {
		for spoke := range spokes {
			show(patch.Centre().Add(fixed.Turns(spoke, spokes).Vec(fixed.FromInt(radius))))
		}
	}
}

func drawArrows(c *gfx.Canvas, hole *course.Hole, age int) {
	eachArrow(hole, age, func(patch *course.Patch, at, facing fixed.Vec) {
		if patch.Ground == course.Booster {
			chevron(c, at, facing, gfx.Amber4)
			chevron(c, at.Sub(facing), facing, gfx.Amber2)
			return
		}
		if !hole.Crowded(at, 4*fixed.One) {
			chevron(c, at, facing, themes[hole.Look].turf[shine])
		}
	})
}

func chevron(c *gfx.Canvas, at, facing fixed.Vec, color gfx.Color) {
	const size = 3 * fixed.One
	tip := pixel(at.Add(facing.Scale(size / 2)))
	for _, side := range [...]fixed.Vec{facing.Perp(), facing.Perp().Neg()} {
		end := tip.Add(pixel(side.Sub(facing).Scale(size)))
		c.Line(tip.X, tip.Y, end.X, end.Y, color)
	}
}
