package arcade

import (
	"image"

	"scanline/engine/gfx"
	"scanline/games/pong/court"
	"scanline/games/pong/segments"
)

// The band across a card, on which the two contenders face each other.
const (
	bandTop    = 62
	bandHeight = 76
	bandFoot   = bandTop + bandHeight
	cardInset  = 62 // from the screen's edge to the middle of a contender
)

func (g *game) drawMeeting(c *gfx.Canvas) {
	const slideTicks = 16
	opponent := &cast[g.Opponent]
	late := max(0, slideTicks-int(g.Age))
	g.drawFaceOff(c, [2]mood{calm, calm}, late*late/2)
	g.drawLadder(c)
	c.DrawCentered(g.art.versus.sprite, court.MiddleX, bandTop+bandHeight/2)
	c.Printf(gfx.Text.Pen(gfx.Slate6).Centered(), court.MiddleX, bandFoot+14, "Round %d of %d", g.rung(), court.OpponentCount)
	drawSpeech(c, 175, opponent.greeting, int(g.Age)-slideTicks)
	c.Print(gfx.Tiny.Pen(gfx.Slate5).Centered(), court.MiddleX, 206, "SCOUTING REPORT")
	c.Print(gfx.Text.Pen(gfx.Amber4).Centered(), court.MiddleX, 215, opponent.habit)
}

func (g *game) drawResult(c *gfx.Canvas) {
	m, moods := &g.Match, [2]mood{sore, sore}
	moods[m.Scorer] = glad
	g.drawFaceOff(c, moods, 0)
	headline := g.contender(m.Scorer).winner
	if g.champion() {
		headline = g.art.champion.sprite
		for _, x := range [2]int{30, court.Width - 30} {
			c.DrawCentered(g.art.trophy, x, 34)
		}
	}
	c.DrawCentered(headline, court.MiddleX, 34)

	c.Rounded(court.MiddleX-50, bandTop+18, 100, 40, gfx.Slate4)
	c.Rounded(court.MiddleX-48, bandTop+20, 96, 36, gfx.Black)
	for side, x := range [2]int{court.MiddleX - 24, court.MiddleX + 24} {
		display := segments.Display{Length: 10, Thickness: 2, On: sideRamps[side].FromTop(2), Off: gfx.Slate0}
		display.Draw(c, x, bandTop+38, int(m.Teams[side].Score))
	}
	g.drawFigures(c)
	if !g.human(court.Blue) {
		drawSpeech(c, 192, [2]string{cast[g.Opponent].moan, cast[g.Opponent].gloat}[m.Scorer], int(g.Age))
	}
	g.Effects.Draw(c, c.Layout())
}

func (g *game) drawFigures(c *gfx.Canvas) {
	const left, right = court.MiddleX - 52, court.MiddleX + 46
	m, y := &g.Match, bandFoot+12
	row := func(label, format string, numbers ...int) {
		c.Print(gfx.Text.Pen(gfx.Slate6), left, y, label)
		c.Printf(gfx.Text.Pen(gfx.Amber4).Right(), right, y, format, numbers...)
		y += gfx.Text.LineHeight + 1
	}
	row("Best rally", "%d", int(m.BestRally))
	row("Smashes", "%d-%d", int(m.Teams[court.Red].Smashes), int(m.Teams[court.Blue].Smashes))
	if g.ladder {
		row("Points", "%d", int(g.Climb.Points))
	}
}

