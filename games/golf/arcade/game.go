// Package arcade is a round of mini-golf for one to four players: turns,
// penalties, the controls, and everything drawn over the hole.
package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/input"
	"scanline/engine/synth"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
	"scanline/games/golf/scene"
)

// Round is what a game is started with, besides its engine.Setup.
type Round struct {
	Course *course.Course
	// Practice lifts the stroke limit, and allows undo and hints.
	Practice bool
	// Swing strikes with a swing in place of the meter.
	Swing bool
	// Official marks a built-in course, on which goals count.
	Official bool
}

// phase is what the round is waiting for. Saves hold these numbers.
type phase uint8

const (
	aiming phase = iota
	metering
	dragging
	swinging
	rolling
	fetching    // the ball is lost, and about to be put back
	celebrating // a player has finished the hole
	replaying   // an ace is shown again
	carding     // the scorecard, between holes
	over
)

var phaseNames = [...]string{"aim", "power", "drag", "swing", "rolling", "penalty", "holed", "replay", "scorecard", "over"}

// golfer is one player's round.
type golfer struct {
	Ball      physics.Ball
	Done      bool // with this hole
	LastPower int16
	Strokes   [course.MaxHoles]uint8
}

type state struct {
	Phase phase
	Ticks int32 // in this phase
	Age   int32 // ticks on this hole
	Hole  uint8 // from 0
	Turn  uint8 // whose stroke it is

	Golfers [input.MaxPlayers]golfer
	Grip    grip
	Lie     physics.Ball // the ball as it was last struck
	Caddie  caddie

	Finished uint8 // the last hole completed, from 1
	Goals    uint8

	// For the eye and the ear only.
	Effects fx.Effects
	Trail   [6]fixed.Vec // newest first
	Ground  course.Ground
	Events  physics.Events // of the last tick
	Glow    uint8          // ticks for which Bumper stays lit
	Bumper  uint16
}

// Game is a round being played.
type Game struct {
	state
	Round
	setup  engine.Setup
	tuning *physics.Tuning
	sounds *synth.Bank
	scene  *scene.Scene
	art    *art
}

// New starts a round. The setup's Tuning is a *physics.Tuning.
func New(setup engine.Setup, round Round, sounds *synth.Bank) *Game {
	g := &Game{
		Round: round, setup: setup, tuning: setup.Tuning.(*physics.Tuning),
		sounds: sounds, scene: scene.New(), art: loadArt(),
	}
	g.startHole(setup.Level - 1)
	return g
}

func (g *Game) hole() *course.Hole   { return g.Course.Holes[g.Hole] }
func (g *Game) world() physics.World { return physics.World{Hole: g.hole(), Tuning: g.tuning} }
func (g *Game) golfers() []golfer    { return g.Golfers[:g.setup.Players] }
func (g *Game) golfer() *golfer      { return &g.Golfers[g.Turn] }
func (g *Game) ball() *physics.Ball  { return &g.golfer().Ball }
func (g *Game) strokes() int         { return int(g.golfer().Strokes[g.Hole]) }
func (g *Game) enter(next phase)     { g.Phase, g.Ticks = next, 0 }

// addressing reports whether the ball is at rest and waiting to be struck.
func (g *Game) addressing() bool { return g.Phase <= swinging }

// Step implements engine.Game.
func (g *Game) Step(in *input.Frame, cues *engine.Cues) {
	pad := in[g.Turn]
	g.Grip.Keys.Update(pad.Buttons)
	g.Ticks++
	g.Age++
	g.Glow -= min(g.Glow, 1)
	g.Effects.Step()
	if g.Phase != rolling && g.Phase != replaying {
		g.advance()
	}
	switch g.Phase {
	case aiming:
		g.aim(pad, cues)
	case metering:
		g.runMeter(pad, cues)
	case dragging:
		g.drag(pad, cues)
	case swinging:
		g.swing(pad, cues)
	case rolling:
		g.roll(cues)
	case fetching:
		g.fetch(cues)
	case celebrating:
		g.celebrate(cues)
	case replaying:
		g.replay(cues)
	case carding:
		if g.waited(cardTicks) {
			g.startHole(int(g.Hole) + 1)
		}
	case over:
		g.applaud()
	}
}

// Status implements engine.Game.
func (g *Game) Status() engine.Status {
	status := engine.Status{
		Over: g.Phase == over, Won: g.Phase == over && g.leads(0), Players: g.setup.Players,
		Level: int(g.Hole) + 1, Finished: int(g.Finished), Goals: g.Goals,
		Music: g.sounds.Get(course.LookNames[g.hole().Look]),
	}
	for i := range g.golfers() {
		status.Score[i] = int32(g.total(i))
	}
	if g.Finished > 0 {
		status.FinishedScore = int32(g.Golfers[0].Strokes[g.Finished-1])
	}
	if status.Over {
		status.Music = g.sounds.Get("clubhouse")
	}
	return status
}

// State implements engine.Game.
func (g *Game) State() any { return &g.state }

// Trace implements engine.Game. The angle is whole degrees anticlockwise, as in putter golf.
func (g *Game) Trace() any {
	x, y := scene.OnScreen(g.ball().At).Round()
	return struct {
		State   string `json:"state"`
		Hole    int    `json:"hole"`
		Par     int    `json:"par"`
		Player  int    `json:"player"`
		Strokes int    `json:"strokes"`
		Angle   int    `json:"angle"`
		Power   int    `json:"power"`
		BallX   int    `json:"ball_x"`
		BallY   int    `json:"ball_y"`
	}{
		phaseNames[g.Phase], int(g.Hole) + 1, g.hole().Par, int(g.Turn) + 1, g.strokes(),
		fixed.Wrap(-int(g.Grip.Aim), physics.AimSteps) * 360 / physics.AimSteps, int(g.Grip.Power), x, y,
	}
}
