package arcade

import (
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/impact/waves"
)

// What a panel draws in a way of its own.

// drawPanelTerrain draws a dim mass with a brighter edge.
func (p *painter) drawPanelTerrain() {
	stage, ramp, columns := p.stage(), sceneries[p.scene()].ramp, p.field.Dx()
	// Scrolling by whole LEDs keeps the outline from crawling.
	first := int(p.Scroll) * columns / waves.FieldWidth
	for x := range columns {
		along := (first + x) * waves.FieldWidth / columns
		if depth := stage.Depth(stage.Floor, along); depth > 0 {
			y := min(p.layout.Y(waves.FieldHeight-depth), p.field.Dy()-1)
			p.c.Fill(x, y, 1, p.field.Dy(), ramp.Shade(1))
			p.c.Set(x, y, ramp.Shade(2))
		}
		if depth := stage.Depth(stage.Ceiling, along); depth > 0 {
			y := p.layout.Y(depth - 1)
			p.c.Fill(x, 0, 1, y, ramp.Shade(1))
			p.c.Set(x, y, ramp.Shade(2))
		}
	}
}

// drawPanelBoss stretches the boss's small picture to its true size on this panel.
func (p *painter) drawPanelBoss() {
	if !p.bossVisible() {
		return
	}
	b, pictures := &p.Boss, &p.art.bosses[p.Boss.Kind]
	for _, limb := range b.Limbs {
		if limb.Health != 0 {
			x, y := p.layout.At(limb.Pos)
			p.c.Disc(x, y, p.layout.X(b.anatomy().limbRadius.Floor()-1), limbColors[b.Kind])
		}
	}
	x, y := p.layout.At(b.Pos)
	small, w, h := pictures.small, p.layout.X(pictures.body[0].W), p.layout.Y(pictures.body[0].H)
	for row := range h {
		for column := range w {
			color := small.At((2*column+1)*small.W/(2*w), (2*row+1)*small.H/(2*h))
			if color != gfx.Transparent && b.Veil > 0 {
				color = gfx.Slate2
			}
			if color != gfx.Transparent {
				p.c.Set(x-w/2+column, y-h/2+row, color)
			}
		}
	}
	x, y = p.layout.At(b.core())
	rim, heart := gfx.Slate3, gfx.Slate4
	if b.Open {
		rim, heart = gfx.Amber2, gfx.Amber4
	}
	if b.Flash > flashTicks && !p.c.NoFlash {
		heart = gfx.White
	}
	p.c.Disc(x, y, p.layout.Len(10), rim)
	p.c.Disc(x, y, p.layout.Len(10)-1, heart)
}

var limbColors = [waves.BossKinds]gfx.Color{
	waves.Grinder: gfx.Wood3, waves.Medusa: gfx.Violet3, waves.Strider: gfx.Slate4, waves.Wyrm: gfx.Ruby2,
	waves.Shard: gfx.Sky4, waves.Queen: gfx.Leaf4, waves.Overmind: gfx.Amber2,
}

// drawPanelHUD gives each ship a block: side by side above the field, or one
// over the other beside it.
func (p *painter) drawPanelHUD() {
	const blockRows, bossRows = 13, 2
	hud, seats := p.hud, p.Status().Players
	if hud.Min.X > 0 {
		hud.Min.X++
	}
	for seat := range seats {
		if p.hud.Min.X > 0 {
			p.drawPanelShip(seat, hud.Min.X, hud.Min.Y+seat*(blockRows+2), hud.Dx())
		} else {
			w := (hud.Dx()+2)/seats - 2
			p.drawPanelShip(seat, seat*(w+2), hud.Min.Y, w)
		}
	}
	if b := &p.Boss; b.Health > 0 {
		p.c.Fill(hud.Min.X, hud.Max.Y-bossRows, hud.Dx(), bossRows, gfx.Ruby0)
		p.c.Fill(hud.Min.X, hud.Max.Y-bossRows, share(b.Health, b.Full, hud.Dx()), bossRows, gfx.Ruby3)
	}
}

