package arcade

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/pong/court"
	"scanline/games/pong/segments"
)

// panel maps the court onto the LEDs between two rails.
type panel struct {
	gfx.Layout
	floor image.Rectangle
}

func newPanel(c *gfx.Canvas) panel {
	p := panel{Layout: c.Layout()}
	p.floor = image.Rect(p.Field.Min.X, p.Field.Min.Y+1, p.Field.Max.X, p.Field.Max.Y-1)
	// The field is stretched until the screen's scoreboard falls outside the floor.
	p.Field.Min.Y = p.floor.Min.Y - p.floor.Dy()*court.Top/courtHeight
	p.Field.Max.Y = p.Field.Min.Y + p.floor.Dy()*gfx.Height/courtHeight
	return p
}

// fill draws a shape of a steady size about a point, wholly on the floor.
func (p panel) fill(c *gfx.Canvas, at fixed.Vec, w, h int, color gfx.Color) {
	scale := fixed.Vec{X: fixed.Ratio(p.floor.Dx(), court.Width), Y: fixed.Ratio(p.floor.Dy(), courtHeight)}
	x := (at.X.Mul(scale.X) - fixed.Ratio(w, 2)).Round()
	y := ((at.Y - court.Top*fixed.One).Mul(scale.Y) - fixed.Ratio(h, 2)).Round()
	c.Fill(p.floor.Min.X+fixed.Clamp(x, 0, p.floor.Dx()-w), p.floor.Min.Y+fixed.Clamp(y, 0, p.floor.Dy()-h), w, h, color)
}

// rows scales a height on the court.
func (p panel) rows(height fixed.Num) int {
	return max(1, (height * fixed.Num(p.floor.Dy()) / courtHeight).Round())
}

func (g *game) drawPanelMatch(c *gfx.Canvas, m *court.Match) {
	p := newPanel(c)
	g.drawPanelHUD(c, p.HUD, m)
	for _, y := range [2]int{p.floor.Min.Y - 1, p.floor.Max.Y} {
		c.Fill(p.floor.Min.X, y, p.floor.Dx(), 1, gfx.Slate4)
	}
	c.Clip(p.floor)
	for y := p.floor.Min.Y + 1; y < p.floor.Max.Y; y += 4 {
		c.Fill(p.X(court.MiddleX), y, 1, 2, gfx.Slate2)
	}
	if reach := (goalGlowTicks - int(g.SincePoint) + 7) / 8; reach > 0 && !c.NoFlash {
		p.fill(c, fixed.Pt(court.Width*int(m.Scorer.Other()), court.MiddleY), reach, p.floor.Dy(), sideRamps[m.Scorer].Shade(2))
	}
	p.drawArena(c, m)
	g.Effects.Draw(c, p.Layout)
	g.drawPanelNotice(c, p, m)
	if m.Pickup.Present && steady(int(m.Pickup.Timer)) {
		x, y := p.At(m.Pickup.At)
		icon, ramp := g.art.sprites.Frame("panel_powers", int(m.Pickup.Power)), powerLooks[m.Pickup.Power].ramp
		c.Rounded(x-icon.W/2-1, y-icon.H/2-1, icon.W+2, icon.H+2, ramp.Shade(1))
		c.DrawSolid(icon, x-icon.W/2, y-icon.H/2, ramp.FromTop(1))
	}
	for bat := range m.BatCount() {
		p.drawBat(c, m, bat)
	}
	for i := range m.Balls {
		if m.Balls[i].Live {
			p.drawBall(c, m, &m.Balls[i])
		}
	}
	c.Reset()
}

func (g *game) drawPanelHUD(c *gfx.Canvas, hud image.Rectangle, m *court.Match) {
	scores := [2]int{int(m.Teams[court.Red].Score), int(m.Teams[court.Blue].Score)}
	segments.Scores(c, hud, scores, [2]gfx.Color{gfx.Ruby3, gfx.Sky4})
	x, y := (hud.Min.X+hud.Max.X)/2, hud.Min.Y+2
	switch {
	case hud.Dy() >= 64 && hud.Dx() >= portraitSize:
		c.Draw(g.contender(court.Blue).small[g.moodOf(m, court.Blue)], x-portraitSize/2, hud.Max.Y-portraitSize)
		y += 16
	case hud.Dx() < 60:
		return
	}
	label, hits, color := rallyReading(m)
	c.Print(gfx.Tiny.Pen(gfx.Slate4).Centered(), x, y, label)
	c.Printf(gfx.Tiny.Pen(color).Centered(), x, y+6, "%d", hits)
}

