package waves

import "scanline/engine/fixed"

// Path is a curve as points an equal distance apart, so that a flyer keeps its
// speed through the bends. X counts into the field and Y down, from the entry.
type Path []fixed.Vec

const (
	pathSpacing   = 4 // pixels between points
	roundingCount = 3
)

// newPath rounds off the line from the entry through the corners.
func newPath(corners []fixed.Vec) Path {
	line := append([]fixed.Vec{{}}, corners...)
	for range roundingCount {
		line = cutCorners(line)
	}
	path := Path{{}}
	for _, next := range line {
		for last := path[len(path)-1]; !last.Within(next, pathSpacing*fixed.One); last = path[len(path)-1] {
			path = append(path, last.Add(next.Sub(last).WithLen(pathSpacing*fixed.One)))
		}
	}
	return path
}

// cutCorners is one round of Chaikin's method.
func cutCorners(line []fixed.Vec) []fixed.Vec {
	cut := []fixed.Vec{line[0]}
	for i, to := range line[1:] {
		cut = append(cut, line[i].Lerp(to, fixed.One/4), line[i].Lerp(to, 3*fixed.One/4))
	}
	return append(cut, line[len(line)-1])
}

// At returns the place reached after a distance. Past its end a path runs
// level, so whatever follows it leaves the field. The empty path is straight.
func (p Path) At(distance fixed.Num) fixed.Vec {
	if len(p) < 2 {
		return fixed.Vec{X: distance}
	}
	steps, last := distance/pathSpacing, len(p)-1
	if i := steps.Floor(); i < last {
		return p[i].Lerp(p[i+1], steps%fixed.One)
	}
	beyond := distance - fixed.FromInt(last*pathSpacing)
	if p[last].X < p[last-1].X {
		beyond = -beyond
	}
	return p[last].Add(fixed.Vec{X: beyond})
}
