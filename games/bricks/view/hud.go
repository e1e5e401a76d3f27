package view

import (
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

// The HUD is a bar under the field, timers on the left wall and a gauge on the
// right, all inside a TV's safe area.
const (
	hudLine      = gfx.Height - gfx.SafeMargin - 7 // the top of its capitals
	hudLeft      = gfx.SafeMargin + 2
	hudRight     = gfx.Width - hudLeft
	captionWidth = 124

	timerWidth, timerPitch = rules.Left - gfx.SafeMargin - 1, 15
	gaugeX, gaugeTop       = rules.Right + 4, 24
	gaugeWidth, gaugeSpan  = 7, 160
	exitTop                = 196
)

func (v *View) drawHUD(c *gfx.Canvas) {
	g, trim := v.game, looks[v.game.Level().Look].trim
	c.Bands(0, rules.Bottom, gfx.Width, gfx.Height-rules.Bottom, gfx.Slate1, gfx.Slate1, gfx.Slate0)
	c.Fill(0, rules.Bottom, gfx.Width, 1, trim.Shade(2))

	v.drawScore(c, 0, hudLeft)
	lives := gfx.Text.Pen(gfx.Ruby4).Right()
	switch {
	case g.Seats > 1:
		const width = 62
		v.drawScore(c, 1, hudRight-width)
		c.Printf(lives, hudRight-width-5, hudLine, "♥%d", int(g.Board().Lives))
	default:
		const pitch = 8
		for life := range int(g.Board().Lives) {
			c.Print(lives, hudRight-life*pitch, hudLine, "♥")
		}
	}
	v.drawCaption(c, trim)
	v.drawTimers(c)
	v.drawGauge(c, trim)
	if v.offersExit() {
		v.drawExit(c)
	}
}

// offersExit reports whether B would skip the level now.
func (v *View) offersExit() bool { return v.game.Board().ExitOpen && v.game.Phase == rules.Playing }

func (v *View) drawScore(c *gfx.Canvas, seat, x int) {
	player := &v.game.Players[seat]
	color := rules.SeatRamps[seat].FromTop(0)
	if v.game.InTurn && seat != int(v.game.Turn) {
		color = gfx.Slate4
	}
	x = c.Printf(gfx.Text.Pen(color), x, hudLine, "%07d", int(player.Score))
	if times := int(player.Multiplier()); times > 1 {
		c.Printf(gfx.Bold.Pen(gfx.Amber4), x+3, hudLine, "×%d", times)
	}
}

// drawCaption names the drop just caught, the open exit or the level.
func (v *View) drawCaption(c *gfx.Canvas, trim gfx.Ramp) {
	pen := gfx.Bold.Pen(gfx.Amber4).Centered()
	switch drop := v.caught(); {
	case drop != level.NoDrop:
		c.Print(pen.In(dropLooks[drop].ramp.FromTop(1)), rules.Middle, hudLine, dropLooks[drop].name)
	case v.offersExit():
		c.Print(pen, rules.Middle, hudLine, "B: SKIP LEVEL")
	default:
		const numberWidth = 20
		title, _ := gfx.Text.Wrap(v.game.Level().Title, captionWidth-numberWidth)
		x := rules.Middle - (gfx.Text.Width(title)+numberWidth)/2
		x = c.Printf(gfx.Bold.Pen(trim.FromTop(1)), x, hudLine, "%02d", int(v.game.Board().Level))
		c.Print(gfx.Text.Pen(gfx.Slate6), x+4, hudLine, title)
	}
}

func (v *View) drawTimers(c *gfx.Canvas) {
	x, y := gfx.SafeMargin, gaugeTop
	for effect := range level.DropKinds {
		if !v.game.Active(effect) {
			continue
		}
		ramp := dropLooks[effect].ramp
		c.Rounded(x-1, y-1, timerWidth+2, timerPitch, gfx.Slate0)
		c.Rounded(x, y, timerWidth, 9, ramp.Shade(2))
		if v.shows(c, effect) {
			c.Draw(v.art.drops[effect].icon, x+2, y+1)
		}
		c.Fill(x, y+10, timerWidth, 2, gfx.Slate3)
		c.Fill(x, y+10, v.timeLeft(effect, timerWidth), 2, ramp.FromTop(0))
		y += timerPitch
	}
}

// gauge returns how full the gauge is, out of a length: the share cleared, or a boss's health.
func (v *View) gauge(length int, trim gfx.Ramp) (filled int, ramp gfx.Ramp) {
	board := v.game.Board()
	switch {
	case board.Boss.Present():
		return (int(board.Boss.Health)*length + int(board.Boss.Full) - 1) / int(board.Boss.Full), gfx.Ruby
	case board.ExitOpen:
		trim = gfx.Amber
	}
	return int(board.PercentCleared()) * length / 100, trim
}

func (v *View) drawGauge(c *gfx.Canvas, trim gfx.Ramp) {
	const foot = gaugeTop + gaugeSpan
	filled, ramp := v.gauge(gaugeSpan, trim)
	c.Rounded(gaugeX-1, gaugeTop-2, gaugeWidth+2, gaugeSpan+4, gfx.Slate0)
	c.Bevel(gaugeX, gaugeTop-1, gaugeWidth, gaugeSpan+2, gfx.Slate2, gfx.Slate4)
	c.Fill(gaugeX+1, foot-filled, gaugeWidth-2, filled, ramp.FromTop(2))
	c.Fill(gaugeX+2, foot-filled, 1, filled, ramp.FromTop(0))
	if !v.game.Board().Boss.Present() {
		c.Fill(gaugeX-1, foot-gaugeSpan*int(v.game.Tuning.SkipPercent)/100, gaugeWidth+2, 1, gfx.White)
	}
}

func (v *View) drawExit(c *gfx.Canvas) {
	const width, height = gfx.Width - rules.Right, rules.Bottom - exitTop
	c.Fill(rules.Right, exitTop, width, height, gfx.Black)
	for stripe := range 4 {
		c.Fill(rules.Right+(stripe*width/4+v.beat(3))%width, exitTop, 1, height, gfx.Amber1)
	}
	c.Fill(rules.Right, exitTop-2, width, 2, gfx.Amber4)
	c.Print(gfx.Bold.Pen(gfx.Amber5).Outlined(), rules.Right+3, exitTop+4, "B")
	c.Print(gfx.Bold.Pen(gfx.Amber4).Outlined(), rules.Right+3, exitTop+15, "→")
}
