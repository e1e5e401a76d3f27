package court

import (
	"iter"
	"math/bits"

	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

// Arena is what stands in the middle of the court. Each leaves the centre spot
// clear for the serve, and is the same seen from either end.
type Arena uint8

// The arenas.
const (
	Open Arena = iota
	Bumpers
	Wall
	Gates
	Vortex
	Portals
	ArenaCount
)

// Sizes, in pixels.
const (
	BumperRadius = 11
	VortexRadius = 60
	PortalReach  = 22 // from a portal's middle to either end
)

// PortalRows holds the middles of the two portals, which lie along the net.
var PortalRows = [2]int{Top + 30, Bottom - 30}

const (
	gateTravel   = 56 // either way, which leaves a ball room to pass at the rail
	gatePeriod   = 300
	vortexPull   = fixed.One / 40 // a tick, for each unit of the ball's pace
	vortexEye    = 16             // the pull dies away within this of the middle row
	fewestBricks = 4              // a wall with no more than this is built again
)

// Obstacle is a block, or a disc if it is round.
type Obstacle struct {
	Centre, Reach fixed.Vec
	Round         bool
}

func (o Obstacle) touch(path sweep.Path) sweep.Hit {
	if o.Round {
		return path.Circle(o.Centre, o.Reach.X)
	}
	return path.Box(sweep.Box{Min: o.Centre.Sub(o.Reach), Max: o.Centre.Add(o.Reach)})
}

var layouts = [ArenaCount][]Obstacle{
	Bumpers: grid(Obstacle{Reach: fixed.Pt(BumperRadius, BumperRadius), Round: true}, 32, 52),
	Wall:    grid(Obstacle{Reach: fixed.Pt(5, 12)}, 15, 36, 60, 84),
	Gates: {
		{Centre: fixed.Pt(MiddleX-35, MiddleY), Reach: fixed.Pt(5, 20)},
		{Centre: fixed.Pt(MiddleX+35, MiddleY), Reach: fixed.Pt(5, 20)},
	},
}

// grid mirrors a shape into all four quarters, at distances from the centre spot.
func grid(shape Obstacle, x int, rows ...int) (all []Obstacle) {
	for _, y := range rows {
		for _, offset := range [][2]int{{-x, -y}, {x, -y}, {-x, y}, {x, y}} {
			shape.Centre = fixed.Pt(MiddleX+offset[0], MiddleY+offset[1])
			all = append(all, shape)
		}
	}
	return all
}

// Obstacles yields those that are standing, each where it is now.
func (m *Match) Obstacles() iter.Seq2[int, Obstacle] {
	return func(yield func(int, Obstacle) bool) {
		for i, o := range layouts[m.Arena] {
			if m.Arena == Gates {
				o.Centre.Y += fixed.Turns(int(m.Clock), gatePeriod).Cos() * gateTravel * Side(i).Forward()
			}
			if m.Broken>>i&1 == 0 && !yield(i, o) {
				return
			}
		}
	}
}

func (c *Court) knock(index int, at fixed.Vec) {
	if c.Arena != Wall {
		c.report(Event{Kind: HitObstacle, At: at})
		return
	}
	c.Broken |= 1 << index
	c.report(Event{Kind: BrokeBrick, At: layouts[Wall][index].Centre})
}

func (m *Match) rebuildWall() {
	if len(layouts[Wall])-bits.OnesCount16(m.Broken) <= fewestBricks {
		m.Broken = 0
	}
}

// moveOn takes a tour to any other arena that has something in it.
func (m *Match) moveOn() {
	for before := m.Arena; m.Arena == before; {
		m.Arena = Arena(m.Chance.Between(int(Open)+1, int(ArenaCount)-1))
	}
	m.Broken = 0
}

// pull returns the vortex's tug on a ball, towards the middle row.
func (m *Match) pull(b *Ball) fixed.Num {
	centre := fixed.Pt(MiddleX, MiddleY)
	if m.Arena != Vortex || !b.At.Within(centre, VortexRadius*fixed.One) {
		return 0
	}
	share := fixed.Clamp((centre.Y-b.At.Y)/vortexEye, -fixed.One, fixed.One)
	return b.Pace.Mul(vortexPull).Mul(share)
}

// warp moves a ball that has just crossed the net through one portal to the other.
func (c *Court) warp(b *Ball, from fixed.Vec) {
	const net = MiddleX * fixed.One
	if c.Arena != Portals || (from.X < net) == (b.At.X < net) {
		return
	}
	for i, row := range PortalRows {
		if offset := b.At.Y - fixed.FromInt(row); fixed.Abs(offset) <= PortalReach*fixed.One {
			b.At.Y = fixed.FromInt(PortalRows[1-i]) + offset
			clear(b.Trail[:])
			b.Turns++
			c.report(Event{Kind: Warped, At: b.At})
			return
		}
	}
}
