package arcade

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/pong/court"
)

func (g *game) Draw(c *gfx.Canvas) {
	g.art = loadArt()
	switch {
	case g.Stage == meeting && c.Panel():
		g.drawPanelMeeting(c)
	case g.Stage == meeting:
		g.drawMeeting(c)
	case g.Stage == result && c.Panel():
		g.drawPanelResult(c)
	case g.Stage == result:
		g.drawResult(c)
	case c.Panel():
		m := g.onShow()
		g.drawPanelMatch(c, &m)
	default:
		m := g.onShow()
		g.drawMatch(c, &m)
	}
	if g.Age < g.Ticks {
		c.Blind(int(g.Age))
	}
}

// drawMatch paints the balls last, so that nothing hides them.
func (g *game) drawMatch(c *gfx.Canvas, m *court.Match) {
	look := g.scenery(m)
	g.backdrop.Draw(c, look, func(c *gfx.Canvas) { g.paintStadium(c, look) })
	g.drawScoreboard(c, m)

	c.Clip(image.Rect(0, court.Top, court.Width, court.Bottom))
	c.Origin = g.Effects.Offset(c)
	g.drawGoals(c, m)
	g.drawArena(c, m)
	g.drawNotices(c, m)
	if m.Pickup.Present && steady(int(m.Pickup.Timer)) {
		x, y := m.Pickup.At.Round()
		c.ShadeDisc(x+2, y+4, 9, gfx.Darker)
		c.DrawCentered(g.art.tokens[m.Pickup.Power], x, y+(fixed.Turns(int(m.Clock), 70).Sin()*2).Round())
	}
	g.Effects.Draw(c, c.Layout())
	for bat := range m.BatCount() {
		g.drawBat(c, m, bat)
	}
	for i := range m.Balls {
		if m.Balls[i].Live {
			g.drawBall(c, m, &m.Balls[i])
		}
	}
	c.Reset()
}

// steady is false for half of each third of a second when few ticks are left,
// so that things blink before they go.
func steady(left int) bool { return left > 90 || left%20 >= 10 }

// aura returns the colour of a power that is changing how a side's bats play, if one is.
func aura(m *court.Match, side court.Side) (gfx.Color, bool) {
	for _, power := range [...]court.Power{court.Chill, court.Fire, court.Weave} {
		if left := m.Teams[side].Powers[power]; left > 0 && steady(int(left)) {
			return powerLooks[power].ramp.FromTop(1), true
		}
	}
	return gfx.Black, false
}

func trailRamp(ball *court.Ball) gfx.Ramp {
	switch {
	case ball.Smashed:
		return gfx.Amber
	case ball.Weaving:
		return gfx.Violet
	}
	return sideRamps[ball.Owner]
}

func (g *game) drawBat(c *gfx.Canvas, m *court.Match, i int) {
	const w, lunge = court.BatWidth, 3
	bat, side := &m.Bats[i], court.SideOf(i)
	ramp, forward := sideRamps[side], int(side.Forward())
	x, y, h := court.BatColumns[i]-w/2, (bat.Y - bat.Half).Round(), (2 * bat.Half).Round()
	tone := 2 // shades below the lightest
	switch {
	case bat.Flash > 0 && !c.NoFlash:
		tone = -2
	case bat.Swing > 0:
		c.Rounded(x-forward*2, y+2, w, h-4, ramp.Shade(1))
		x, tone = x+forward*lunge, 1
	case bat.Recovery > 0:
		tone = 3
	}
	c.Shade(x+3, y+4, w, h, gfx.Darker)
	if color, ok := aura(m, side); ok {
		c.Rounded(x-3, y-3, w+6, h+6, gfx.Darker.Of(color))
		c.Rounded(x-2, y-2, w+4, h+4, color)
	}
	c.Rounded(x-1, y-1, w+2, h+2, gfx.Slate0)
	c.Rounded(x, y, w, h, ramp.FromTop(tone+1))
	c.Rounded(x, y, w-1, h-1, ramp.FromTop(tone))
	c.Fill(x+1, y+1, 1, h-3, ramp.FromTop(tone-2))

	// The face is marked with its segments, and is white where it plays a flat ball.
	segment, face := court.SegmentLength(bat.Half), x+(w-2)*(1-int(side))
	flat := segment.Round()
	c.Fill(face, y+h/2-flat, 2, 2*flat, gfx.White)
	for n := fixed.Num(2); n <= 3; n++ {
		if offset := (n * segment).Round(); offset < h/2-1 {
			c.Fill(face, y+h/2-offset-1, 2, 1, ramp.Shade(1))
			c.Fill(face, y+h/2+offset, 2, 1, ramp.Shade(1))
		}
	}
	if m.Phase == court.Serving && m.Rules.Doubles {
		g.drawBatLabel(c, i, court.BatColumns[i]+forward*14, y+h/2-2)
	}
}

