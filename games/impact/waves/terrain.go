package waves

// Profile is the depth of a floor or ceiling, in units, for each column in
// turn. It repeats. The empty profile is open space.
type Profile []uint8

// The measures of terrain, in pixels.
const (
	ColumnWidth = 32
	DepthUnit   = 8
	// MinGap is the least room that a stage may leave between floor and ceiling.
	MinGap = 88

	stepWidth = 8 // of the ramp between two columns of built terrain
)

// crags roughen natural terrain by a few pixels; each entry covers cragWidth.
var crags = [...]int{0, 2, 1, 3, 1, 0, 2, 4, 2, 1, 0, 1, 3}

const cragWidth = 6

// Depth returns how far the profile reaches into the field, x pixels from the
// stage's start. Terrain scrolls one pixel a tick.
func (s *Stage) Depth(p Profile, x int) int {
	if len(p) == 0 || x < 0 {
		return 0
	}
	column, along := x/ColumnWidth, x%ColumnWidth
	here, next := s.column(p, column), s.column(p, column+1)
	if s.Scene.Built() {
		return here + (next-here)*max(0, along-ColumnWidth+stepWidth)/stepWidth
	}
	depth := here + (next-here)*along/ColumnWidth
	crag, nextCrag := crags[x/cragWidth%len(crags)], crags[(x/cragWidth+1)%len(crags)]
	return depth + min(depth, crag+(nextCrag-crag)*(x%cragWidth)/cragWidth)
}

// column levels the terrain at both ends of a stage, where the ships arrive
// and where the boss needs the room.
func (s *Stage) column(p Profile, column int) int {
	units := int(p[column%len(p)])
	if x := column * ColumnWidth; x <= FieldWidth || x >= int(s.BossAt) {
		units = min(int(p[0]), 2)
	}
	return units * DepthUnit
}

// narrowest returns the least gap between floor and ceiling, and its column.
func (s *Stage) narrowest() (gap, column int) {
	gap = FieldHeight
	if len(s.Floor) == 0 || len(s.Ceiling) == 0 {
		return gap, 0
	}
	for c := range int(s.BossAt) / ColumnWidth {
		if here := FieldHeight - s.column(s.Floor, c) - s.column(s.Ceiling, c); here < gap {
			gap, column = here, c
		}
	}
	return gap, column
}