func (g *game) drawPanelNotice(c *gfx.Canvas, p panel, m *court.Match) {
	text, color := g.Callout.reading()
	switch b := g.announcement(m); {
	case g.Stage == replaying:
		text, color = g.art.replay.text, g.art.replay.color
	case b != nil:
		text, color = b.text, b.color
	case g.Callout.Ticks == 0 || g.Callout.Word == smashed || g.Callout.Word == faster:
		return // in a rally, only what a player cannot see for themselves is worth the LEDs
	}
	w := gfx.Tiny.Width(text) + 2
	c.Fill(p.X(court.MiddleX)-w/2, p.floor.Min.Y+1, w, gfx.Tiny.CapHeight+2, gfx.Black)
	c.Printf(gfx.Tiny.Pen(color).Centered(), p.X(court.MiddleX), p.floor.Min.Y+2, text, int(g.Callout.Detail)+1)
}

func (p panel) drawArena(c *gfx.Canvas, m *court.Match) {
	switch m.Arena {
	case court.Vortex:
		swirl(m, 6, func(at fixed.Vec, depth int) { p.fill(c, at, 1, 1, gfx.Teal.Shade(1+depth/3)) })
	case court.Portals:
		for i, row := range court.PortalRows {
			at, h := fixed.Pt(court.MiddleX, row), p.rows(2*court.PortalReach*fixed.One)
			p.fill(c, at, 2, h, portalRamps[i].Shade(2))
			p.fill(c, at, 4, h-2, portalRamps[i].Shade(2))
			p.fill(c, at, 2, h-2, gfx.Black)
		}
	}
	for _, o := range m.Obstacles() {
		w, h := p.Len(2*o.Reach.X.Round()), p.rows(2*o.Reach.Y)
		switch m.Arena {
		case court.Bumpers:
			p.fill(c, o.Centre, w, max(1, h-2), gfx.Pink2)
			p.fill(c, o.Centre, w-2, h, gfx.Pink2)
		case court.Wall:
			p.fill(c, o.Centre, w, h, brickRamp(o).Shade(2))
		case court.Gates:
			p.fill(c, o.Centre, w, h, gfx.Amber2)
		}
	}
	for side, x := range [2]int{p.floor.Min.X, p.floor.Max.X - 1} {
		if left := int(m.Teams[side].Powers[court.Shield]); left > 0 && steady(left) {
			c.Fill(x, p.floor.Min.Y, 1, p.floor.Dy(), gfx.Teal3)
		}
	}
}

func (p panel) drawBat(c *gfx.Canvas, m *court.Match, i int) {
	bat, side := &m.Bats[i], court.SideOf(i)
	at, color := fixed.Vec{X: fixed.FromInt(court.BatColumns[i]), Y: bat.Y}, sideRamps[side].FromTop(2)
	switch {
	case bat.Flash > 0 && !c.NoFlash:
		color = gfx.White
	case bat.Swing > 0:
		at.X += side.Forward() * 5 * fixed.One
	case bat.Recovery > 0:
		color = gfx.Darker.Of(color)
	}
	length := max(2, p.rows(2*bat.Half))
	p.fill(c, at, 2, length, color)
	if color, ok := aura(m, side); ok {
		p.fill(c, at, 2, length/2, color)
	}
}

func (p panel) drawBall(c *gfx.Canvas, m *court.Match, ball *court.Ball) {
	for age := len(ball.Trail) - 1; age >= 0; age-- {
		if at := ball.Trail[age]; at.Y != 0 && (age < 4 || ball.Smashed) {
			p.fill(c, fixed.Pt(at.X, at.Y), 1, 1, trailRamp(ball).Shade(3-age/3))
		}
	}
	if m.Phase == court.Serving {
		for step := range 3 {
			p.fill(c, ball.At.Add(ball.Velocity.WithLen(fixed.FromInt(15+10*step))), 1, 1, gfx.Amber3)
		}
	}
	p.fill(c, ball.At, 2, 2, gfx.White)
}
