package classic

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/synth"
	"scanline/games/golf/swing"
)

const (
	putterAngles = 360
	// Between holes, the old one is cleared in the first redrawTicks and the new one drawn in the last.
	intermissionTicks = 10
	redrawTicks       = 2
)

type putterPhase uint8

const (
	intermission putterPhase = iota
	turning
	locked
	swinging
	running
	gameOver
)

var putterPhaseNames = [...]string{"intermission", "aim", "locked", "swing", "rolling", "over"}

type putterState struct {
	Card
	Phase putterPhase
	Ticks int32 // in this phase
	Keys  input.Edges
	Angle int16 // degrees anticlockwise from the right
	Swing swing.Meter
	Ball  putt
}

// Putter is putter golf.
type Putter struct {
	putterState
	boards      *boards
	beep, scale *synth.Sound
}

// NewPutter starts a round of putter golf.
func NewPutter(setup engine.Setup, sounds *synth.Bank) *Putter {
	g := &Putter{boards: putterBoards(), beep: sounds.Get("beep"), scale: sounds.Get("scale")}
	g.setUp(uint8(setup.Level - 1))
	return g
}

func (g *Putter) board() *board { return &g.boards[g.Hole] }

func (g *Putter) enter(phase putterPhase) { g.Phase, g.Ticks = phase, 0 }

func (g *Putter) setUp(hole uint8) {
	g.Hole, g.Angle, g.Swing = hole, 0, swing.Meter{}
	g.Ball = putt{At: g.board().Tee}
	g.enter(intermission)
}

// Step implements engine.Game.
func (g *Putter) Step(in *input.Frame, cues *engine.Cues) {
	g.Keys.Update(in[0].Digital())
	g.Ticks++
	switch g.Phase {
	case intermission:
		if g.Ticks >= intermissionTicks {
			g.enter(turning)
		}
	case turning:
		g.turn(cues)
	case locked:
		if g.Keys.Pressed(input.A | input.B) {
			g.Swing = swing.Meter{}
			cues.Play(g.beep)
			g.enter(swinging)
		}
	case swinging:
		g.measure(in[0], cues)
	case running:
		g.run(cues)
	}
}

func (g *Putter) turn(cues *engine.Cues) {
	if g.Keys.Held(input.Left) {
		g.Angle++
	}
	if g.Keys.Held(input.Right) {
		g.Angle--
	}
	g.Angle = fixed.Wrap(g.Angle, putterAngles)
	if g.Keys.Pressed(input.A) {
		cues.Play(g.beep)
		g.enter(locked)
	}
}

func (g *Putter) measure(pad input.Pad, cues *engine.Cues) {
	if g.Swing.Read(pad); g.Swing.Expired() {
		g.Strokes[g.Hole]++
		g.Ball.strike(g.Angle, g.Swing.Peak)
		cues.Play(g.beep)
		g.enter(running)
	}
}

func (g *Putter) run(cues *engine.Cues) {
	g.Ball.step(g.board())
	if !g.Ball.Holed {
		if g.Ball.Speed == 0 {
			g.enter(turning)
		}
		return
	}
	cues.Play(g.scale)
	if g.Finished = g.Hole + 1; g.Finished == Holes {
		g.enter(gameOver)
		return
	}
	g.setUp(g.Hole + 1)
}

// Status implements engine.Game.
func (g *Putter) Status() engine.Status { return g.status(g.Phase == gameOver) }

// State implements engine.Game.
func (g *Putter) State() any { return &g.putterState }

// Trace implements engine.Game.
func (g *Putter) Trace() any {
	return g.trace(putterPhaseNames[g.Phase], g.Angle, g.Swing.Peak, g.Ball.at())
}
