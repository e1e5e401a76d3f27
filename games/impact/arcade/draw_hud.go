package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/impact/waves"
)

const (
	blockWidth = 122 // of one player's part of the HUD
	hudTop     = gfx.SafeMargin
)

// share returns the part of a length that a gauge fills: some, unless it is empty.
func share[T fixed.Integer](value, full T, length int) int {
	return (int(value)*length + int(full) - 1) / int(full)
}

func energyRamp(ship *Ship) gfx.Ramp {
	switch {
	case ship.Energy <= fullEnergy/4:
		return gfx.Ruby
	case ship.Energy <= fullEnergy/2:
		return gfx.Amber
	}
	return gfx.Leaf
}

func (p *painter) drawHUD() {
	c := p.c
	c.Fill(0, 0, c.W, hudRows-2, gfx.Slate0)
	c.Fill(0, hudRows-2, c.W, 1, gfx.Slate1)
	c.Fill(0, hudRows-1, c.W, 1, gfx.Slate3)
	p.drawPlayer(0, gfx.SafeMargin)
	p.drawPlayer(1, c.W-gfx.SafeMargin-blockWidth)

	label := gfx.Tiny.Pen(gfx.Slate5).Centered()
	c.Printf(label, c.W/2, hudTop, "STAGE %d", p.stageNumber())
	// How far it is to the boss.
	const length = 40
	flown := share(min(p.Scroll, p.stage().BossAt)+1, p.stage().BossAt+1, length)
	c.Fill((c.W-length)/2, hudTop+9, length, 2, gfx.Slate2)
	c.Fill((c.W-length)/2, hudTop+9, flown, 2, gfx.Sky3)
	c.Fill((c.W+length)/2, hudTop+8, 3, 4, gfx.Ruby3)

	if b := &p.Boss; b.Health > 0 && p.Phase == phaseBoss {
		const x, y, w = 100, hudRows + 4, 160
		c.Print(gfx.Tiny.Pen(gfx.Ruby5).Right().Outlined(), x-4, y, b.anatomy().title)
		p.drawGauge(x, y, w, min(share(b.Health, b.Full, w), 2*int(b.Age)), gfx.Ruby)
		for phase := 1; phase < bossPhases; phase++ {
			c.Fill(x+w*phase/bossPhases, y, 1, 5, gfx.Slate0)
		}
	}
}

func (p *painter) drawGauge(x, y, w, filled int, ramp gfx.Ramp) {
	p.c.Rounded(x-1, y-1, w+2, 7, gfx.Slate3)
	p.c.Fill(x, y, w, 5, gfx.Slate0)
	for row, shade := range [...]int{1, 2, 2, 3, 4} {
		p.c.Fill(x, y+row, filled, 1, ramp.FromTop(shade))
	}
}

func (p *painter) drawPlayer(seat, x int) {
	c, ship, ramp := p.c, &p.Ships[seat], seatRamps[seat]
	pen := gfx.Tiny.Pen(ramp.FromTop(1))
	if ship.Status == absent {
		if p.Phase < phaseWreck {
			c.Print(pen.In(gfx.Slate4).Right(), x+blockWidth, hudTop+4, "PLAYER 2: PRESS A TO JOIN")
		}
		return
	}
	c.Printf(gfx.Text.Pen(ramp.FromTop(0)), x, hudTop-1, "%07d", int(ship.Score))
	if ship.Status == down && p.canContinue() {
		c.Printf(pen.In(gfx.Amber4), x, hudTop+8, "PRESS A TO CONTINUE  %d", ship.secondsLeft())
		return
	}
	if ship.multiple() > 1 {
		c.Printf(pen.In(gfx.Amber4), x+47, hudTop, "×%d", int(ship.multiple()))
		c.Fill(x+57, hudTop+2, share(ship.ChainTimer, max(p.tuning.ChainTicks, 1), 9), 1, gfx.Amber2)
	}
	const gaugeWidth, pipsX, specialX = 66, 72, 106
	p.drawGauge(x, hudTop+8, gaugeWidth, share(ship.Energy, fullEnergy, gaugeWidth), energyRamp(ship))
	p.drawPips(x+pipsX, hudTop, int(ship.Gun)+1, len(guns), 3, itemRamps[waves.Gun])
	p.drawPips(x+pipsX, hudTop+8, int(ship.Shield), fullShield, 6, itemRamps[waves.Shield])
	icon := p.cast.items[ship.Special].at(-1)
	var tint *gfx.Tint
	if ship.Ammo == 0 {
		tint = p.art.faded
	}
	c.DrawTinted(icon, x+specialX-icon.W/2, hudTop+6-icon.H/2, tint)
	c.Printf(gfx.Text.Pen(gfx.Slate7).Right(), x+blockWidth+1, hudTop+3, "%d", int(ship.Ammo))
}

func (p *painter) drawPips(x, y, lit, count, w int, ramp gfx.Ramp) {
	for i := range count {
		face, top := gfx.Slate2, gfx.Slate2
		if i < lit {
			face, top = ramp.FromTop(2), ramp.FromTop(0)
		}
		p.c.Fill(x+i*(w+1), y, w, 5, face)
		p.c.Fill(x+i*(w+1), y, w, 1, top)
	}
}
