package view

import (
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/bricks/rules"
)

// banners are the large words between rallies.
type banners struct{ clear, skipped, gameOver, victory *gfx.Sprite }

func newBanners() banners {
	letter := func(text string, ramp gfx.Ramp) *gfx.Sprite {
		return gfx.Lettering(text, gfx.Style{
			Font: gfx.Bold, Scale: 3, Depth: 3, Side: ramp.Shade(1), Outline: gfx.Slate0,
			Face: []gfx.Color{gfx.White, ramp.FromTop(0), ramp.FromTop(1), ramp.FromTop(2)},
		})
	}
	return banners{
		clear: letter("CLEAR!", gfx.Amber), skipped: letter("ONWARD", gfx.Sky),
		gameOver: letter("GAME OVER", gfx.Ruby), victory: letter("VICTORY", gfx.Amber),
	}
}

// introducing reports whether the level or the turn is new, and not yet served.
func (v *View) introducing() bool {
	g := v.game
	return g.Phase == rules.Playing && g.SinceServe == 0 && (g.Board().Age == 0 || g.InTurn)
}

// applauding reports whether a level has ended, and its boss, if any, has burned.
func (v *View) applauding() bool { return v.game.Phase == rules.Cleared && !v.bossShows() }

func (v *View) drawBanner(c *gfx.Canvas) {
	switch {
	case v.introducing():
		v.drawTitleCard(c)
	case v.applauding():
		v.drawApplause(c)
	case v.game.Phase == rules.Over:
		v.drawEnding(c)
	}
}

// slide returns how far right of its place something is as it comes in.
func (v *View) slide() int {
	const ticks = 16
	left := max(0, ticks-int(v.game.PhaseAge))
	return left * left
}

// drawRibbon darkens a strip across the field.
func (v *View) drawRibbon(c *gfx.Canvas, y, height int) {
	trim := looks[v.game.Level().Look].trim.Shade(2)
	c.Shade(rules.Left, y, field.Dx(), height, v.art.gloom)
	c.Fill(rules.Left, y, field.Dx(), 1, trim)
	c.Fill(rules.Left, y+height-1, field.Dx(), 1, trim)
}

func (v *View) drawTitleCard(c *gfx.Canvas) {
	const top, height = 132, 42
	g, source := v.game, v.game.Level()
	v.drawRibbon(c, top, height)
	small := gfx.Tiny.Pen(looks[source.Look].trim.FromTop(1)).Centered().Shadowed()
	if g.InTurn {
		c.Printf(small.In(rules.SeatRamps[g.Turn].FromTop(1)), rules.Middle, top+5, "PLAYER %d - LEVEL %d", int(g.Turn)+1, int(g.Board().Level))
	} else {
		c.Printf(small, rules.Middle, top+5, "LEVEL %d OF %d", int(g.Board().Level), len(g.Levels))
	}
	c.Print(gfx.Bold.Pen(gfx.White).Centered().Shadowed(), rules.Middle, top+15, source.Title)
	footnote := source.Hint
	if footnote == "" && !g.Campaign {
		footnote = source.Author
	}
	if footnote == "" {
		footnote = "A serves"
	}
	c.Print(gfx.Text.Pen(gfx.Slate6).Centered().Shadowed(), rules.Middle, top+28, footnote)
}

func (v *View) drawApplause(c *gfx.Canvas) {
	const top = 84
	g, pen := v.game, gfx.Text.Pen(gfx.White).Centered().Shadowed()
	v.drawRibbon(c, top, 60)
	if !g.Conquered() {
		c.DrawCentered(v.art.banners.skipped, rules.Middle+v.slide(), top+22)
		c.Printf(pen, rules.Middle, top+44, "%d%% cleared", int(g.Board().PercentCleared()))
		return
	}
	c.DrawCentered(v.art.banners.clear, rules.Middle+v.slide(), top+22)
	if g.Board().Flawed {
		c.Printf(pen, rules.Middle, top+44, "Bonus %d", int(g.Bonus))
	} else {
		c.Printf(pen.In(gfx.Amber4), rules.Middle, top+44, "★ Flawless bonus %d ★", int(g.Bonus))
	}
}

func (v *View) drawEnding(c *gfx.Canvas) {
	const top, lineHeight = 58, 13
	g, word := v.game, v.art.banners.gameOver
	if g.Won() {
		word = v.art.banners.victory
	}
	v.drawRibbon(c, top, 68+g.Seats*lineHeight)
	c.DrawCentered(word, rules.Middle+v.slide(), top+24)
	y := top + 48
	for seat := range g.Seats {
		pen, player := gfx.Bold.Pen(rules.SeatRamps[seat].FromTop(0)).Centered().Shadowed(), &g.Players[seat]
		if g.Seats == 1 {
			c.Printf(pen, rules.Middle, y, "SCORE %d", int(player.Score))
		} else {
			c.Printf(pen, rules.Middle, y, "PLAYER %d  %d", seat+1, int(player.Score))
		}
		y += lineHeight
	}
	c.Printf(gfx.Text.Pen(gfx.Slate6).Centered().Shadowed(), rules.Middle, y+2, "Level %d of %d   Longest chain %d",
		int(max(g.Boards[0].Level, g.Boards[1].Level)), len(g.Levels), int(max(g.Players[0].Longest, g.Players[1].Longest)))
}

func (v *View) drawPanelBanner(c *gfx.Canvas) {
	g, area := v.game, c.Layout().Field
	pen := gfx.Tiny.Pen(gfx.Amber4).Centered().Outlined()
	x, y := (area.Min.X+area.Max.X)/2, area.Min.Y+area.Dy()/2
	switch {
	case v.introducing() && g.InTurn:
		c.Printf(pen.In(rules.SeatRamps[g.Turn].FromTop(1)), x, y+2, "PLAYER %d", int(g.Turn)+1)
	case v.introducing():
		c.Printf(pen, x, y+2, "LEVEL %d", int(g.Board().Level))
	case v.applauding() && g.Conquered():
		c.Print(pen, x, y-6, "CLEAR!")
		c.Printf(pen.In(gfx.White), x, y+1, "%+d", int(g.Bonus))
	case v.applauding():
		c.Print(pen.In(gfx.Sky5), x, y-3, "ONWARD")
	case g.Phase == rules.Over:
		v.drawPanelEnding(c)
	}
}

func (v *View) drawPanelEnding(c *gfx.Canvas) {
	const lineHeight = 7
	g, pen := v.game, gfx.Tiny.Pen(gfx.Ruby4).Centered()
	height := (g.Seats+1)*lineHeight + 2
	y := (c.H - engine.PanelEndingMargin - height) / 2
	c.Shade(0, 0, c.W, c.H, v.art.gloom)
	c.Fill(0, y, c.W, height, gfx.Black)
	if g.Won() {
		c.Print(pen.In(gfx.Amber4), c.W/2, y+2, "VICTORY")
	} else {
		c.Print(pen, c.W/2, y+2, "GAME OVER")
	}
	for seat := range g.Seats {
		c.Printf(pen.In(rules.SeatRamps[seat].FromTop(0)), c.W/2, y+2+(seat+1)*lineHeight, "%d", int(g.Players[seat].Score))
	}
}
