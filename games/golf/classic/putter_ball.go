package classic

import (
	"image"

	"scanline/engine/fixed"
)

const (
	putterCupRadius = 3
	tubeRadius      = 3
	// A tick's move is made in two halves of Speed/speedPerPixel pixels. The
	// longest is under one pixel, so none can skip a wall.
	speedPerPixel = 300
	// tubeSpeed is averaged with the speed of a ball that goes through a tube.
	tubeSpeed = 120
)

// putt is putter golf's ball. Its speed falls by one a tick, so it is also the ticks left to roll.
type putt struct {
	At, Heading fixed.Vec
	Speed       int16
	Holed       bool
}

func (p *putt) at() image.Point { return image.Pt(p.At.Round()) }

func heading(angle int16) fixed.Vec { return fixed.Degrees(-angle).Vec(fixed.One) }

func (p *putt) strike(angle, power int16) { p.Heading, p.Speed = heading(angle), power }

func (p *putt) step(b *board) {
	if p.Holed = p.At.Within(b.Cup, putterCupRadius*fixed.One); p.Holed || p.Speed == 0 {
		return
	}
	for _, tube := range b.Tubes {
		if p.At.Within(tube.In, tubeRadius*fixed.One) {
			p.At, p.Heading, p.Speed = tube.Out, tube.Facing, (p.Speed+tubeSpeed)/2
		}
	}
	p.move(b)
	p.move(b)
	p.Speed--
}

// move looks at where each axis would take the ball, and turns back instead of entering a wall.
func (p *putt) move(b *board) {
	by := p.Heading.Scale(fixed.Ratio(p.Speed, speedPerPixel))
	if b.wall((p.At.X + by.X).Round(), p.At.Y.Round()) {
		p.Heading.X = -p.Heading.X
	} else {
		p.At.X += by.X
	}
	if b.wall(p.At.X.Round(), (p.At.Y + by.Y).Round()) {
		p.Heading.Y = -p.Heading.Y
	} else {
		p.At.Y += by.Y
	}
}
