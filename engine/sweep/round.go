package sweep

import "scanline/engine/fixed"

// Circle tests the path against a disc. With radius zero it is a point.
func (p Path) Circle(centre fixed.Vec, radius fixed.Num) Hit {
	reach := p.Radius + radius
	if p.misses(centre, centre, reach) || p.Move == (fixed.Vec{}) {
		return Hit{}
	}
	if p.From.Within(centre, reach) {
		return p.overlap(centre, reach)
	}
	toCentre, length := centre.Sub(p.From), p.Move.Len()
	ahead := project(toCentre, p.Move, length)
	aside := project(toCentre, p.Move.Perp(), length)
	if ahead <= 0 || fixed.Abs(aside) >= reach {
		return Hit{}
	}
	distance := ahead - fixed.Root(int64(reach-aside)*int64(reach+aside))
	if distance > length {
		return Hit{}
	}
	time := max(distance, 0).Div(length)
	return p.inward(Hit{Time: time, Normal: p.At(time).Sub(centre).Unit()})
}

// Segment is a wall from A to B, solid from both sides. Radius is half its
// thickness, and rounds its ends.
type Segment struct {
	A, B   fixed.Vec
	Radius fixed.Num
}

// Nearest returns the point on the segment's centre line that is nearest to a point.
func (s Segment) Nearest(point fixed.Vec) fixed.Vec {
	span := s.B.Sub(s.A)
	length := span.Len()
	if length == 0 {
		return s.A
	}
	return s.A.Add(span.WithLen(fixed.Clamp(project(point.Sub(s.A), span, length), 0, length)))
}

// Segment tests the path against a wall.
func (p Path) Segment(s Segment) Hit {
	reach := p.Radius + s.Radius
	low := fixed.Vec{X: min(s.A.X, s.B.X), Y: min(s.A.Y, s.B.Y)}
	high := fixed.Vec{X: max(s.A.X, s.B.X), Y: max(s.A.Y, s.B.Y)}
	if p.misses(low, high, reach) {
		return Hit{}
	}
	if nearest := s.Nearest(p.From); p.From.Within(nearest, reach) {
		return p.overlap(nearest, reach)
	}
	if hit := p.flank(s, reach); hit.Found {
		return hit
	}
	first := p.Circle(s.A, s.Radius)
	if hit := p.Circle(s.B, s.Radius); hit.Before(first) {
		return hit
	}
	return first
}

// flank is the contact with the straight part of a segment, on the ball's side.
func (p Path) flank(s Segment, reach fixed.Num) Hit {
	span := s.B.Sub(s.A)
	length := span.Len()
	if length == 0 {
		return Hit{}
	}
	outward := span.Perp()
	if dot(p.From.Sub(s.A), outward) < 0 {
		outward = outward.Neg()
	}
	hit := p.face(outward.Unit(), project(p.From.Sub(s.A), outward, length)-reach)
	if along := project(p.At(hit.Time).Sub(s.A), span, length); along < 0 || along > length {
		return Hit{}
	}
	return hit
}
