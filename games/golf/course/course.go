// Package course reads golf courses from text and answers questions about
// their holes: what lies under a point, which walls are near, how far the cup is.
// Lengths are pixels of a 320x200 field. docs/golf.md describes the format.
package course

import (
	"slices"

	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

// The field that every hole fits in.
const (
	Width  = 320
	Height = 200
)

// Sizes of the standard parts.
const (
	BallRadius = 3 * fixed.One
	RailRadius = 2 * fixed.One
	CupRadius  = 6 * fixed.One
	TubeRadius = 7 * fixed.One
	// TopSpeed is the farthest that a ball may move in a tick.
	TopSpeed = 7 * fixed.One
)

// Look is a course's scenery and tune.
type Look uint8

// The looks.
const (
	Park Look = iota
	Frost
	Keep
)

// LookNames are the looks as files spell them.
var LookNames = [...]string{Park: "park", Frost: "frost", Keep: "keep"}

// Course is a round of holes. Nothing changes it once it is parsed.
type Course struct {
	Name  string
	Holes []*Hole
}

// Hole is one hole's layout.
type Hole struct {
	Name, Tip string
	Line      int // where it starts in its file
	Look      Look
	Par       int
	// Beat is the ticks after which every moving part is back where it started.
	Beat     int32
	Tee, Cup fixed.Vec

	Greens  []Shape // the ball rolls within any of these,
	Blocks  []Shape // and outside all of these
	Patches []Patch // later ones cover earlier ones
	Walls   []Wall
	Tubes   []Tube
	Movers  []Mover
	Rafts   []Raft

	nearby    wallIndex
	distances distanceMap
}

// Ground is what the ball rolls on.
type Ground uint8

// The kinds of ground.
const (
	Grass Ground = iota
	Sand
	Ice
	Water
	Bridge
	Slope
	Hill
	Bowl
	Booster
)

// Patch is an area of ground.
type Patch struct {
	Shape
	Ground Ground
	Facing fixed.Vec // unit length, for a Slope or a Booster
}

// Downhill returns the direction in which the patch pushes a ball at a point, if it does.
func (p *Patch) Downhill(at fixed.Vec) fixed.Vec {
	switch p.Ground {
	case Hill:
		return at.Sub(p.Centre()).Unit()
	case Bowl:
		return p.Centre().Sub(at).Unit()
	}
	return p.Facing
}

// WallKind tells walls apart.
type WallKind uint8

// The kinds of wall. A Post or a Bumper is a segment of no length.
const (
	Rail WallKind = iota
	Post
	Bumper
	Gate
)

// Wall is an obstacle that stands still.
type Wall struct {
	sweep.Segment
	Kind    WallKind
	Through fixed.Vec // for a Gate: the unit normal along which it lets a ball pass
}

// Blocks reports whether the wall is solid to a ball at a point. A gate shuts behind the ball.
func (w *Wall) Blocks(at fixed.Vec) bool {
	return w.Kind != Gate || at.Sub(w.A).Dot(w.Through) > 0
}

// Tube swallows a ball at one place and lets it out at another.
type Tube struct {
	In, Out fixed.Vec
	Facing  fixed.Vec // unit length
}

var plainGrass Patch

// PatchAt returns the ground under a point.
func (h *Hole) PatchAt(at fixed.Vec) *Patch {
	for i := len(h.Patches) - 1; i >= 0; i-- {
		if patch := &h.Patches[i]; patch.Contains(at) {
			return patch
		}
	}
	return &plainGrass
}

// InBounds reports whether a point is on a green and not in a block.
func (h *Hole) InBounds(at fixed.Vec) bool {
	contains := func(s Shape) bool { return s.Contains(at) }
	return slices.ContainsFunc(h.Greens, contains) && !slices.ContainsFunc(h.Blocks, contains)
}

// Moves reports whether timing matters on this hole.
func (h *Hole) Moves() bool { return len(h.Movers)+len(h.Rafts) > 0 }
