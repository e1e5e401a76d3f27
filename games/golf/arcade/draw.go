package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
	"scanline/games/golf/scene"
)

// Draw implements engine.Game.
func (g *Game) Draw(c *gfx.Canvas) {
	v := scene.ViewOf(c)
	carded := g.Phase == carding || g.Phase == over
	if carded && c.Panel() {
		g.drawPanelCard(c)
		return
	}
	c.Origin = g.Effects.Offset(c)
	g.scene.Draw(v, g.hole(), g.moment())
	if carded {
		g.drawCard(v)
		return
	}
	g.Effects.Draw(c, v.Layout)
	if g.addressing() {
		g.drawGuide(v)
	}
	g.drawBalls(v)
	c.Reset()
	if c.Panel() {
		g.drawPanelHUD(v)
		return
	}
	g.drawHUD(v)
	if int(g.Hole) > g.firstHole() {
		c.Blind(int(g.Age))
	}
}

func (g *Game) moment() scene.Moment {
	const flagLifts = 26 * fixed.One
	ball := g.ball()
	now := scene.Moment{Clock: ball.Clock, Age: int(g.Age), Near: ball.At.Within(g.hole().Cup, flagLifts)}
	if g.Glow > 0 {
		now.Struck = &g.hole().Walls[g.Bumper]
	}
	return now
}

func (g *Game) drawBalls(v scene.View) {
	for i := range g.golfers() {
		other := &g.Golfers[i]
		switch {
		case i == int(g.Turn) || other.Done || other.Strokes[g.Hole] == 0:
		case v.Panel():
			v.Plot(other.Ball.At, gfx.Darker.Of(playerColors[i]))
		default:
			g.scene.Ball(v, other.Ball.At, g.art.idlers[i], 0, 0)
		}
	}
	switch ball := g.ball(); ball.Motion {
	case physics.InTube:
		g.drawBulge(v)
	case physics.Holed:
		g.drawSinking(v, g.hole().Cup)
	case physics.Drowned:
		g.drawSinking(v, ball.At)
	default:
		g.drawBall(v)
	}
}

func (g *Game) drawBall(v scene.View) {
	ball := g.ball()
	if v.Panel() {
		if ball.Moving() {
			v.Plot(g.Trail[1], gfx.Slate4)
		}
		v.Plot(ball.At, playerColors[g.Turn])
		return
	}
	spin, lift := 0, 0
	if ball.Moving() {
		spin = (ball.At.X + ball.At.Y).Floor() / 4
		if g.Events&physics.OverCup != 0 {
			lift = 2
		}
		for age, at := range g.Trail {
			x, y := v.Place(at)
			v.ShadeDisc(x, y, 2-age/3, gfx.Lighter)
		}
	}
	g.scene.Ball(v, ball.At, g.art.balls[g.Turn], spin, lift)
}

// drawBulge shows how far the ball has gone along its tube.
func (g *Game) drawBulge(v scene.View) {
	ball := g.ball()
	tube := g.hole().Tubes[ball.Tube]
	at := tube.Out.Lerp(tube.In, fixed.Ratio(ball.TubeLeft, physics.TubeTicks(tube)))
	if x, y := v.Place(at); !v.Panel() {
		v.ShadeDisc(x, y, 4, gfx.Darker)
		v.ShadeDisc(x, y, 2, gfx.Darker)
	}
	v.Plot(at, gfx.Slate5)
}

// drawSinking shrinks the ball as it settles towards a point.
func (g *Game) drawSinking(v scene.View, towards fixed.Vec) {
	const sinkTicks = 15
	if g.Ticks >= sinkTicks {
		return
	}
	x, y := v.Place(g.ball().At.Lerp(towards, fixed.Ratio(g.Ticks, sinkTicks)))
	stage := int(g.Ticks) * 3 / sinkTicks
	v.Disc(x, y, (3-stage)*v.Field.Dx()/gfx.Width, playerRamps[g.Turn].FromTop(stage))
}

// The guide's lengths, in pixels. It shows the first rebound but never the whole way.
const (
	guideLength   = 130 * fixed.One
	reboundLength = 28 * fixed.One
)

// drawGuide dots the line of the shot, marching outwards, and sets the putter behind the ball.
func (g *Game) drawGuide(v scene.View) {
	from, heading := g.ball().At, physics.Heading(g.Grip.Aim).Vec(fixed.One)
	end, rebound := g.world().Sight(from, heading, guideLength)
	g.drawDots(v, from, end)
	if rebound != (fixed.Vec{}) {
		beyond, _ := g.world().Sight(end, rebound, reboundLength)
		g.drawDots(v, end, beyond)
	}
	if v.Panel() {
		return
	}
	if rebound != (fixed.Vec{}) {
		x, y := v.Place(end)
		v.Circle(x, y, course.BallRadius.Floor(), gfx.White)
	}
	g.drawPutter(v, heading)
}

func (g *Game) drawDots(v scene.View, from, to fixed.Vec) {
	spacing := 7
	if v.Panel() {
		spacing = 2 * gfx.Width / v.Field.Dx()
	}
	span := to.Sub(from)
	for along := int(g.Age) / 4 % spacing; along < span.Len().Floor(); along += spacing {
		x, y := v.Place(from.Add(span.WithLen(fixed.FromInt(along))))
		if v.Panel() {
			v.Set(x, y, gfx.Amber4)
			continue
		}
		v.Fill(x, y, 2, 2, gfx.Slate1)
		v.Fill(x-1, y-1, 2, 2, gfx.Amber5)
	}
}

// drawPutter draws the club, drawn back as far as the power.
func (g *Game) drawPutter(v scene.View, heading fixed.Vec) {
	head := g.ball().At.Sub(heading.Scale(fixed.Ratio(28+g.Grip.Power, 4)))
	aside := heading.Perp()
	along := func(length int) fixed.Vec { return scene.OnScreen(head.Add(aside.Scale(fixed.FromInt(length)))) }
	hand := along(-19).Sub(heading.Scale(4 * fixed.One))
	wrist := along(-3).Lerp(hand, 3*fixed.One/5)
	scene.Bar(v.Canvas, along(-3), hand, 1, gfx.Slate1)
	scene.Bar(v.Canvas, along(-3), along(3), 2, gfx.Slate1)
	scene.Bar(v.Canvas, along(-3), wrist, 0, gfx.Slate7)
	scene.Bar(v.Canvas, wrist, hand, 0, gfx.Ruby4)
	scene.Bar(v.Canvas, along(-3), along(3), 1, gfx.Slate6)
}
