package rules

import (
	"scanline/engine/fixed"
	"scanline/engine/sweep"
	"scanline/games/bricks/level"
)

// The field. The grid sits one cell in from the corner, as in LBreakout.
const (
	BrickWidth  = 20
	BrickHeight = 10

	Left   = BrickWidth
	Right  = Left + level.Columns*BrickWidth
	Middle = (Left + Right) / 2
	Top    = BrickHeight

	// The paddle is high enough to leave the HUD room inside a TV's safe area.
	PaddleTop    = 211
	PaddleHeight = 7
	FloorTop     = 219
	Bottom       = 222

	BallRadius = 3
)

const pixel = fixed.One

// walls are thick, so that nothing is ever behind one.
var walls = [...]sweep.Box{
	{Min: fixed.Pt(-Middle, -Middle), Max: fixed.Pt(Left, 2*Bottom)},
	{Min: fixed.Pt(Right, -Middle), Max: fixed.Pt(2*Right, 2*Bottom)},
	{Min: fixed.Pt(-Middle, -Middle), Max: fixed.Pt(2*Right, Top)},
}

var floor = sweep.Box{Min: fixed.Pt(0, FloorTop), Max: fixed.Pt(2*Right, 2*Bottom)}

// CellAt returns the cell under a point.
func CellAt(p fixed.Vec) level.Cell {
	return level.Cell{Column: p.X.Floor()/BrickWidth - Left/BrickWidth, Row: p.Y.Floor()/BrickHeight - Top/BrickHeight}
}

// Corner returns the top left pixel of a cell.
func Corner(at level.Cell) (x, y int) { return Left + at.Column*BrickWidth, Top + at.Row*BrickHeight }

// Centre returns the middle of a cell.
func Centre(at level.Cell) fixed.Vec {
	x, y := Corner(at)
	return fixed.Pt(x+BrickWidth/2, y+BrickHeight/2)
}

// Bounds returns the box that a cell covers.
func Bounds(at level.Cell) sweep.Box {
	x, y := Corner(at)
	return sweep.Box{Min: fixed.Pt(x, y), Max: fixed.Pt(x+BrickWidth, y+BrickHeight)}
}

// solid returns a brick's box with the sides against other bricks hidden, so
// that a seam is a flat wall.
func (b *Board) solid(at level.Cell) sweep.Box {
	box := Bounds(at)
	for _, neighbour := range [...]struct {
		side          sweep.Sides
		across, below int
	}{{sweep.Left, -1, 0}, {sweep.Right, 1, 0}, {sweep.Top, 0, -1}, {sweep.Bottom, 0, 1}} {
		if b.Filled(level.Cell{Column: at.Column + neighbour.across, Row: at.Row + neighbour.below}) {
			box.Hidden |= neighbour.side
		}
	}
	return box
}
