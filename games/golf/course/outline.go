package course

import (
	"slices"

	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

// hair is a length too small to see or to roll through.
const hair = fixed.One / 16

// outline returns rails along the border between in and out of bounds. Where
// greens overlap, or a block stands on a green's edge, the covered parts get none.
func (h *Hole) outline() (rails []Wall) {
	shapes := slices.Concat(h.Greens, h.Blocks)
	for _, shape := range shapes {
		for a, b := range shape.Edges() {
			from := a
			for _, to := range cuts(a, b, shapes) {
				if to.Within(from, hair) {
					continue
				}
				if h.isBorder(from, to) {
					rails = append(rails, rail(from, to))
				}
				from = to
			}
		}
	}
	return rails
}

func rail(a, b fixed.Vec) Wall { return Wall{Segment: sweep.Segment{A: a, B: b, Radius: RailRadius}} }

func (h *Hole) isBorder(a, b fixed.Vec) bool {
	middle, aside := a.Lerp(b, fixed.Half), b.Sub(a).Perp().WithLen(hair)
	return h.InBounds(middle.Add(aside)) != h.InBounds(middle.Sub(aside))
}

// cuts returns, in order, the points at which the shapes cross the edge from a to b, and then b.
func cuts(a, b fixed.Vec, shapes []Shape) []fixed.Vec {
	var shares []fixed.Num
	for _, shape := range shapes {
		for c, d := range shape.Edges() {
			if share, ok := crossing(a, b, c, d); ok && share > 0 && share < fixed.One {
				shares = append(shares, share)
			}
		}
	}
	slices.Sort(shares)
	points := make([]fixed.Vec, 0, len(shares)+1)
	for _, share := range shares {
		points = append(points, a.Lerp(b, share))
	}
	return append(points, b)
}

// crossing returns how far from a to b the edge from c to d crosses or touches.
func crossing(a, b, c, d fixed.Vec) (share fixed.Num, ok bool) {
	first, second, apart := b.Sub(a), d.Sub(c), c.Sub(a)
	whole, along, across := cross(first, second), cross(apart, second), cross(apart, first)
	if whole < 0 {
		whole, along, across = -whole, -along, -across
	}
	slack := whole / 64 // so that an edge which stops a rounding error short still cuts
	if whole < int64(fixed.One) || along < 0 || along > whole || across < -slack || across > whole+slack {
		return 0, false
	}
	return fixed.Num(along / (whole / int64(fixed.One))), true
}
