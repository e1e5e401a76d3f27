package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/pong/court"
)

// announcement returns the banner for the coming serve, or nil.
func (g *game) announcement(m *court.Match) *banner {
	switch {
	case m.Phase != court.Serving:
		return nil
	case m.AtMatchPoint(m.Scorer):
		return &g.art.matchPoint[m.Scorer]
	case m.Decisive():
		return &g.art.matchPoint[m.Scorer.Other()]
	case m.Deuce():
		return &g.art.deuce
	case m.NewArena():
		return &g.art.arenas[m.Arena]
	case m.PointsPlayed() == 0:
		return &g.art.ready
	}
	return nil
}

// drawNotices draws the words that lie on the court.
func (g *game) drawNotices(c *gfx.Canvas, m *court.Match) {
	const bannerRow, slide = court.Top + 32, 10
	hint := gfx.Text.Pen(gfx.Slate6).Centered().Outlined()
	if b := g.announcement(m); b != nil {
		late := max(0, slide-int(g.live.Tuning.ServeDelay-m.Timer))
		c.Fill(0, bannerRow-15+late, court.Width, 30-2*late, gfx.Darker.Of(b.color))
		c.Fill(0, bannerRow-14+late, court.Width, 28-2*late, gfx.Slate0)
		c.DrawCentered(b.sprite, court.MiddleX-3*late*late, bannerRow)
	}
	if m.Phase == court.Serving && m.PointsPlayed() == 0 {
		c.Printf(hint, court.MiddleX, court.Bottom-34, "First to %d", int(m.Rules.Points))
		if !g.ladder && !g.Seats[1].Taken {
			c.Print(hint.In(gfx.Sky5), court.MiddleX, court.Bottom-22, "Player 2: press A to join")
		}
	}
	if g.Stage == replaying {
		for y := court.Top + 1; y < court.Bottom; y += 4 {
			c.Shade(0, y, court.Width, 1, gfx.Darker)
		}
		c.DrawCentered(g.art.replay.sprite, court.MiddleX, court.Top+14)
	}
	g.drawCallout(c)
}

func (g *game) drawCallout(c *gfx.Canvas) {
	const margin = 56 // keeps the words off the bats
	call := &g.Callout
	if call.Ticks == 0 {
		return
	}
	x := fixed.Clamp(int(call.X), margin, court.Width-margin)
	y := max(int(call.Y)-20, court.Top+10) + int(call.Ticks)/6
	text, color := call.reading()
	c.Printf(gfx.Bold.Pen(color).Centered().Outlined(), x, y, text, int(call.Detail)+1)
}

// reading returns the words, as a format that may use the number of a seat.
func (call *callout) reading() (string, gfx.Color) {
	switch call.Word {
	case faster:
		return "FASTER!", gfx.Leaf5
	case collected:
		return powerLooks[call.Detail].name, powerLooks[call.Detail].ramp.FromTop(1)
	case joined:
		return "P%d JOINS", gfx.White
	}
	return "SMASH!", gfx.Amber4
}
