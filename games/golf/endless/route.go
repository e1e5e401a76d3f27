package endless

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"scanline/engine/fixed"
	"scanline/engine/random"
	"scanline/games/golf/course"
)

// A fairway winds through the cells of a grid.
var (
	grid     = image.Rect(0, 0, 4, 3)
	cellSize = image.Pt(76, 60)
	steps    = []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
)

// halfWidth is the distance from a fairway's middle to its rails.
const halfWidth = 23

// walk returns the centres, in pixels, of a chain of cells that spans most of the field.
func walk(chance *random.Source, length int) []image.Point {
	for {
		cells := []image.Point{{chance.Below(grid.Dx()), chance.Below(grid.Dy())}}
		covered := image.Rectangle{cells[0], cells[0].Add(image.Pt(1, 1))}
		for len(cells) < length {
			next := cells[len(cells)-1].Add(pick(chance, steps))
			if !next.In(grid) || slices.Contains(cells, next) {
				break
			}
			cells = append(cells, next)
			covered = covered.Union(image.Rectangle{next, next.Add(image.Pt(1, 1))})
		}
		if len(cells) == length && covered.Dx() >= 3 && covered.Dy() >= 2 {
			return centred(cells, covered)
		}
	}
}

func centred(cells []image.Point, covered image.Rectangle) []image.Point {
	for i, cell := range cells {
		halves := cell.Mul(2).Add(image.Pt(1, 1)).Sub(covered.Min).Sub(covered.Max)
		cells[i] = image.Pt(course.Width+halves.X*cellSize.X, course.Height+halves.Y*cellSize.Y).Div(2)
	}
	return cells
}

// heading returns the unit step from one place towards another in its row or column.
func heading(from, to image.Point) image.Point {
	return image.Pt(fixed.Sign(to.X-from.X), fixed.Sign(to.Y-from.Y))
}

func right(way image.Point) image.Point { return image.Pt(-way.Y, way.X) }

func spell(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// fairway writes the green, up one side of the route and back down the other.
func (d *drafter) fairway(route []image.Point) {
	back := slices.Clone(route)
	slices.Reverse(back)
	d.line("green poly %s %s", d.side(route), d.side(back))

	tee, cup := route[0], back[0]
	d.line("tee %s", spell(tee))
	d.line("green disc %s %d", spell(cup), d.chance.Between(halfWidth+5, halfWidth+9))
	d.line("cup %s", spell(cup.Add(image.Pt(d.chance.Between(-9, 9), d.chance.Between(-9, 9)))))
}

// side returns the corners along the right of a route. The outside of a bend is
// a curve or a slanted bank, and either will turn a ball.
func (d *drafter) side(route []image.Point) string {
	var corners []string
	add := func(at image.Point, rounding int) {
		corners = append(corners, fmt.Sprintf("%s~%d", spell(at), rounding))
	}
	first, last := heading(route[0], route[1]), heading(route[len(route)-2], route[len(route)-1])
	add(route[0].Add(right(first).Sub(first).Mul(halfWidth)), 16)
	for i := 1; i < len(route)-1; i++ {
		in, out := heading(route[i-1], route[i]), heading(route[i], route[i+1])
		corner := route[i].Add(right(in).Add(right(out)).Mul(halfWidth))
		switch {
		case out == in:
		case out == right(in):
			add(corner, 7)
		case d.chance.Chance(50):
			add(corner, 2*halfWidth)
		default:
			add(corner.Sub(in.Mul(halfWidth*3/2)), 1)
			add(corner.Add(out.Mul(halfWidth*3/2)), 1)
		}
	}
	add(route[len(route)-1].Add(right(last).Add(last).Mul(halfWidth)), halfWidth)
	return strings.Join(corners, " ")
}
