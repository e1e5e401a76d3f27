package arcade

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/impact/waves"
)

// rayLength reaches from any point of the field to beyond its edge.
const rayLength = 400 * px

// The layers of a beam, from its rim to its heart.
var (
	shipBeam  = [...]gfx.Color{gfx.Teal1, gfx.Teal3, gfx.Teal4, gfx.White}
	shipWall  = [...]gfx.Color{gfx.Violet2, gfx.Violet4, gfx.Violet5, gfx.White}
	enemyBeam = [...]gfx.Color{gfx.Pink1, gfx.Pink3, gfx.White}
)

func (p *painter) drawShots() {
	for i := range p.Shots {
		if shot := &p.Shots[i]; shot.Kind != noShot {
			p.drawShot(shot)
		}
	}
	for seat := range p.Ships {
		if ship := &p.Ships[seat]; ship.Beam > 0 {
			p.drawBeam(ship)
		}
	}
}

func (p *painter) drawShot(shot *Shot) {
	const heavyDamage = 8
	x, y := p.layout.At(shot.Pos)
	switch {
	case shot.Kind == shotWall && p.panel:
		p.c.Fill(x, 0, 1, p.field.Dy(), gfx.Teal2)
	case shot.Kind == shotWall:
		for i, color := range shipWall {
			p.c.Fill(x-16+5*i, 0, 22-6*i, waves.FieldHeight, color)
		}
	case p.panel && shot.Kind == shotMissile:
		p.c.Fill(x-1, y, 2, 1, gfx.Teal4)
	case p.panel:
		p.c.Set(x, y, gfx.Teal2)
	case shot.Kind == shotMissile:
		turn := fixed.Turns(1, len(p.art.missiles))
		p.put(p.art.missiles[(shot.Vel.Angle()+turn/2)/turn], shot.Pos, nil)
	case shot.Damage >= heavyDamage:
		p.put(p.art.heavyBolt, shot.Pos, nil)
	default:
		p.put(p.art.bolt, shot.Pos, nil)
	}
}

func (p *painter) drawBeam(ship *Ship) {
	x, y := p.layout.At(ship.nose())
	if p.panel {
		p.c.Fill(x, y-1, p.field.Dx(), 3, gfx.Teal1)
		p.c.Fill(x, y, p.field.Dx(), 1, gfx.Teal3)
		return
	}
	reach := min(beamReach.Floor(), int(ship.Beam), 2*(beamTicks-int(ship.Beam))+2)
	for i, color := range shipBeam {
		r := reach * (len(shipBeam) - i) / len(shipBeam)
		p.c.Disc(x+reach+2, y, r+2, color)
		p.c.Fill(x+reach, y-r, waves.FieldWidth, 2*r+1, color)
	}
}

// drawWarnings marks where a beam or a charge will go, and where enemies will come from behind.
func (p *painter) drawWarnings() {
	color := gfx.Ruby2
	if p.blink(5) {
		color = gfx.Ruby4
	}
	for i := range p.Rays {
		switch r := &p.Rays[i]; {
		case r.Warn == 0:
		case r.Reach > 2*rayReach:
			side := r.Dir.Perp().Scale(fixed.FromInt(r.Reach))
			p.drawDashes(r.From.Add(side), r.Dir, color)
			p.drawDashes(r.From.Sub(side), r.Dir, color)
		default:
			p.drawDashes(r.From, r.Dir, color)
		}
	}
	for i := range p.Squads {
		if squad := &p.Squads[i]; squad.Active && p.wave(squad).Behind {
			p.drawArrows(squad, color)
		}
	}
}

func (p *painter) drawDashes(from, dir fixed.Vec, color gfx.Color) {
	const pitch, dash = 15 * px, 8 * px
	for along := fixed.Num(0); along < rayLength; along += pitch {
		x0, y0 := p.layout.At(from.Add(dir.Scale(along)))
		x1, y1 := p.layout.At(from.Add(dir.Scale(along + dash)))
		if p.panel {
			p.c.Set(x0, y0, color-1)
		} else {
			p.c.Line(x0, y0, x1, y1, color)
		}
	}
}

// drawArrows points in at the row of each member that is still to enter.
func (p *painter) drawArrows(squad *Squad, color gfx.Color) {
	wave, pen := p.wave(squad), gfx.Bold.Pen(color).Outlined()
	if p.panel {
		pen = gfx.Tiny.Pen(color)
	}
	for n := int(squad.Launched); n < wave.Size(); n++ {
		at, _, _ := entry(wave, n)
		p.c.Print(pen, p.layout.X(gfx.SafeMargin), p.layout.Y(at.Y.Floor())-pen.Font.CapHeight/2, "▶▶")
	}
}

// drawFire paints the enemy's beams and bullets.
func (p *painter) drawFire() {
	for i := range p.Rays {
		if r := &p.Rays[i]; r.burning() {
			p.drawRay(r)
		}
	}
	bullet := p.art.bullet.at(int(p.Scroll / 8))
	for i := range p.Bullets {
		b := &p.Bullets[i]
		if b.Kind == noBullet {
			continue
		}
		if x, y := p.layout.At(b.Pos); p.panel {
			p.c.Set(x, y, gfx.Magenta)
		} else {
			p.c.DrawCentered(bullet, x, y)
		}
	}
}

func (p *painter) drawRay(r *Ray) {
	end := r.From.Add(r.Dir.Scale(rayLength))
	if p.panel {
		from, to := p.point(r.From), p.point(end)
		p.c.Line(from.X, from.Y, to.X, to.Y, gfx.Magenta)
		return
	}
	for i, color := range enemyBeam {
		reach := fixed.FromInt(r.Reach+1) * fixed.Num(len(enemyBeam)-i) / fixed.Num(len(enemyBeam))
		side, from := r.Dir.Perp().Scale(reach), p.point(r.From)
		p.c.Polygon(color, p.point(r.From.Add(side)), p.point(end.Add(side)), p.point(end.Sub(side)), p.point(r.From.Sub(side)))
		p.c.Disc(from.X, from.Y, reach.Round()+2, color)
	}
}

func (p *painter) point(at fixed.Vec) image.Point { return image.Pt(p.layout.At(at)) }
