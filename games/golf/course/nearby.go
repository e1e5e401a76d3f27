package course

import "scanline/engine/fixed"

// The index divides the field into square districts.
const (
	districtSize    = 10
	districtColumns = Width / districtSize
	districtRows    = Height / districtSize
)

// wallIndex lists for each district the walls that a ball in it could reach in one tick.
type wallIndex [districtRows][districtColumns][]uint16

func (h *Hole) indexWalls() {
	const halfDiagonal = districtSize * fixed.One * 71 / 100
	for i, wall := range h.Walls {
		reach := wall.Radius + BallRadius + TopSpeed + halfDiagonal
		bounds := grow(boundsOf(wall.A, wall.B), reach)
		left, top := district(bounds.Min)
		right, bottom := district(bounds.Max)
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				centre := fixed.Pt(column*districtSize+districtSize/2, row*districtSize+districtSize/2)
				if wall.Nearest(centre).Within(centre, reach) {
					h.nearby[row][column] = append(h.nearby[row][column], uint16(i))
				}
			}
		}
	}
}

func district(at fixed.Vec) (column, row int) {
	return fixed.Clamp(at.X.Floor()/districtSize, 0, districtColumns-1),
		fixed.Clamp(at.Y.Floor()/districtSize, 0, districtRows-1)
}

// WallsNear returns the indexes of the walls that a ball at a point could reach in one tick.
func (h *Hole) WallsNear(at fixed.Vec) []uint16 {
	column, row := district(at)
	return h.nearby[row][column]
}

// Crowded reports whether a wall other than a gate comes within a distance of a point.
// The distance is at most BallRadius + TopSpeed.
func (h *Hole) Crowded(at fixed.Vec, distance fixed.Num) bool {
	for _, i := range h.WallsNear(at) {
		if wall := &h.Walls[i]; wall.Kind != Gate && wall.Nearest(at).Within(at, wall.Radius+distance) {
			return true
		}
	}
	return false
}
