package arcade

import (
	"image"

	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/pong/court"
	"scanline/games/pong/segments"
)

const (
	portraitRow = 5
	boardWidth  = 116
	boardLeft   = court.MiddleX - boardWidth/2
	standWidth  = 56 // between a portrait and the board
)

var portraitColumns = [2]int{gfx.SafeMargin, court.Width - gfx.SafeMargin - portraitSize}

func (g *game) drawScoreboard(c *gfx.Canvas, m *court.Match) {
	for _, side := range [2]court.Side{court.Red, court.Blue} {
		ramp, who, feeling := sideRamps[side], g.contender(side), g.moodOf(m, side)
		c.Draw(who.small[feeling], portraitColumns[side], portraitRow)

		stand := [2]int{boardLeft - standWidth - 2, boardLeft + boardWidth + 2}[side]
		c.Print(gfx.Bold.Pen(ramp.FromTop(0)).Centered().Shadowed(), stand+standWidth/2, gfx.SafeMargin, who.name)
		g.drawFans(c, side, stand, feeling == glad)
		g.drawPowers(c, &m.Teams[side], stand)

		display := segments.Display{Length: 8, Thickness: 2, On: ramp.FromTop(2), Off: gfx.Slate0}
		if feeling == glad {
			display.On = ramp.FromTop(0)
		}
		display.Draw(c, court.MiddleX-36*int(side.Forward()), 21, int(m.Teams[side].Score))
	}
	g.drawRally(c, m)
}

func (g *game) moodOf(m *court.Match, side court.Side) mood {
	switch {
	case g.SincePoint >= cheerTicks || g.Stage == replaying && m.Phase != court.Finished:
		return calm
	case m.Scorer == side:
		return glad
	}
	return sore
}

// drawFans draws two rows of spectators, who fidget, and jump when their side scores.
func (g *game) drawFans(c *gfx.Canvas, side court.Side, left int, cheering bool) {
	const pitch = 7
	c.Clip(image.Rect(left, 0, left+standWidth, court.Top-railHeight))
	for row, tint := range [...]*gfx.Tint{gfx.Darker, nil} {
		for x := left + pitch/2*(1-row); x+pitch <= left+standWidth; x += pitch {
			beat := (int(g.Ticks) + random.At(x, row)) / 7
			pose, hop := 0, 0
			if cheering {
				pose, hop = 1, beat%2*2
			} else if beat%23 == 0 {
				hop = 1
			}
			c.DrawTinted(g.art.fans[side][pose], x, 25+7*row-hop, tint)
		}
	}
	c.Reset()
}

// drawPowers hangs what is acting on a side in front of its stand.
func (g *game) drawPowers(c *gfx.Canvas, team *court.Team, x int) {
	const size = 13
	for power, left := range team.Powers {
		if left > 0 && steady(int(left)) {
			c.Rounded(x, 23, size, size, powerLooks[power].ramp.Shade(2))
			c.Draw(g.art.sprites.Frame("powers", power), x+1, 24)
		}
		if left > 0 {
			x += size + 1
		}
	}
}

// drawRally shows the rally and its gear or, between points, the longest so far.
func (g *game) drawRally(c *gfx.Canvas, m *court.Match) {
	label, hits, color := rallyReading(m)
	c.Print(gfx.Tiny.Pen(gfx.Slate5).Centered(), court.MiddleX, 9, label)
	c.Printf(gfx.Bold.Pen(color).Centered(), court.MiddleX, 17, "%d", hits)
	gear := g.live.Tuning.Gear(m.Rally)
	for n, color := range [...]gfx.Color{gfx.Leaf4, gfx.Amber4, gfx.Amber2, gfx.Ruby3} {
		if n > gear {
			color = gfx.Slate1
		}
		c.Fill(court.MiddleX-11+6*n, 29, 5, 3, color)
	}
}

func rallyReading(m *court.Match) (label string, hits int, color gfx.Color) {
	switch {
	case m.Phase == court.Serving && m.BestRally > 0:
		return "BEST", int(m.BestRally), gfx.Amber4
	case m.Rally == m.BestRally && m.Rally > 0 && m.PointsPlayed() > 0:
		return "RALLY", int(m.Rally), gfx.Amber4
	}
	return "RALLY", int(m.Rally), gfx.White
}
