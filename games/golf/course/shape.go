package course

import (
	"iter"

	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

// Shape is a closed polygon. Curves are runs of short edges.
type Shape struct {
	Points []fixed.Vec
	Bounds sweep.Box
}

func newShape(points []fixed.Vec) Shape { return Shape{points, boundsOf(points...)} }

func boundsOf(points ...fixed.Vec) sweep.Box {
	box := sweep.Box{Min: points[0], Max: points[0]}
	for _, p := range points {
		box.Min = fixed.Vec{X: min(box.Min.X, p.X), Y: min(box.Min.Y, p.Y)}
		box.Max = fixed.Vec{X: max(box.Max.X, p.X), Y: max(box.Max.Y, p.Y)}
	}
	return box
}

func grow(box sweep.Box, by fixed.Num) sweep.Box {
	margin := fixed.Vec{X: by, Y: by}
	return sweep.Box{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}
}

func within(box sweep.Box, at fixed.Vec) bool {
	return at.X >= box.Min.X && at.X <= box.Max.X && at.Y >= box.Min.Y && at.Y <= box.Max.Y
}

// cross is the cross product with 32 fractional bits, so that its sign is exact.
func cross(v, w fixed.Vec) int64 { return int64(v.X)*int64(w.Y) - int64(v.Y)*int64(w.X) }

// Centre returns the middle of the shape's bounds.
func (s *Shape) Centre() fixed.Vec { return s.Bounds.Min.Lerp(s.Bounds.Max, fixed.Half) }

// Edges yields the two ends of every edge.
func (s *Shape) Edges() iter.Seq2[fixed.Vec, fixed.Vec] {
	return func(yield func(a, b fixed.Vec) bool) {
		a := s.Points[len(s.Points)-1]
		for _, b := range s.Points {
			if !yield(a, b) {
				return
			}
			a = b
		}
	}
}

// Contains counts the edges to one side of a point: an odd number puts it inside.
func (s *Shape) Contains(at fixed.Vec) bool {
	if !within(s.Bounds, at) {
		return false
	}
	inside := false
	for a, b := range s.Edges() {
		if (a.Y > at.Y) != (b.Y > at.Y) && (cross(b.Sub(a), at.Sub(a)) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}

// disc has edges about six pixels long.
func disc(centre fixed.Vec, radius fixed.Num) Shape {
	points := make([]fixed.Vec, fixed.Clamp(radius.Floor()/4*4, 12, 48))
	for i := range points {
		points[i] = centre.Add(fixed.Turns(i, len(points)).Vec(radius))
	}
	return newShape(points)
}

// corner is a point of an outline, with how far along each edge its curve starts.
type corner struct {
	at    fixed.Vec
	round fixed.Num
}

// trace follows corners and their curves. An open outline keeps its two ends sharp.
func trace(corners []corner, closed bool) (points []fixed.Vec) {
	count := len(corners)
	for i, c := range corners {
		if c.round == 0 || !closed && (i == 0 || i == count-1) {
			points = append(points, c.at)
			continue
		}
		points = c.appendArc(points, corners[(i+count-1)%count], corners[(i+1)%count])
	}
	return points
}

// room is how much of the edge to a neighbour this corner's curve may use.
func (c corner) room(neighbour corner) fixed.Num {
	share := c.round.Div(c.round + neighbour.round)
	return min(c.round, neighbour.at.Sub(c.at).Len().Mul(share))
}

// appendArc draws the corner as a rational Bézier curve, weighted to be circular.
func (c corner) appendArc(points []fixed.Vec, before, after corner) []fixed.Vec {
	reach := min(c.room(before), c.room(after))
	back, on := before.at.Sub(c.at).Unit(), after.at.Sub(c.at).Unit()
	weight := on.Sub(back).Len() / 2
	steps := min(2+reach.Floor()/5, 12)
	for step := range steps + 1 {
		t := fixed.Ratio(step, steps)
		early, late := (fixed.One - t).Mul(fixed.One-t), t.Mul(t)
		total := early + late + 2*weight.Mul(t).Mul(fixed.One-t)
		offset := back.Scale(reach.Mul(early)).Add(on.Scale(reach.Mul(late)))
		points = append(points, c.at.Add(offset.Scale(fixed.One.Div(total))))
	}
	return points
}
