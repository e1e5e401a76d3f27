package arcade

import (
	"scanline/engine/gfx"
	"scanline/games/golf/scene"
)

// drawPanelHUD has two lines above the hole and the meter below it, or, on a
// wide panel, a column beside it.
func (g *Game) drawPanelHUD(v scene.View) {
	c, hud, line := v.Canvas, v.HUD, gfx.Tiny.LineHeight
	label, player := gfx.Tiny.Pen(gfx.Slate5), gfx.Tiny.Pen(playerColors[g.Turn])
	_, word := g.advice()
	if hud.Dx() == c.W {
		c.Printf(label, 1, 1, "HOLE %d", int(g.Hole)+1)
		c.Printf(label.In(gfx.Amber4).Right(), c.W, 1, "PAR %d", g.hole().Par)
		if word == "" {
			c.Printf(player, 1, 2+line, "STROKE %d", g.strokeNumber())
		}
		c.Print(player.In(gfx.Yellow), 1, 2+line, word)
		printToPar(c, player.Right(), c.W, 2+line, g.toPar(int(g.Turn)))
		g.drawMeter(c, gfx.Box(2, c.H-3, c.W-4, 3))
	} else {
		x := hud.Min.X + 1
		c.Printf(label, x, 1, "H%d", int(g.Hole)+1)
		c.Printf(label.In(gfx.Amber4), x, 1+line, "PAR%d", g.hole().Par)
		c.Printf(player, x, 1+2*line, "S%d", g.strokeNumber())
		if word == "" {
			printToPar(c, player, x, 1+3*line, g.toPar(int(g.Turn)))
		}
		c.Print(player.In(gfx.Yellow), x, 1+3*line, word)
		g.drawMeter(c, gfx.Box(x, c.H-4, hud.Dx()-2, 4))
	}
	if g.Phase == celebrating {
		result := g.result()
		y := c.H/2 - 1
		c.Fill(0, y-3, c.W, gfx.Tiny.CapHeight+6, gfx.Black)
		for x := int(g.Ticks) / 4 % 4; x < c.W; x += 4 {
			c.Fill(x, y-3, 2, 1, result.ramp.FromTop(2))
			c.Fill(c.W-2-x, y+gfx.Tiny.CapHeight+2, 2, 1, result.ramp.FromTop(2))
		}
		c.Print(gfx.Tiny.Pen(result.ramp.FromTop(1)).Centered(), c.W/2, y, result.name)
	}
}