// drawFaceOff draws the backdrop and both contenders, some pixels short of their places.
func (g *game) drawFaceOff(c *gfx.Canvas, moods [2]mood, away int) {
	g.backdrop.Draw(c, scenery{card: true}, paintCard)
	for _, side := range [2]court.Side{court.Red, court.Blue} {
		forward, who := int(side.Forward()), g.contender(side)
		// Streaks of light rush at the middle.
		for streak := range 7 {
			const lane, length = 130, 18
			run := (int(g.Ticks)*(2+streak%3) + 47*streak) % lane
			c.Shade(int(side)*(court.Width-length)+forward*(run-length/2), bandTop+6+streak*10, length, 1, gfx.Lighter)
		}
		x := court.MiddleX - forward*(court.MiddleX-cardInset+away)
		portrait := who.large[moods[side]]
		hop := 0
		if moods[side] == glad {
			hop = int(g.Ticks) / 12 % 2 * 2
		}
		c.Clip(image.Rect(0, 0, court.Width, bandFoot))
		c.DrawShadow(portrait, x-portrait.W/2+4, bandFoot-portrait.H+3, gfx.Darker)
		c.Draw(portrait, x-portrait.W/2, bandFoot-portrait.H+hop)
		c.Reset()
		c.DrawCentered(who.title, x-forward*4, bandFoot+18)
	}
}

func paintCard(c *gfx.Canvas) {
	const lean = 14 // of the line between red and blue
	c.Bands(0, 0, gfx.Width, gfx.Height, gfx.Slate0, gfx.Slate1, gfx.Slate1, gfx.Slate1, gfx.Slate0, gfx.Slate0)
	for row := range bandHeight {
		split := court.MiddleX + lean - 2*lean*row/bandHeight
		shade := 1 + (row+row%2*8)/(bandHeight/2+8)
		c.Fill(0, bandTop+row, split, 1, gfx.Ruby.Shade(shade))
		c.Fill(split, bandTop+row, gfx.Width-split, 1, gfx.Sky.Shade(shade))
		c.Fill(split-1, bandTop+row, 3, 1, gfx.White)
	}
	paintRail(c, bandFoot)
	c.Fill(0, bandTop-2, gfx.Width, 1, gfx.Slate7)
	c.Fill(0, bandTop-1, gfx.Width, 1, gfx.Slate4)
}

// drawLadder lines up the opponents: those who are beaten, this one, and shadows of the rest.
func (g *game) drawLadder(c *gfx.Canvas) {
	const pitch, y = 46, 14
	for i := range g.art.opponents {
		x, faces := court.MiddleX+(2*i-court.OpponentCount+1)*pitch/2-portraitSize/2, &g.art.opponents[i].small
		frame, ground := gfx.Slate3, gfx.Slate2
		if i == int(g.Opponent) {
			frame, ground = gfx.Amber4, gfx.Sky2
		}
		if i > 0 {
			c.Fill(x-pitch+portraitSize+3, y+portraitSize/2, pitch-portraitSize-6, 2, frame)
		}
		c.Rounded(x-2, y-2, portraitSize+4, portraitSize+4, frame)
		c.Fill(x-1, y-1, portraitSize+2, portraitSize+1, ground)
		switch {
		case i < int(g.Opponent):
			c.DrawTinted(faces[sore], x, y, gfx.Darker)
			c.Print(gfx.Bold.Pen(gfx.Leaf5).Outlined(), x+portraitSize-6, y+portraitSize-5, "✓")
		case i == int(g.Opponent):
			c.Draw(faces[calm], x, y)
		default:
			c.DrawSolid(faces[calm], x, y, gfx.Slate0)
		}
	}
}

// drawSpeech types so many letters into a bubble that points at the opponent.
func drawSpeech(c *gfx.Canvas, y int, text string, letters int) {
	const padding, height, right = 8, 17, court.Width - 24
	if letters <= 0 {
		return
	}
	w := gfx.Text.Width(text) + 2*padding
	c.Rounded(right-w+2, y+2, w, height, gfx.Black)
	c.Rounded(right-w, y, w, height, gfx.Slate7)
	c.Polygon(gfx.Slate7, image.Pt(right-44, y), image.Pt(right-34, y-6), image.Pt(right-34, y))
	c.Print(gfx.Text.Pen(gfx.Slate1), right-w+padding, y+5, text[:min(letters, len(text))])
}