func (p *painter) drawPanelShip(seat, x, y, w int) {
	const digitColumns, roomy = 4, 48
	ship, pen := &p.Ships[seat], gfx.Tiny.Pen(seatRamps[seat].FromTop(1))
	if score := int(ship.Score); digits(score)*digitColumns-1 <= w {
		p.c.Printf(pen, x, y, "%d", score)
	} else {
		p.c.Printf(pen, x, y, "%dK", score/1000)
	}
	if ship.multiple() > 1 && w >= roomy {
		p.c.Printf(pen.In(gfx.Amber4).Right(), x+w, y, "×%d", int(ship.multiple()))
	}
	if ship.Status == down && p.canContinue() {
		p.c.Printf(pen.In(gfx.Amber4), x, y+7, "A? %d", ship.secondsLeft())
		return
	}
	bar := w - 11
	p.c.Fill(x, y+7, bar, 3, gfx.Slate2)
	p.c.Fill(x, y+7, share(ship.Energy, fullEnergy, bar), 3, energyRamp(ship).FromTop(2))
	p.c.Fill(x, y+11, share(ship.Shield, fullShield, bar), 1, gfx.Sky4)
	if ship.Ammo > 0 {
		p.c.DrawCentered(p.cast.items[ship.Special][0], x+w-7, y+9)
		p.c.Printf(pen.In(gfx.Slate6), x+w-3, y+7, "%d", int(ship.Ammo))
	}
}

func digits(n int) (count int) {
	for count = 1; n >= 10; n /= 10 {
		count++
	}
	return count
}

func (p *painter) drawPanelNotices() {
	const pitch = 7
	pen := gfx.Tiny.Pen(gfx.White).Centered().Outlined()
	x, y := p.field.Dx()/2, p.field.Min.Y+(p.field.Dy()-engine.PanelEndingMargin)/2-pitch-2
	switch {
	case p.Phase == phaseLost:
		p.c.Shade(0, p.field.Min.Y, p.field.Dx(), p.field.Dy(), p.art.faded)
		p.c.Print(pen.In(gfx.Ruby4), x, y, "GAME OVER")
		p.c.Printf(pen, x, y+pitch, "STAGE %d", p.stageNumber())
	case !p.anyShip(flying) && p.canContinue():
		p.c.Shade(0, p.field.Min.Y, p.field.Dx(), p.field.Dy(), p.art.faded)
		p.c.Print(pen, x, y, "CONTINUE?")
		p.c.Print(pen.In(gfx.Amber4), x, y+pitch, "PRESS A")
		p.c.Printf(pen.In(gfx.Slate5), x, y+2*pitch, "%d LEFT", int(p.Continues))
	case p.Phase == phaseWaves && p.Timer < bannerTicks:
		p.c.Printf(pen, x, y, "STAGE %d", p.stageNumber())
		p.c.Print(pen.In(gfx.Amber4), x, y+pitch, p.stage().Name)
	case p.Phase == phaseWarning:
		p.c.Print(pen.In(gfx.Ruby4), x, y, "WARNING")
		p.c.Print(pen, x, y+pitch, anatomies[p.stage().Boss].title)
	case p.Phase == phaseTally, p.Phase == phaseWon && p.Rules == Practice:
		p.c.Print(pen.In(gfx.Sky5), x, y, "CLEAR!")
		p.c.Printf(pen, x, y+pitch, "%+d", int(p.Ships[0].Bonus.total()+p.Ships[1].Bonus.total()))
		if p.Ships[0].Bonus.NoHit+p.Ships[1].Bonus.NoHit > 0 {
			p.c.Print(pen.In(gfx.Amber4), x, y+2*pitch, "NO HITS")
		}
	case p.homecoming():
		p.c.Print(pen.In(gfx.Amber4), x, p.field.Min.Y+2, "VICTORY!")
	}
}
