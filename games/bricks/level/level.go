// Package level reads brick levels: sets in the LBreakout format, and the
// manifest beside a set that adds looks, music, enemies and bosses.
package level

// The size of a level's grid, in cells.
const (
	Columns = 14
	Rows    = 18
)

// Level is one wall of bricks and what goes with it.
type Level struct {
	Author, Title string
	Bricks        [Rows][Columns]Brick
	Drops         [Rows][Columns]Drop
	Extras
}

// Cells counts the cells that are not empty, walls included.
func (l *Level) Cells() int {
	count := 0
	for row := range l.Bricks {
		for _, brick := range l.Bricks[row] {
			if brick != Empty {
				count++
			}
		}
	}
	return count
}
