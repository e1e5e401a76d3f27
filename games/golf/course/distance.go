package course

import (
	"image"
	"math"

	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

// The distance map samples the field at the points of a grid.
const (
	gridStep    = 5
	gridColumns = Width/gridStep + 1
	gridRows    = Height/gridStep + 1
	// gridClearance keeps samples so far from walls that no two neighbours have one between them.
	gridClearance = 2 * fixed.One

	tubeLength = 20 // what a trip through a tube counts as, in pixels
)

// Unreachable is the distance from a place with no way to the cup.
const Unreachable = math.MaxInt16

// distanceMap holds how far a ball would have to roll to the cup, in pixels,
// with awkward ground counted more than once.
type distanceMap [gridRows][gridColumns]int16

var (
	grid       = image.Rect(0, 0, gridColumns, gridRows)
	neighbours = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}
)

func gridPlace(p image.Point) fixed.Vec { return fixed.Pt(p.X*gridStep, p.Y*gridStep) }

// surveyor floods the distance map outwards from the cup.
type surveyor struct {
	*Hole
	ground [gridRows][gridColumns]*Patch // nil where a ball cannot be
	gates  []Wall
	queue  []image.Point
}

func (h *Hole) survey() {
	s := surveyor{Hole: h}
	for _, wall := range h.Walls {
		if wall.Kind == Gate {
			s.gates = append(s.gates, wall)
		}
	}
	for y := range gridRows {
		for x := range gridColumns {
			h.distances[y][x] = Unreachable
			s.ground[y][x] = s.footing(gridPlace(image.Pt(x, y)))
		}
	}
	s.flood(h.Cup, 0)
	for range h.Tubes { // a chain of tubes may need a pass for each
		for _, tube := range h.Tubes {
			s.flood(tube.In, h.DistanceToCup(tube.Out)+tubeLength)
		}
	}
}

func (s *surveyor) footing(at fixed.Vec) *Patch {
	if !s.InBounds(at) || s.Crowded(at, gridClearance) {
		return nil
	}
	patch := s.PatchAt(at)
	if patch.Ground != Water {
		return patch
	}
	for _, raft := range s.Rafts {
		if within(raft.swept(raft.Home), at) {
			return patch
		}
	}
	return nil
}

// flood spreads from a place whose distance is known.
func (s *surveyor) flood(from fixed.Vec, distance int) {
	for _, p := range around(from) {
		s.offer(p, distance+gridPlace(p).Sub(from).Len().Round())
	}
	for len(s.queue) > 0 {
		to := s.queue[0]
		s.queue = s.queue[1:]
		for _, step := range neighbours {
			if p := to.Sub(step); p.In(grid) && !s.gateBetween(p, to) {
				s.offer(p, int(s.distances[to.Y][to.X])+s.effort(to, step))
			}
		}
	}
}

func (s *surveyor) offer(p image.Point, distance int) {
	if s.ground[p.Y][p.X] != nil && distance < int(s.distances[p.Y][p.X]) {
		s.distances[p.Y][p.X] = int16(distance)
		s.queue = append(s.queue, p)
	}
}

func (s *surveyor) gateBetween(from, to image.Point) bool {
	a, b := gridPlace(from), gridPlace(to)
	for _, gate := range s.gates {
		if _, crosses := crossing(a, b, gate.A, gate.B); crosses && b.Sub(a).Dot(gate.Through) < 0 {
			return true
		}
	}
	return false
}

// effort is what one step onto a point counts as.
func (s *surveyor) effort(onto, step image.Point) int {
	length := gridStep
	if step.X != 0 && step.Y != 0 {
		length = gridStep * 7 / 5
	}
	patch := s.ground[onto.Y][onto.X]
	against := patch.Facing.Dot(fixed.Pt(step.X, step.Y)) < 0
	switch {
	case patch.Ground == Booster && against:
		return 10 * length
	case patch.Ground == Sand || against:
		return 2 * length
	}
	return length
}

// around returns the four grid points about a place.
func around(at fixed.Vec) [4]image.Point {
	x := fixed.Clamp(at.X.Floor()/gridStep, 0, gridColumns-2)
	y := fixed.Clamp(at.Y.Floor()/gridStep, 0, gridRows-2)
	return [4]image.Point{{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}}
}

// onward returns the grid point about a place that is best for the cup, and the distance by way of it.
func (h *Hole) onward(from fixed.Vec) (best image.Point, distance int) {
	distance = Unreachable
	for _, p := range around(from) {
		if through := int(h.distances[p.Y][p.X]) + gridPlace(p).Sub(from).Len().Round(); through < distance {
			best, distance = p, through
		}
	}
	return best, distance
}

// DistanceToCup estimates how far a ball must roll from a place, or returns Unreachable.
func (h *Hole) DistanceToCup(from fixed.Vec) int {
	_, distance := h.onward(from)
	return distance
}

// InSight reports whether a ball could roll straight between two places, dry and untouched.
func (h *Hole) InSight(from, to fixed.Vec) bool {
	steps := to.Sub(from).Len().Floor()/TopSpeed.Floor() + 1
	path := sweep.Path{From: from, Move: to.Sub(from).Scale(fixed.Ratio(1, steps)), Radius: BallRadius}
	for range steps {
		for _, i := range h.WallsNear(path.From) {
			if wall := &h.Walls[i]; wall.Blocks(path.From) && path.Segment(wall.Segment).Found {
				return false
			}
		}
		if path.From = path.From.Add(path.Move); h.PatchAt(path.From).Ground == Water {
			return false
		}
	}
	return true
}

// Fairway returns what a player would first aim at: the cup, or else the
// farthest place in sight on the way to it.
func (h *Hole) Fairway(from fixed.Vec) fixed.Vec {
	p, distance := h.onward(from)
	if distance == Unreachable || h.InSight(from, h.Cup) {
		return h.Cup
	}
	const shortest = 3 * gridStep * fixed.One // nearer than this, a grid point gives no direction
	target := h.Cup
	for next := h.descend(p); next != p; p, next = next, h.descend(next) {
		if place := gridPlace(next); place.Within(from, shortest) || h.InSight(from, place) {
			target = place
		}
	}
	return target
}

// descend returns the neighbour nearest to the cup, or p at the end of the way.
func (h *Hole) descend(p image.Point) image.Point {
	best := p
	for _, step := range neighbours {
		if next := p.Add(step); next.In(grid) && h.distances[next.Y][next.X] < h.distances[best.Y][best.X] {
			best = next
		}
	}
	return best
}
