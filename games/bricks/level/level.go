// Package level reads brick levels: sets in the LBreakout format, and the
// manifest beside a set that adds looks, music, enemies and bosses.
package level

import "iter"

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

// Brick returns the brick in a cell.
func (l *Level) Brick(at Cell) Brick { return l.Bricks[at.Row][at.Column] }

// Cells counts the cells that are not empty, walls included.
func (l *Level) Cells() int {
	count := 0
	for cell := range Grid() {
		if l.Brick(cell) != Empty {
			count++
		}
	}
	return count
}

// Cell is a place on the grid, or off it.
type Cell struct{ Column, Row int }

// Inside reports whether the cell is on the grid.
func (c Cell) Inside() bool { return c.Column >= 0 && c.Column < Columns && c.Row >= 0 && c.Row < Rows }

// Grid yields every cell, row by row.
func Grid() iter.Seq[Cell] { return Between(Cell{}, Cell{Columns - 1, Rows - 1}) }

// Around yields the cell and its eight neighbours, as far as the grid goes.
func (c Cell) Around() iter.Seq[Cell] {
	return Between(Cell{c.Column - 1, c.Row - 1}, Cell{c.Column + 1, c.Row + 1})
}

// Between yields the cells of the grid from one corner of a box to the other.
func Between(first, last Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := max(first.Row, 0); row <= min(last.Row, Rows-1); row++ {
			for column := max(first.Column, 0); column <= min(last.Column, Columns-1); column++ {
				if !yield(Cell{column, row}) {
					return
				}
			}
		}
	}
}
