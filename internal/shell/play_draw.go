package shell

import (
	"scanline/engine/gfx"
)

func (p *play) draw(c *gfx.Canvas) {
	p.drawGame(c)
	switch {
	case p.rewinding:
		p.drawRewind(c)
	case p.ending != nil:
		p.drawEnding(c)
	case p.countdown > 0:
		drawBanner(c, "READY")
	default:
		p.drawEmptySeat(c)
	}
}

func (p *play) drawGame(c *gfx.Canvas) {
	p.run.Draw(c)
	c.Reset()
}

func drawBanner(c *gfx.Canvas, text string) {
	pen := gfx.Bold.Pen(gfx.Amber4).Centered().Outlined()
	if !c.Panel() {
		pen = pen.Scaled(2)
	}
	c.Print(pen, c.W/2, c.H/2-gfx.Bold.CapHeight, text)
}

// drawRewind looks like a tape being wound back.
func (p *play) drawRewind(c *gfx.Canvas) {
	if c.Panel() {
		c.Print(gfx.Tiny.Pen(gfx.White).Right().Outlined(), c.W-1, c.H-panelRow+1, "◀◀")
		return
	}
	if !c.NoFlash {
		for band := range 2 {
			c.Shade(0, c.H-(p.age*3+band*c.H/2)%c.H, c.W, 2, gfx.Lighter)
		}
	}
	c.Print(gfx.Bold.Pen(gfx.White).Right().Outlined(), c.W-16, 32, "◀◀ REWIND")
}

// drawEmptySeat calls for the first player who has yet to pick something up.
func (p *play) drawEmptySeat(c *gfx.Canvas) {
	for seat := range p.players() {
		if p.mapper.Seated(seat) {
			continue
		}
		if c.Panel() {
			c.Printf(gfx.Tiny.Pen(gfx.Amber4).Centered().Outlined(), c.W/2, c.H-panelRow, "P%d JOIN", seat+1)
		} else {
			c.Printf(gfx.Text.Pen(gfx.Amber4).Centered().Outlined(), c.W/2, hintsY-16, "Player %d: press a button to join", seat+1)
		}
		return
	}
}
