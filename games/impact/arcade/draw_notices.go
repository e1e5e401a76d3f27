package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/impact/waves"
)

const (
	centre    = gfx.Width / 2
	bannerRow = 76
)

// drawNotices writes over the field whatever this part of the game has to say.
func (p *painter) drawNotices() {
	c := p.c
	switch {
	case p.Phase == phaseLost:
		c.Shade(0, hudRows, c.W, waves.FieldHeight, p.art.faded)
		c.DrawCentered(p.art.gameOver, centre, bannerRow)
		c.Printf(gfx.Text.Pen(gfx.Slate6).Centered().Shadowed(), centre, bannerRow+26, "You reached stage %d", p.stageNumber())
		p.drawScores(bannerRow + 48)
	case !p.anyShip(flying) && p.canContinue():
		p.drawContinue()
	case p.Phase == phaseWaves && p.Timer < bannerTicks:
		x := centre + slide(p.Timer, bannerTicks)
		c.Printf(gfx.Bold.Pen(gfx.Amber4).Centered().Outlined(), x, bannerRow-16, "STAGE %d", p.stageNumber())
		c.Print(gfx.Bold.Pen(gfx.White).Scaled(2).Centered().Outlined(), 2*centre-x, bannerRow, p.stage().Name)
	case p.Phase == phaseTally, p.Phase == phaseWon && p.Rules == Practice:
		p.drawTally()
	case p.homecoming():
		p.drawEpilogue()
	}
}

// slide is the offset of something that sweeps in from the right and out to the left.
func slide(tick, span int32) int {
	const sweepTicks = 18
	in, out := max(sweepTicks-tick, 0), max(tick-span+sweepTicks, 0)
	return int(in*in - out*out)
}

// drawAlarm announces the boss. It is part of the field, and so lies under the bullets.
func (p *painter) drawAlarm() {
	const y, reach, stripe = bannerRow - hudRows, 26, 16
	c, offset := p.c, slide(p.Timer, warningTicks)
	for _, side := range [...]int{-1, 1} {
		top := y + side*reach + 3
		c.Fill(side*offset, top, c.W, 6, gfx.Slate0)
		for x := fixed.Wrap(side*int(p.Timer), stripe) - stripe; x < c.W; x += stripe {
			for row := range 4 {
				c.Fill(side*offset+x-row, top+1+row, stripe/2, 1, gfx.Amber3)
			}
		}
	}
	c.DrawCentered(p.art.warning, centre+offset, y)
	c.Print(gfx.Bold.Pen(gfx.White).Centered().Outlined(), centre-offset, y+17, anatomies[p.stage().Boss].title)
}

func (s *Ship) secondsLeft() int { return int(s.Timer) / engine.TicksPerSecond }

func (p *painter) drawContinue() {
	c, longest := p.c, 0
	for i := range p.Ships {
		if ship := &p.Ships[i]; ship.Status == down {
			longest = max(longest, ship.secondsLeft())
		}
	}
	p.drawCard(60, 104)
	c.Print(gfx.Bold.Pen(gfx.White).Scaled(2).Centered().Shadowed(), centre, 70, "CONTINUE?")
	c.Printf(gfx.Bold.Pen(gfx.Amber4).Scaled(4).Centered().Shadowed(), centre, 95, "%d", longest)
	c.Print(gfx.Text.Pen(gfx.Slate7).Centered(), centre, 136, "A: fly on      B: give up")
	c.Printf(gfx.Text.Pen(gfx.Slate5).Centered(), centre, 148, "Continues left: %d", int(p.Continues))
}

func (p *painter) drawCard(y, h int) {
	const w = 220
	p.c.Rounded(centre-w/2, y, w, h, gfx.Slate0)
	p.c.Bevel(centre-w/2+1, y+1, w-2, h-2, gfx.Slate4, gfx.Slate2)
}

func (p *painter) drawTally() {
	const top, pitch, lineTicks = bannerRow + 32, 14, 25
	c := p.c
	p.drawCard(top-10, 4*pitch+14)
	c.DrawCentered(p.art.clear, centre, bannerRow)
	seats := p.Status().Players
	for line, label := range [...]string{"Quick kill", "Energy", "No hits", "Bonus"} {
		if p.Phase == phaseTally && int(p.Timer) < line*lineTicks {
			return
		}
		c.Print(gfx.Text.Pen(gfx.Slate6), centre-96, top+line*pitch, label)
		for seat := range seats {
			b := p.Ships[seat].Bonus
			points := [...]int32{b.Speed, b.Energy, b.NoHit, b.total()}[line]
			pen := gfx.Bold.Pen(seatRamps[seat].FromTop(1)).Right()
			c.Printf(pen, centre+96-(seats-1-seat)*60, top+line*pitch, "%d", int(points))
		}
	}
}

func (p *painter) drawScores(y int) {
	for seat := range p.Status().Players {
		pen := gfx.Bold.Pen(seatRamps[seat].FromTop(1)).Scaled(2).Centered().Outlined()
		p.c.Printf(pen, centre, y+22*seat, "%d", int(p.Ships[seat].Score))
	}
}

// drawHomecoming is the field of the ending: the ships glide home over the first stage's planet.
func (p *painter) drawHomecoming() {
	if !p.panel {
		p.art.scenes[waves.Orbit].drawBackdrop(p.c, int(p.Scroll))
	} else {
		p.c.Fill(0, p.layout.Y(180), p.field.Dx(), p.field.Dy(), gfx.Sky1)
		p.c.Fill(0, p.layout.Y(180), p.field.Dx(), 1, gfx.Sky3)
	}
	p.Effects.Draw(p.c, p.layout)
	for seat := range p.Ships {
		if p.Ships[seat].Status == flying {
			p.drawShip(seat)
		}
	}
}

var epilogue = [...]string{
	"The last guns fall silent.",
	"World by world, the lights come back on.",
	"Set a course for home, pilot.",
}

func (p *painter) drawEpilogue() {
	const lineTicks, top = 110, 78
	c, shown := p.c, len(epilogue)+1
	if p.Phase == phaseEnding {
		shown = int(p.Timer) / lineTicks
	}
	c.DrawCentered(p.art.victory, centre, top-24)
	for i, line := range epilogue[:min(shown, len(epilogue))] {
		c.Print(gfx.Text.Pen(gfx.Slate7).Centered().Outlined(), centre, top+12*i, line)
	}
	if shown > len(epilogue) {
		p.drawScores(top + 44)
	}
}
