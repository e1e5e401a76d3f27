package classic

import (
	"image"

	"scanline/engine/fixed"
)

// dot is button golf's ball, which moves a whole pixel whenever an axis has
// accumulated topSpeed.
type dot struct {
	X, Y     axis
	Speed    int16
	AtSpeed  int16 // ticks spent at this speed
	Waited   int16 // ticks since the accumulators advanced
	Advances int16
	Holed    bool
}

type axis struct {
	At        int16
	Increment int16 // its sign is the direction
	Sum       int16
}

func (d *dot) at() image.Point { return image.Pt(int(d.X.At), int(d.Y.At)) }

func (d *dot) strike(angle, power int16) {
	by := increments(angle)
	*d = dot{
		X:     axis{At: d.X.At, Increment: int16(by.X)},
		Y:     axis{At: d.Y.At, Increment: int16(by.Y)},
		Speed: power,
	}
}

// step plays one tick, and reports whether the accumulators advanced.
func (d *dot) step(b *board) (advanced bool) {
	d.Waited++
	if advanced = d.Waited >= max(1, topSpeed-d.Speed); advanced {
		d.Waited = 0
		d.Advances++
		d.X.advance(func(x int) bool { return b.wall(x, int(d.Y.At)) })
		d.Y.advance(func(y int) bool { return b.wall(int(d.X.At), y) })
		gap := d.at().Sub(b.cup)
		d.Holed = fixed.Abs(gap.X) <= 1 && fixed.Abs(gap.Y) <= 1
	}
	if d.AtSpeed++; d.AtSpeed >= d.Speed*ticksPerSpeed {
		d.AtSpeed = 0
		d.Speed--
	}
	return advanced
}

// advance turns back from a wall in the next pixel, and moves if it is due to.
func (a *axis) advance(wall func(at int) bool) {
	if wall(int(a.At + fixed.Sign(a.Increment))) {
		a.Increment = -a.Increment
	}
	if a.Sum += fixed.Abs(a.Increment); a.Sum >= topSpeed {
		a.Sum -= topSpeed
		a.At += fixed.Sign(a.Increment)
	}
}
