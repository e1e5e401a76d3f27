package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
	"scanline/games/golf/scene"
)

const (
	fastForward = 4 // ticks of rolling in one, while B is held
	glowTicks   = 8
)

func (g *Game) strike(cues *engine.Cues) {
	if g.Practice {
		g.Caddie.remember(*g.ball(), g.Grip.Aim, g.strokes())
	}
	g.Lie = *g.ball()
	g.golfer().Strokes[g.Hole]++
	g.golfer().LastPower = g.Grip.Power
	g.launch(cues)
	cues.Rumble(int(g.Turn), 15+int(g.Grip.Power), 5)
	g.enter(rolling)
}

func (g *Game) launch(cues *engine.Cues) {
	ball := g.ball()
	g.world().Strike(ball, g.Grip.Shot)
	for i := range g.Trail {
		g.Trail[i] = ball.At
	}
	cues.PlayAt(g.sounds.Get("strike"), ball.At.X.Floor(), int(g.Grip.Power)/8-4)
}

// advance moves the ball in play on a tick, and keeps the others' clocks with it.
func (g *Game) advance() physics.Events {
	world := g.world()
	events := world.Step(g.ball())
	for i := range g.golfers() {
		world.WaitUntil(&g.Golfers[i].Ball, g.ball().Clock)
	}
	return events
}

func (g *Game) roll(cues *engine.Cues) {
	ticks := 1
	if g.Grip.Keys.Held(input.B) {
		ticks = fastForward
	}
	for ; ticks > 0 && g.ball().Moving(); ticks-- {
		g.follow(cues)
	}
	switch ball := g.ball(); ball.Motion {
	case physics.Resting:
		g.endStroke(cues)
	case physics.Holed:
		g.holeOut(cues)
	case physics.Drowned:
		g.golfer().Strokes[g.Hole]++
		g.Effects.Burst(fx.Splash, scene.OnScreen(ball.At), scene.SplashRamp(g.hole()))
		cues.PlayAt(g.sounds.Get("splash"), ball.At.X.Floor(), 0)
		cues.Rumble(int(g.Turn), 50, 14)
		g.enter(fetching)
	case physics.Stranded:
		g.enter(fetching)
	}
}

// follow rolls the ball one tick, with the sights and sounds of what it meets.
func (g *Game) follow(cues *engine.Cues) {
	ball := g.ball()
	copy(g.Trail[1:], g.Trail[:])
	g.Trail[0] = ball.At
	before, earlier := ball.Velocity, g.Events
	g.Events = g.advance()
	jolt, at := ball.Velocity.Sub(before).Len(), scene.OnScreen(ball.At)
	play := func(name string, semitones int) { cues.PlayAt(g.sounds.Get(name), at.X.Floor(), semitones) }

	// A ball that hugs a curve touches it on every tick, too gently to be heard.
	const audibleJolt, sparkingJolt = 3 * fixed.One / 4, 4 * fixed.One
	switch began, ended := g.Events&^earlier, earlier&^g.Events; {
	case g.Events&physics.HitBumper != 0:
		play("bumper", int(ball.Wall%3)*2)
		g.Bumper, g.Glow = ball.Wall, glowTicks
		g.Effects.Burst(fx.Sparks, at, gfx.Amber)
		g.Effects.Shake(1)
		cues.Rumble(int(g.Turn), 40, 4)
	case g.Events&physics.HitMover != 0 && jolt > audibleJolt:
		play("clank", 0)
	case g.Events&physics.HitWall != 0 && jolt > audibleJolt:
		play("knock", jolt.Floor())
		if jolt > sparkingJolt {
			g.Effects.Burst(fx.Sparks, at, gfx.Wood)
		}
	case began&physics.EnteredTube != 0:
		play("tube", 0)
	case began&physics.LeftTube != 0:
		play("pop", 0)
		g.Effects.Burst(fx.Dust, at, gfx.Slate)
	case began&physics.Boosted != 0:
		play("boost", 0)
	case ended&physics.OverCup != 0:
		play("lip", 0)
	}
	g.feelGround(cues)
}

// groundSounds are heard as the ball rolls onto each kind of ground.
var groundSounds = [...]string{
	course.Sand: "sand", course.Ice: "ice", course.Bridge: "planks",
	course.Slope: "slope", course.Hill: "slope", course.Bowl: "slope", course.Booster: "",
}

func (g *Game) feelGround(cues *engine.Cues) {
	at := g.ball().At
	ground := g.hole().PatchAt(at).Ground
	if ground == g.Ground {
		return
	}
	g.Ground = ground
	if name := groundSounds[ground]; name != "" {
		cues.PlayAt(g.sounds.Get(name), at.X.Floor(), 0)
	}
	if ground == course.Sand {
		g.Effects.Burst(fx.Dust, scene.OnScreen(at), gfx.Wood)
	}
}

// fetch puts a lost ball back where it was struck from.
func (g *Game) fetch(cues *engine.Cues) {
	if g.Ticks < fetchTicks {
		return
	}
	g.place(g.Lie)
	g.Effects.Burst(fx.Ring, scene.OnScreen(g.ball().At), gfx.Slate)
	g.endStroke(cues)
}

// place puts the ball on an earlier lie, without disturbing the hole's clock.
func (g *Game) place(lie physics.Ball) {
	g.world().WaitUntil(&lie, g.ball().Clock)
	*g.ball() = lie
}
