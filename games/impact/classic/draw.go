package classic

import (
	"sync"

	"scanline/assets/impact"
	"scanline/engine/gfx"
	"scanline/engine/synth"
)

type art struct {
	sheet                                               gfx.Sheet
	tune, shot, super, cancel, blast, hurt, alarm, over *synth.Sound
}

var loadArt = sync.OnceValue(func() *art {
	bank := impact.Sounds()
	return &art{
		sheet: impact.Sheet("classic"),
		tune:  bank.Get("classic"), shot: bank.Get("shot"), super: bank.Get("wall"), cancel: bank.Get("cancel"),
		blast: bank.Get("blast"), hurt: bank.Get("hurt"), alarm: bank.Get("charge"), over: bank.Get("game_over"),
	}
})

var spriteNames = [...]string{fighter: "fighter", raider: "raider", ufo: "ufo", boss: "boss"}

const hudRows = 7

func (g *game) Draw(c *gfx.Canvas) {
	p := g.panel
	p.Clear(gfx.Black)
	if g.s.Energy == 0 {
		g.drawGameOver(p)
	} else {
		g.drawField(p)
	}
	g.drawHUD(p)
	show(c, p)
}

func (g *game) drawField(p *gfx.Canvas) {
	s, sheet := &g.s, g.art.sheet
	beat := int(s.Tick / 8)
	for _, e := range s.Enemies {
		if e.Kind != nobody {
			p.DrawCentered(sheet.Frame(spriteNames[e.Kind], beat), int(e.X), int(e.Y))
		}
	}
	if s.Boss.Kind != nobody {
		p.DrawCentered(sheet.Frame("boss", beat), int(s.Boss.X), int(s.Boss.Y))
	}
	for _, e := range s.Explosions {
		if frames := sheet.Frames("explosion"); e.Left > 0 {
			p.DrawCentered(frames[int(explosionTicks-e.Left)*len(frames)/explosionTicks], int(e.X), int(e.Y))
		}
	}
	ship := "ship"
	if s.Hurt > 0 {
		ship = "ship-hurt"
	}
	p.DrawCentered(sheet.Frame(ship, beat), shipX, int(s.ShipY))
	if s.Super.Live {
		p.DrawCentered(sheet.Sprite("super"), int(s.Super.X)-1, int(s.Super.Y))
	}
	for _, shot := range s.Shots {
		if shot.Live {
			p.Fill(int(shot.X)-1, int(shot.Y), 2, 1, gfx.White)
		}
	}
	for _, b := range s.Bullets {
		if b.Live {
			p.Fill(int(b.X), int(b.Y), 2, 1, gfx.Red)
		}
	}
}

func (g *game) drawHUD(p *gfx.Canvas) {
	const barX = side - fullEnergy - 1
	s := &g.s
	p.Fill(0, 0, side, hudRows, gfx.Black)
	p.Printf(gfx.Tiny.Pen(gfx.White), 1, 0, "%05d", int(s.Score))
	color := [...]gfx.Color{gfx.Red, gfx.Yellow, gfx.Green}[max(s.Energy-1, 0)*3/fullEnergy]
	p.Fill(barX, 0, int(s.Energy), 3, color)
	color = gfx.Blue
	if s.Recharge == 0 {
		color = gfx.Cyan
	}
	p.Fill(barX, 4, int(rechargeTicks-s.Recharge)*fullEnergy/rechargeTicks, 1, color)
	p.Fill(0, hudRows-1, side, 1, gfx.Blue)
}

func (g *game) drawGameOver(p *gfx.Canvas) {
	p.DrawCentered(g.art.sheet.Sprite("game"), side/2, 20)
	p.DrawCentered(g.art.sheet.Sprite("over"), side/2, 38)
}

var splashPanels = sync.Pool{New: func() any { return gfx.NewCanvas(side, side) }}

func drawSplash(c *gfx.Canvas, tick int) {
	p, sheet := splashPanels.Get().(*gfx.Canvas), loadArt().sheet
	defer splashPanels.Put(p)
	p.Clear(gfx.Black)
	p.DrawCentered(sheet.Sprite("space"), side/2, 14)
	p.DrawCentered(sheet.Sprite("impact"), side/2, 31)
	const row, target = 47, 54
	p.DrawCentered(sheet.Frame("ship", tick/8), 9, row)
	p.DrawCentered(sheet.Frame("ufo", tick/8), target, row)
	p.Fill(14+tick%(target-20), row, 2, 1, gfx.White)
	show(c, p)
}

// show fits the panel's picture to a view.
func show(c, panel *gfx.Canvas) {
	switch {
	case !c.Panel():
		showDots(c, panel)
	case c.H >= side:
		scale := max(min(c.W, c.H)/side, 1)
		c.BlitScaled(panel, (c.W-side*scale)/2, (c.H-side*scale)/2, scale)
	default:
		showSquashed(c, panel)
	}
}

// showDots draws each LED as a dot, in a frame like a real panel's.
func showDots(c, panel *gfx.Canvas) {
	const pitch, size = 3, side * 3
	left, top := (c.W-size)/2, (c.H-size)/2
	c.Frame(left-3, top-3, size+5, size+5, gfx.Blue)
	for i, index := range panel.Pix {
		if color := gfx.Color(index); color != gfx.Black {
			c.Fill(left+i%side*pitch, top+i/side*pitch, pitch-1, pitch-1, color)
		}
	}
}

// showSquashed keeps the HUD whole on a low panel, and merges the rows below
// it so that no lit LED is lost.
func showSquashed(c, panel *gfx.Canvas) {
	for i, index := range panel.Pix {
		y := i / side
		if y >= hudRows {
			y = hudRows + (y-hudRows)*(c.H-hudRows)/(side-hudRows)
		}
		if color := gfx.Color(index); color != gfx.Black {
			c.Set((c.W-side)/2+i%side, y, color)
		}
	}
}
