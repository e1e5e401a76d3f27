package course

import (
	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

const (
	// MaxPar leaves room under the stroke limit.
	MaxPar = 7
	// Beats are in ticks. With maxTravel, the shortest keeps a slider slower than a ball.
	defaultBeat, shortestBeat, longestBeat = 180, 120, 360
	maxTravel                              = 160
)

// parts reads each kind of line that may stand in a hole.
var parts = map[string]func(h *Hole, w *words){
	"par":  func(h *Hole, w *words) { h.Par = w.number("the par", 1, MaxPar) },
	"beat": func(h *Hole, w *words) { h.Beat = int32(w.number("the beat", shortestBeat, longestBeat)) },
	"tee":  func(h *Hole, w *words) { h.Tee = w.point() },
	"cup":  func(h *Hole, w *words) { h.Cup = w.point() },

	"green": func(h *Hole, w *words) { h.Greens = append(h.Greens, w.shape()) },
	"block": func(h *Hole, w *words) { h.Blocks = append(h.Blocks, w.shape()) },

	"grass":   flat(Grass),
	"sand":    flat(Sand),
	"ice":     flat(Ice),
	"water":   flat(Water),
	"bridge":  flat(Bridge),
	"slope":   facing(Slope),
	"booster": facing(Booster),
	"hill":    round(Hill),
	"bowl":    round(Bowl),

	"wall":     readWall,
	"post":     upright(Post),
	"bumper":   upright(Bumper),
	"gate":     readGate,
	"tube":     func(h *Hole, w *words) { h.Tubes = append(h.Tubes, Tube{w.point(), w.point(), w.direction()}) },
	"windmill": readWindmill,
	"slider":   readSlider,
	"raft":     func(h *Hole, w *words) { h.Rafts = append(h.Rafts, Raft{boundsOf(w.point(), w.point()), w.shuttle()}) },
}

func flat(ground Ground) func(*Hole, *words) {
	return func(h *Hole, w *words) { h.Patches = append(h.Patches, Patch{Ground: ground, Shape: w.shape()}) }
}

func facing(ground Ground) func(*Hole, *words) {
	return func(h *Hole, w *words) {
		h.Patches = append(h.Patches, Patch{Ground: ground, Facing: w.direction(), Shape: w.shape()})
	}
}

func round(ground Ground) func(*Hole, *words) {
	return func(h *Hole, w *words) { h.Patches = append(h.Patches, Patch{Ground: ground, Shape: w.disc()}) }
}

func upright(kind WallKind) func(*Hole, *words) {
	return func(h *Hole, w *words) { h.addUpright(kind, w.point(), w.length("the radius", 2, 40)) }
}

func (h *Hole) addUpright(kind WallKind, centre fixed.Vec, radius fixed.Num) {
	h.Walls = append(h.Walls, Wall{Kind: kind, Segment: sweep.Segment{A: centre, B: centre, Radius: radius}})
}

func readWall(h *Hole, w *words) {
	points := trace(w.corners(2), false)
	for i, to := range points[1:] {
		h.Walls = append(h.Walls, rail(points[i], to))
	}
}

func readGate(h *Hole, w *words) {
	way := w.direction()
	gate := rail(w.point(), w.point())
	gate.Kind, gate.Through = Gate, gate.B.Sub(gate.A).Perp().Unit()
	if gate.Through.Dot(way) < 0 {
		gate.Through = gate.Through.Neg()
	}
	if gate.Through.Dot(way) < fixed.One/4 {
		w.fail("a gate's direction must lead across it")
	}
	h.Walls = append(h.Walls, gate)
}

func readWindmill(h *Hole, w *words) {
	hub, arm := w.point(), fixed.Vec{X: w.length("the length of a sail", 10, 80)}
	pairs, spin := 2, 1
	if w.take("two") {
		pairs = 1
	}
	if w.take("reverse") {
		spin = -1
	}
	zone := grow(boundsOf(hub), arm.X)
	for range pairs {
		sails := sweep.Segment{A: hub.Sub(arm), B: hub.Add(arm), Radius: sailRadius}
		h.Movers = append(h.Movers, Mover{Home: sails, Spin: spin, zone: zone})
		arm = arm.Perp()
	}
	h.addUpright(Post, hub, hubRadius)
}

func readSlider(h *Hole, w *words) {
	bar := sweep.Segment{A: w.point(), B: w.point(), Radius: sliderRadius}
	shuttle := w.shuttle()
	h.Movers = append(h.Movers, Mover{Home: bar, Shuttle: shuttle, zone: shuttle.swept(boundsOf(bar.A, bar.B))})
}
