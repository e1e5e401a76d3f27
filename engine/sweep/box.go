package sweep

import "scanline/engine/fixed"

// Sides is a set of a box's sides.
type Sides uint8

// The sides, clockwise on the screen.
const (
	Left Sides = 1 << iota
	Top
	Right
	Bottom
)

// Box is an upright rectangle.
type Box struct {
	Min, Max fixed.Vec
	// Hidden marks the sides that lie against a neighbour. Neither they nor their
	// corners can be hit, so a row of boxes is one flat wall with no seams.
	Hidden Sides
}

// side is one face of a box, with the corner at which it starts.
type side struct {
	name   Sides
	normal fixed.Vec
	corner fixed.Vec
	meets  Sides // the other side at that corner
}

func (b Box) sides() [4]side {
	return [4]side{
		{Left, fixed.Vec{X: -fixed.One}, fixed.Vec{X: b.Min.X, Y: b.Max.Y}, Bottom},
		{Top, fixed.Vec{Y: -fixed.One}, b.Min, Left},
		{Right, fixed.Vec{X: fixed.One}, fixed.Vec{X: b.Max.X, Y: b.Min.Y}, Top},
		{Bottom, fixed.Vec{Y: fixed.One}, b.Max, Right},
	}
}

// Nearest returns the point of the box that is nearest to a point.
func (b Box) Nearest(point fixed.Vec) fixed.Vec {
	return fixed.Vec{X: fixed.Clamp(point.X, b.Min.X, b.Max.X), Y: fixed.Clamp(point.Y, b.Min.Y, b.Max.Y)}
}

// facing returns the sides that a point lies outside of.
func (b Box) facing(point fixed.Vec) (sides Sides) {
	for _, s := range b.sides() {
		if point.Sub(s.corner).Dot(s.normal) > 0 {
			sides |= s.name
		}
	}
	return sides
}

// Box tests the path against a box. A corner gives a slanting normal.
func (p Path) Box(b Box) Hit {
	if p.misses(b.Min, b.Max, p.Radius) {
		return Hit{}
	}
	nearest := b.Nearest(p.From)
	if nearest == p.From {
		return p.inside(b)
	}
	if p.From.Within(nearest, p.Radius) && b.facing(p.From)&b.Hidden == 0 {
		return p.overlap(nearest, p.Radius)
	}
	var first Hit
	for _, s := range b.sides() {
		if b.Hidden&s.name != 0 {
			continue
		}
		if hit := p.side(b, s); hit.Found {
			return hit
		}
		if hit := p.Circle(s.corner, 0); b.Hidden&s.meets == 0 && hit.Before(first) {
			first = hit
		}
	}
	return first
}

// side is the contact with the flat of one side, from in front of it.
func (p Path) side(b Box, s side) Hit {
	height := p.From.Sub(s.corner).Dot(s.normal)
	hit := p.face(s.normal, height-p.Radius)
	if height < 0 || !hit.Found || b.facing(p.At(hit.Time))&^s.name != 0 {
		return Hit{}
	}
	return hit
}

// inside sends a ball whose centre is in the box out by the nearest open side.
func (p Path) inside(b Box) Hit {
	var exit Hit
	for _, s := range b.sides() {
		depth := p.Radius - p.From.Sub(s.corner).Dot(s.normal)
		if b.Hidden&s.name == 0 && (!exit.Found || depth < exit.Depth) {
			exit = Hit{Found: true, Normal: s.normal, Depth: depth}
		}
	}
	return p.inward(exit)
}
