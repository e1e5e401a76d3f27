package classic

import (
	"image"

	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/synth"
)

const (
	buttonAngles = 48
	topSpeed     = 8 // also what an accumulator must reach to move the ball a pixel

	// Times, in ticks.
	drawingTicks  = 12 // to draw a hole wall by wall, or to rub it out
	repeatDelay   = 15
	repeatPeriod  = 4
	meterPeriod   = 8
	ticksPerSpeed = 8 // the ball stays at speed v for v times this

	advancesPerBeep = 6
)

type buttonPhase uint8

const (
	settingUp buttonPhase = iota
	aiming
	powering
	rolling
	finished
	erasing
	scorecard
)

var buttonPhaseNames = [...]string{"setup", "aim", "power", "rolling", "finish", "finish", "scorecard"}

type buttonState struct {
	Card
	Phase        buttonPhase
	Ticks        int32 // in this phase
	Keys         input.Edges
	Angle, Power int16
	Ball         dot
}

// Buttons is button golf.
type Buttons struct {
	buttonState
	boards      *boards
	beep, scale *synth.Sound
}

// NewButtons starts a round of button golf.
func NewButtons(setup engine.Setup, sounds *synth.Bank) *Buttons {
	g := &Buttons{boards: buttonBoards(), beep: sounds.Get("beep"), scale: sounds.Get("scale")}
	g.setUp(uint8(setup.Level - 1))
	return g
}

func (g *Buttons) board() *board { return &g.boards[g.Hole] }

func (g *Buttons) enter(phase buttonPhase) { g.Phase, g.Ticks = phase, 0 }

func (g *Buttons) setUp(hole uint8) {
	g.Hole, g.Angle, g.Power = hole, 0, 0
	g.Ball = dot{X: axis{At: int16(g.board().tee.X)}, Y: axis{At: int16(g.board().tee.Y)}}
	g.enter(settingUp)
}

// Step implements engine.Game.
func (g *Buttons) Step(in *input.Frame, cues *engine.Cues) {
	g.Keys.Update(in[0].Digital())
	g.Ticks++
	switch g.Phase {
	case settingUp:
		if g.Ticks >= drawingTicks {
			g.enter(aiming)
		}
	case aiming:
		g.aim()
	case powering:
		g.runMeter()
	case rolling:
		g.roll(cues)
	case finished:
		if g.Keys.Pressed(input.A) {
			g.enter(erasing)
		}
	case erasing:
		g.erase()
	case scorecard:
		if g.Keys.Pressed(input.A) {
			g.Card = Card{}
			g.setUp(0)
		}
	}
}

func (g *Buttons) aim() {
	if g.Keys.Repeated(input.Left, repeatDelay, repeatPeriod) {
		g.Angle++
	}
	if g.Keys.Repeated(input.Right, repeatDelay, repeatPeriod) {
		g.Angle--
	}
	g.Angle = fixed.Wrap(g.Angle, buttonAngles)
	if g.Keys.Pressed(input.A) {
		g.Power = 1
		g.enter(powering)
	}
}

func (g *Buttons) runMeter() {
	if g.Keys.Held(input.A) {
		g.Power = int16(g.Ticks/meterPeriod%topSpeed) + 1
		return
	}
	g.Strokes[g.Hole]++
	g.Ball.strike(g.Angle, g.Power)
	g.enter(rolling)
}

func (g *Buttons) roll(cues *engine.Cues) {
	if g.Ball.step(g.board()) && g.Ball.Advances%advancesPerBeep == 1 {
		cues.Play(g.beep)
	}
	switch {
	case g.Ball.Holed:
		cues.Play(g.scale)
		g.Finished = g.Hole + 1
		g.enter(finished)
	case g.Ball.Speed == 0:
		g.enter(aiming)
	}
}

func (g *Buttons) erase() {
	switch {
	case g.Ticks < drawingTicks:
	case g.Hole == Holes-1:
		g.enter(scorecard)
	default:
		g.setUp(g.Hole + 1)
	}
}

// Status implements engine.Game.
func (g *Buttons) Status() engine.Status { return g.status(g.Phase == scorecard) }

// State implements engine.Game.
func (g *Buttons) State() any { return &g.buttonState }

// Trace implements engine.Game.
func (g *Buttons) Trace() any {
	return g.trace(buttonPhaseNames[g.Phase], g.Angle, g.Power, g.Ball.at())
}

// increments returns what an angle adds to the accumulators, with y downwards.
func increments(angle int16) image.Point {
	return image.Pt(fixed.Turns(-int(angle), buttonAngles).Vec(topSpeed * fixed.One).Round())
}
