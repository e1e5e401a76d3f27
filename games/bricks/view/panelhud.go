package view

import (
	"image"

	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

const (
	wideHUD       = 60 // columns, for a score and the lives on one line
	ledLine       = 7  // rows from one line to the next
	ledTimerPitch = 5
)

func (v *View) drawPanelHUD(c *gfx.Canvas) {
	hud := c.Layout().HUD
	if hud.Dx() >= wideHUD {
		v.drawWideHUD(c, hud.Inset(1))
	} else {
		v.drawNarrowHUD(c, hud.Inset(1))
	}
}

func (v *View) drawWideHUD(c *gfx.Canvas, hud image.Rectangle) {
	g := v.game
	x, y := hud.Min.X+2, hud.Min.Y+1
	right := hud.Max.X - 2
	v.drawLEDScore(c, 0, x, y, hud.Dx()/2-3)
	if g.Seats > 1 {
		v.drawLEDScore(c, 1, x+hud.Dx()/2, y, hud.Dx()/2-3)
	} else {
		c.Printf(gfx.Tiny.Pen(gfx.Slate5).Right(), right, y, "L%d", int(g.Board().Level))
	}
	y += ledLine + 1
	c.Printf(gfx.Tiny.Pen(gfx.Ruby4).Right(), right, y, "♥%d", int(g.Board().Lives))
	if drop := v.caught(); drop != level.NoDrop {
		c.Print(gfx.Tiny.Pen(dropLooks[drop].ramp.FromTop(1)), x, y, dropLooks[drop].name)
		return
	}
	x = v.drawLEDNotice(c, x, y, "B SKIP")
	v.drawLEDTimers(c, image.Rect(x, y, right-gfx.Tiny.Width("♥0"), hud.Max.Y))
}

func (v *View) drawNarrowHUD(c *gfx.Canvas, hud image.Rectangle) {
	g := v.game
	x, y := hud.Min.X, hud.Min.Y
	for seat := range g.Seats {
		v.drawLEDScore(c, seat, x, y, hud.Dx()+1)
		y += ledLine
	}
	c.Printf(gfx.Tiny.Pen(gfx.Ruby4), x, y, "♥%d", int(g.Board().Lives))
	v.drawLEDNotice(c, x+gfx.Tiny.Width("♥0")+2, y, "B→")
	v.drawLEDTimers(c, image.Rect(x, y+ledLine, hud.Max.X+1, hud.Max.Y))
}

// drawLEDScore counts in thousands once the digits would not fit a width.
func (v *View) drawLEDScore(c *gfx.Canvas, seat, x, y, width int) {
	const digitWidth = 4
	score, pen := int(v.game.Players[seat].Score), gfx.Tiny.Pen(rules.SeatRamps[seat].FromTop(1))
	rest := score
	for range (width + 1) / digitWidth {
		rest /= 10
	}
	if rest > 0 {
		c.Printf(pen, x, y, "%dK", score/1000)
	} else {
		c.Printf(pen, x, y, "%d", score)
	}
}

// drawLEDNotice offers the exit or shows a multiplier, and returns the column after it.
func (v *View) drawLEDNotice(c *gfx.Canvas, x, y int, exit string) int {
	pen := gfx.Tiny.Pen(gfx.Amber4)
	if v.offersExit() {
		return c.Print(pen, x, y, exit) + 1
	}
	if times := int(max(v.game.Players[0].Multiplier(), v.game.Players[1].Multiplier())); times > 1 {
		return c.Printf(pen, x, y, "×%d", times) + 1
	}
	return x
}

// drawLEDTimers puts each running effect's mark over a bar, for as many as fit.
func (v *View) drawLEDTimers(c *gfx.Canvas, area image.Rectangle) {
	const barLength, height = 3, 5
	at := area.Min
	for effect := range level.DropKinds {
		if !v.game.Active(effect) {
			continue
		}
		if at.X+barLength >= area.Max.X {
			at = image.Pt(area.Min.X, at.Y+ledLine)
		}
		if at.Y+height > area.Max.Y {
			return
		}
		if v.shows(c, effect) {
			c.Draw(v.art.drops[effect].mark, at.X, at.Y)
		}
		c.Fill(at.X, at.Y+height-1, v.timeLeft(effect, barLength), 1, gfx.Slate5)
		at.X += ledTimerPitch
	}
}
