package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/golf/physics"
	"scanline/games/golf/scene"
	"scanline/games/golf/swing"
)

const (
	// A tap turns the aim one step. Held, it starts to run after turnDelay ticks
	// and reaches fastestTurn steps a tick (120 degrees a second) turnRamp ticks later.
	turnDelay   = 8
	turnRamp    = 30
	fastestTurn = 4 * fixed.One

	// holdTicks is how long A must stay down for letting go to strike. After a
	// shorter press, the next one strikes.
	holdTicks = 20

	// A drag starts at dragStart pixels from the click, and gains a notch every dragPerNotch.
	dragStart    = 6 * fixed.One
	dragPerNotch = 5 * fixed.One / 4

	// leastSwing is the reading below which a swing is taken for a tremor.
	leastSwing = 12
)

// grip is the shot being prepared, and the controls that shape it.
type grip struct {
	physics.Shot
	Keys    input.Edges
	Turning int32     // ticks for which the aim has turned one way; negative anticlockwise
	Spare   fixed.Num // the part of a step turned but not yet shown
	Pointer fixed.Vec // where the mouse last aimed, or where its drag began
	Swing   swing.Meter
}

func pointer(pad input.Pad) fixed.Vec { return fixed.Pt(pad.PX, pad.PY) }

func (g *Game) aim(pad input.Pad, cues *engine.Cues) {
	g.Grip.turn(pad.Steer().X)
	if at := pointer(pad); pad.Pointing && at != g.Grip.Pointer {
		g.Grip.Pointer = at
		g.Grip.Aim = physics.AimAlong(at.Sub(scene.OnScreen(g.ball().At)))
	}
	if g.Practice {
		g.consultCaddie(pad, cues)
	}
	switch {
	case !g.Grip.Keys.Pressed(input.A):
	case g.Swing:
		g.Grip.Swing = swing.Meter{}
		cues.Play(g.sounds.Get("notch"))
		g.enter(swinging)
	default:
		g.Grip.Power = 1
		g.enter(metering)
	}
}

// turn takes a key as -One or One, or a stick as anything between.
func (p *grip) turn(steer fixed.Num) {
	way := int32(fixed.Sign(steer))
	if way != fixed.Sign(p.Turning) {
		p.Turning, p.Spare = 0, 0
		p.Aim += int16(way)
	}
	p.Turning += way
	ramp := fixed.Ratio(fixed.Clamp(fixed.Abs(p.Turning)-turnDelay, 0, turnRamp), turnRamp)
	// Squaring the stick leaves most of its travel for fine aim.
	p.Spare += fastestTurn.Mul(ramp).Mul(steer).Mul(fixed.Abs(steer))
	p.Aim = fixed.Wrap(p.Aim+int16(p.Spare/fixed.One), physics.AimSteps)
	p.Spare %= fixed.One
}

// meterAt is the power some ticks after the meter starts: up and down in two seconds.
func meterAt(ticks int32) int16 {
	const climb = physics.MaxPower - 1
	return int16(physics.MaxPower - fixed.Abs(ticks%(2*climb)-climb))
}

func (g *Game) runMeter(pad input.Pad, cues *engine.Cues) {
	const notchesPerClick = 5
	keys := &g.Grip.Keys
	g.Grip.Power = meterAt(g.Ticks)
	switch {
	case keys.Pressed(input.B):
		g.cancel(cues)
	case keys.Pressed(input.A), keys.Released(input.A) && g.Ticks >= holdTicks:
		g.strike(cues)
	case pad.Pointing && keys.Held(input.A) && !pointer(pad).Within(g.Grip.Pointer, dragStart):
		g.enter(dragging)
		g.drag(pad, cues)
	case g.Grip.Power%notchesPerClick == 0:
		cues.PlayAt(g.sounds.Get("notch"), g.ball().At.X.Floor(), int(g.Grip.Power)/notchesPerClick)
	}
}

// drag is a catapult: the ball goes the opposite way to the pull. Letting go where it began cancels.
func (g *Game) drag(pad input.Pad, cues *engine.Cues) {
	if pad.Pointing {
		pull := g.Grip.Pointer.Sub(pointer(pad))
		g.Grip.Aim = physics.AimAlong(pull)
		g.Grip.Power = int16(fixed.Clamp((pull.Len()-dragStart).Div(dragPerNotch).Floor()+1, 0, physics.MaxPower))
	}
	switch keys := &g.Grip.Keys; {
	case keys.Pressed(input.B), !keys.Held(input.A) && g.Grip.Power == 0:
		g.cancel(cues)
	case !keys.Held(input.A):
		g.strike(cues)
	}
}

// swing strikes on the follow-through, when the reading falls to half its peak.
func (g *Game) swing(pad input.Pad, cues *engine.Cues) {
	meter := &g.Grip.Swing
	meter.Read(pad)
	g.Grip.Power = swingPower(meter.Peak)
	switch swung := meter.Peak >= leastSwing; {
	case g.Grip.Keys.Pressed(input.A), !swung && meter.Expired():
		g.cancel(cues)
	case swung && (meter.Now <= meter.Peak/2 || meter.Expired()):
		g.strike(cues)
	}
}

func swingPower(reading int16) int16 {
	if reading < leastSwing {
		return 0
	}
	return 1 + (reading-leastSwing)*(physics.MaxPower-1)/(swing.Full-leastSwing)
}

func (g *Game) cancel(cues *engine.Cues) {
	g.Grip.Power = 0
	cues.Play(g.sounds.Get("cancel"))
	g.enter(aiming)
}
