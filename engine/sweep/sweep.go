// Package sweep finds where a moving ball first touches a shape. It tests the
// whole path, so no speed can carry a ball through a wall.
//
// A shape is hit only by a ball that moves into it. A ball that already overlaps
// is hit at time zero if it is going deeper, and is otherwise let go, so it
// never jitters inside. For a moving shape, subtract the shape's motion from the
// ball's. Keep coordinates within 4,000 of the origin.
//
// One tick of a ball, with a bound on the rebounds:
//
//	left := fixed.One
//	for range maxRebounds {
//		path := sweep.Path{From: at, Move: velocity.Scale(left), Radius: radius}
//		var first sweep.Hit
//		for _, box := range boxes {
//			if hit := path.Box(box); hit.Before(first) {
//				first = hit
//			}
//		}
//		if at = path.Stop(first); !first.Found {
//			break
//		}
//		velocity = sweep.Bounce(velocity, first.Normal, fixed.One)
//		left = left.Mul(fixed.One - first.Time)
//	}
package sweep

import "scanline/engine/fixed"

const (
	// skin is the gap left at a contact, wider than any rounding error.
	skin = fixed.One / 1024
	// leastRebound is the slowest that a ball leaves a surface, in units a tick.
	leastRebound = fixed.One / 256
)

// Path is a ball that travels in a straight line from From to From + Move.
type Path struct {
	From, Move fixed.Vec
	Radius     fixed.Num
}

// Hit is a contact. The zero value is a miss.
type Hit struct {
	Found  bool
	Time   fixed.Num // share of the move made before the contact, 0 to One
	Normal fixed.Vec // unit length, out of the shape
	Depth  fixed.Num // how far the ball overlapped before it moved
}

// Before reports whether h is a contact, and earlier than other, which may be a miss.
func (h Hit) Before(other Hit) bool {
	return h.Found && (!other.Found || h.Time < other.Time)
}

// At returns the ball's centre after a share of the move.
func (p Path) At(time fixed.Num) fixed.Vec { return p.From.Add(p.Move.Scale(time)) }

// Stop returns where the ball's centre ends up: just clear of the shape after a
// hit, and at the end of the path after a miss.
func (p Path) Stop(hit Hit) fixed.Vec {
	if !hit.Found {
		return p.From.Add(p.Move)
	}
	return p.At(hit.Time).Add(hit.Normal.Scale(hit.Depth + skin))
}

// Bounce reflects a velocity off a surface. It keeps the speed along the surface
// and the share keep of the speed into it. The result always leads away.
func Bounce(velocity, normal fixed.Vec, keep fixed.Num) fixed.Vec {
	before := velocity.Dot(normal)
	after := max(before, -before.Mul(keep), leastRebound)
	return velocity.Add(normal.Scale(after - before))
}

// inward passes a contact only if the ball is moving into it.
func (p Path) inward(hit Hit) Hit {
	hit.Found = dot(p.Move, hit.Normal) < 0
	if !hit.Found {
		return Hit{}
	}
	return hit
}

// overlap is the contact of a ball that starts within reach of a shape's nearest point.
func (p Path) overlap(nearest fixed.Vec, reach fixed.Num) Hit {
	away := p.From.Sub(nearest)
	return p.inward(Hit{Normal: away.Unit(), Depth: reach - away.Len()})
}

// face is the contact with an endless line whose surface is gap away from the ball's.
func (p Path) face(normal fixed.Vec, gap fixed.Num) Hit {
	closing := -p.Move.Dot(normal)
	if closing <= 0 || gap > closing {
		return Hit{}
	}
	return Hit{Found: true, Time: max(gap, 0).Div(closing), Normal: normal, Depth: max(-gap, 0)}
}

// misses is a quick test: true if the ball cannot come within reach of the rectangle.
func (p Path) misses(low, high fixed.Vec, reach fixed.Num) bool {
	to := p.From.Add(p.Move)
	return max(p.From.X, to.X) < low.X-reach || min(p.From.X, to.X) > high.X+reach ||
		max(p.From.Y, to.Y) < low.Y-reach || min(p.From.Y, to.Y) > high.Y+reach
}

// dot is the dot product with 32 fractional bits, so that its sign is exact.
func dot(v, w fixed.Vec) int64 { return int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y) }

// project returns the length of v's shadow on an axis of known length.
func project(v, axis fixed.Vec, length fixed.Num) fixed.Num {
	return fixed.Num(dot(v, axis) / int64(length))
}
