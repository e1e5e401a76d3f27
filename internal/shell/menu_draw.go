package shell

import (
	"image"

	"scanline/engine/gfx"
)

// The menu's layout at 320x240.
const (
	tubePitch   = 184
	gameLogoY   = 181 // its middle
	starsY      = 205
	buttonWidth = 64
)

var tube = gfx.Box(gfx.Width/4, 45, gfx.Width/2, gfx.Height/2)

var dimmed = gfx.Darker.Then(gfx.Darker)

func (m *menu) buttonBox(i int) image.Rectangle {
	const pitch = buttonWidth + 6
	return gfx.Box(gfx.Width/2+(2*i-len(m.buttons)+1)*pitch/2-buttonWidth/2, hintsY-3, buttonWidth, screenRow)
}

func (m *menu) draw(c *gfx.Canvas) {
	if c.Panel() {
		m.drawOnPanel(c)
		return
	}
	entry := m.entry()
	m.drawScenery(c, entry.Accent)
	m.drawLogo(c, gfx.SafeMargin-1)
	for places := -2; places <= 2; places++ {
		m.drawTube(c, places)
	}
	c.DrawCentered(entry.Logo(), c.W/2+m.slide/2, gameLogoY)
	drawStars(c, gfx.Text, c.W/2, starsY+2, m.Store.Records().Goals[entry.Name])
	if m.button < 0 {
		nudge := m.tick / 20 % 2
		arrows := gfx.Bold.Pen(gfx.White).Outlined().Centered().Scaled(2)
		c.Print(arrows, tube.Min.X-13-nudge, tube.Min.Y+tube.Dy()/2-8, "◀")
		c.Print(arrows, tube.Max.X+13+nudge, tube.Min.Y+tube.Dy()/2-8, "▶")
	}
	for i, button := range m.buttons {
		box, pen := m.buttonBox(i), gfx.Text.Pen(gfx.Slate6).Centered()
		drawWindow(c, box, gfx.Slate)
		c.Rounded(box.Min.X, box.Min.Y, box.Dx(), box.Dy(), gfx.Slate2)
		if i == m.button {
			drawHighlight(c, box, entry.Accent)
			pen = pen.In(gfx.White).Shadowed()
		}
		c.Print(pen, box.Min.X+buttonWidth/2, hintsY, button.label)
	}
}

// drawTube draws the game so many places right of the chosen one.
func (m *menu) drawTube(c *gfx.Canvas, places int) {
	glass := tube.Add(image.Pt(places*tubePitch+m.slide, 0))
	if !glass.Inset(-5).Overlaps(c.Bounds()) {
		return
	}
	p := &m.previews[m.neighbour(places)]
	chosen := places == 0 && m.button < 0
	if p.ready() && p.pictured != p.ticks {
		p.pictured = p.ticks
		p.picture.BlitHalf(m.full.Render(func(full *gfx.Canvas) {
			m.honourWishes(full)
			p.draw(full)
		}), 0, 0)
	}
	rim := gfx.Slate
	if chosen {
		rim = p.entry.Accent
	}
	x, y, w, h := glass.Min.X, glass.Min.Y, glass.Dx(), glass.Dy()
	c.Rounded(x-5, y-5, w+10, h+11, gfx.Black)
	c.Rounded(x-4, y-4, w+8, h+8, rim.Shade(2))
	c.Bevel(x-3, y-3, w+6, h+6, rim.Shade(4), rim.Shade(1))
	c.Frame(x-1, y-1, w+2, h+2, gfx.Black)
	c.Blit(p.picture, x, y)
	if places != 0 {
		c.Shade(x, y, w, h, dimmed)
	}
}

// drawOnPanel lays the game's name over the HUD of its own panel view.
func (m *menu) drawOnPanel(c *gfx.Canvas) {
	const banner = 16
	entry, pen := m.entry(), gfx.Tiny.Pen(gfx.White)
	middle := (c.H + banner) / 2
	if m.button >= 0 {
		c.DrawCentered(panelLogo(), c.W/2, banner/2)
		c.Print(gfx.Text.Pen(gfx.White).Centered(), c.W/2, middle-5, m.buttons[m.button].label)
	} else {
		m.previews[m.game].draw(c)
		c.Fill(0, 0, c.W, banner, gfx.Black)
		c.DrawCentered(entry.PanelLogo(), c.W/2+m.slide*c.W/tubePitch, banner/2)
		if met := m.Store.Records().Goals[entry.Name]; met != 0 {
			drawStars(c, gfx.Tiny, c.W/2, banner+1, met)
		}
		c.Print(pen.In(gfx.Slate5).Right().Outlined(), c.W-1, c.H-panelRow+1, "↓")
	}
	c.Print(pen.Outlined(), 1, middle-4, "◀")
	c.Print(pen.Outlined().Right(), c.W-1, middle-4, "▶")
}