func (g *game) drawBatLabel(c *gfx.Canvas, bat, x, y int) {
	pen := gfx.Tiny.Pen(gfx.White).Centered().Outlined()
	if g.seated(bat) {
		c.Printf(pen, x, y, "P%d", g.batOf(bat)+1)
	} else {
		c.Print(pen.In(gfx.Slate5), x, y, "CPU")
	}
}

func (g *game) drawBall(c *gfx.Canvas, m *court.Match, ball *court.Ball) {
	const leastSpin = fixed.One / 150
	x, y := ball.At.Round()
	c.ShadeDisc(x, y, 11, gfx.Lighter)
	drawTrail(c, ball)
	if m.Phase == court.Serving {
		drawServeArrow(c, m, ball)
	}
	turn := 0
	if fixed.Abs(ball.Spin) > leastSpin {
		// Two sparks circle a spinning ball, the way that it turns.
		angle := fixed.Turns(int(m.Clock)*int(fixed.Sign(ball.Spin)*fixed.Sign(ball.Velocity.X)), 14)
		for _, reach := range [2]fixed.Num{-6 * fixed.One, 6 * fixed.One} {
			sparkX, sparkY := ball.At.Add(angle.Vec(reach)).Round()
			c.Fill(sparkX, sparkY, 2, 2, gfx.Teal4)
		}
		turn = int(m.Clock) / 2
	}
	if ball.Smashed {
		c.Disc(x, y, court.BallRadius+2, gfx.Amber3)
	}
	c.DrawCentered(g.art.sprites.Frame("ball", turn), x, y)
}

// drawTrail tapers from the tail up, with a disc at each point and half way to the next.
func drawTrail(c *gfx.Canvas, ball *court.Ball) {
	ramp := trailRamp(ball)
	for age := len(ball.Trail) - 1; age >= 0; age-- {
		at := ball.Trail[age]
		if at.Y == 0 {
			continue
		}
		nextX, nextY := ball.At.Round()
		if age > 0 {
			nextX, nextY = int(ball.Trail[age-1].X), int(ball.Trail[age-1].Y)
		}
		radius, color := court.BallRadius-(age+1)*3/len(ball.Trail), ramp.FromTop(1+(age+1)/2)
		c.Disc(int(at.X), int(at.Y), radius, color)
		c.Disc((int(at.X)+nextX)/2, (int(at.Y)+nextY)/2, radius, color)
	}
}

// drawServeArrow shows which way the serve will go, inside a ring that closes as it comes.
func drawServeArrow(c *gfx.Canvas, m *court.Match, ball *court.Ball) {
	x, y := ball.At.Round()
	c.Circle(x, y, court.BallRadius+2+int(m.Timer)/4, gfx.Amber4)
	along := func(distance, aside int) image.Point {
		heading := ball.Velocity.Unit()
		return image.Pt(ball.At.Add(heading.Scale(fixed.FromInt(distance))).Add(heading.Perp().Scale(fixed.FromInt(aside))).Round())
	}
	for n, color := range [...]gfx.Color{gfx.Amber2, gfx.Amber3, gfx.Amber5} {
		back := 12 + 9*n + int(m.Clock)/3%4
		c.Polygon(color, along(back+6, 0), along(back, 5), along(back+2, 0), along(back, -5))
	}
}
