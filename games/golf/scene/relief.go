package scene

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/golf/course"
)

// cover is what a pixel shows: one of these, or firstPatch plus the index of a patch.
type cover uint8

const (
	surroundings cover = iota
	blockTop
	bareGreen
	firstPatch
)

// relief is a hole as pixels. Edges and shadows are then a look at the neighbours.
type relief struct {
	hole    *course.Hole
	covers  [course.Height][course.Width]cover
	rails   [course.Height + 2*Top][course.Width]bool // from Top rows above the field
	corners [course.MaxEdges]image.Point
}

var field = image.Rect(0, 0, course.Width, course.Height)

func (r *relief) survey(hole *course.Hole) {
	*r = relief{hole: hole}
	for _, green := range hole.Greens {
		r.fill(green, surroundings, bareGreen)
	}
	for i, patch := range hole.Patches {
		r.fill(patch.Shape, bareGreen, firstPatch+cover(i))
	}
	for _, block := range hole.Blocks {
		r.fill(block, bareGreen, blockTop)
	}
	for _, wall := range hole.Walls {
		if wall.Kind == course.Rail {
			r.layRail(wall.A, wall.B)
		}
	}
}

// fill covers the pixels of a shape that have at least a certain cover already.
func (r *relief) fill(shape course.Shape, least, with cover) {
	corners := r.corners[:len(shape.Points)]
	for i, p := range shape.Points {
		corners[i] = pixel(p)
	}
	gfx.Spans(corners, func(left, y, w int) {
		for x := left; x < left+w; x++ {
			if r.covers[y][x] >= least {
				r.covers[y][x] = with
			}
		}
	})
}

func (r *relief) layRail(a, b fixed.Vec) {
	const radius = 2
	steps := b.Sub(a).Len().Floor() + 1
	for step := range steps + 1 {
		p := pixel(a.Lerp(b, fixed.Ratio(step, steps)))
		for dy := -radius; dy <= radius; dy++ {
			for dx := -radius; dx <= radius; dx++ {
				if x := p.X + dx; dx*dx+dy*dy <= radius*radius+1 && x >= 0 && x < course.Width {
					r.rails[p.Y+dy+Top][x] = true
				}
			}
		}
	}
}

func (r *relief) cover(x, y int) cover {
	if !image.Pt(x, y).In(field) {
		return surroundings
	}
	return r.covers[y][x]
}

func (r *relief) rail(x, y int) bool {
	return uint(x) < course.Width && uint(y+Top) < uint(len(r.rails)) && r.rails[y+Top][x]
}

// ground is Grass wherever there is no patch, even off the green.
func (r *relief) ground(x, y int) course.Ground {
	if on := r.cover(x, y); on >= firstPatch {
		return r.hole.Patches[on-firstPatch].Ground
	}
	return course.Grass
}

func (r *relief) paintSurroundings(c *gfx.Canvas, look *theme) {
	for y := -Top; y < course.Height+Top; y++ {
		for x := range course.Width {
			if r.cover(x, y) == surroundings {
				c.Set(x, y, look.surround(x, y))
			}
		}
	}
}

// paintRails raises the rails: a lit top, a dark front face below it, an outline and a shadow.
func (r *relief) paintRails(c *gfx.Canvas, look *theme) {
	for y := -Top; y < course.Height+Top; y++ {
		for x := range course.Width {
			switch {
			case r.rail(x, y+1):
				c.Set(x, y, r.railTop(x, y+1, &look.rail))
			case r.rail(x, y) || r.rail(x, y-1):
				c.Set(x, y, look.rail[dark])
			case r.rail(x, y-2) || r.rail(x, y+2) || r.rail(x-1, y) || r.rail(x+1, y):
				c.Set(x, y, look.rail[outline])
			case r.cover(x, y) != blockTop && (r.rail(x-2, y-3) || r.rail(x-3, y-4)):
				c.Set(x, y, gfx.Darker.Of(c.At(x, y)))
			}
		}
	}
}

func (r *relief) railTop(x, y int, rail *shades) gfx.Color {
	const pieceLength = 24
	level := r.rail(x-4, y) && r.rail(x+4, y)
	upright := r.rail(x, y-4) && r.rail(x, y+4)
	switch {
	case level && !upright && x%pieceLength == 0, upright && !level && y%pieceLength == 0:
		return gfx.Darker.Of(rail[body])
	case !r.rail(x, y-1) || !r.rail(x-1, y):
		return rail[shine]
	case !r.rail(x, y+1) || !r.rail(x+1, y):
		return rail[body]
	}
	return rail[light]
}
