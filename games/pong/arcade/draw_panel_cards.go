package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/pong/court"
	"scanline/games/pong/segments"
)

// panelCard draws a portrait, and returns where three short lines go: below
// it if there is room, and otherwise beside it.
func panelCard(c *gfx.Canvas, portrait *gfx.Sprite, ramp gfx.Ramp) (x, y int, tall bool) {
	const textRows = 22
	room := c.H - engine.PanelEndingMargin
	if room >= portraitSize+textRows {
		c.Bands(0, 2, c.W, portraitSize-1, gfx.Black, ramp.Shade(0), ramp.Shade(0))
		c.Fill(0, portraitSize+1, c.W, 1, ramp.Shade(3))
		c.Draw(portrait, (c.W-portraitSize)/2, 1)
		return c.W / 2, portraitSize + 4, true
	}
	left := max(0, c.W/2-portraitSize)
	c.Clip(gfx.Box(0, 0, c.W, room))
	c.Draw(portrait, left, min(0, room-portraitSize+4))
	c.Reset()
	return left + portraitSize*3/2, 2, false
}

const panelLine = 7

func (g *game) drawPanelMeeting(c *gfx.Canvas) {
	who, pen := g.contender(court.Blue), gfx.Tiny.Pen(gfx.Slate5).Centered()
	x, y, _ := panelCard(c, who.small[calm], gfx.Sky)
	c.Printf(pen, x, y, "ROUND %d", g.rung())
	c.Print(pen.In(gfx.Amber4), x, y+panelLine, who.name)
	for i := range court.OpponentCount {
		color := [3]gfx.Color{gfx.Leaf4, gfx.White, gfx.Slate2}[1+fixed.Sign(i-int(g.Opponent))]
		c.Fill(x-14+5*i, y+2*panelLine+1, 3, 3, color)
	}
}

func (g *game) drawPanelResult(c *gfx.Canvas) {
	m, pen := &g.Match, gfx.Tiny.Pen(gfx.Amber4).Centered()
	who, verdict := g.contender(m.Scorer), "WINS"
	if g.champion() {
		verdict = "IS CHAMP"
	}
	x, y, tall := panelCard(c, who.small[glad], sideRamps[m.Scorer])
	c.Print(pen.In(sideRamps[m.Scorer].FromTop(1)), x, y, who.name)
	c.Print(pen, x, y+panelLine, verdict)
	red, blue := int(m.Teams[court.Red].Score), int(m.Teams[court.Blue].Score)
	if !tall {
		c.Printf(pen.In(gfx.White), x, y+2*panelLine, "%d-%d", red, blue)
		return
	}
	segments.Display{Length: 4, Thickness: 1, On: gfx.Ruby4}.Draw(c, x-24, portraitSize/2, red)
	segments.Display{Length: 4, Thickness: 1, On: gfx.Sky5}.Draw(c, x+24, portraitSize/2, blue)
	c.Printf(pen.In(gfx.Slate5), x, y+2*panelLine, "BEST RALLY %d", int(m.BestRally))
}
