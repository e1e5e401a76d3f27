package arcade

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/impact/waves"
)

const hudRows = gfx.Height - waves.FieldHeight

// painter draws one picture of a game, on the screen or on a panel.
type painter struct {
	*game
	c     *gfx.Canvas
	panel bool
	cast  *cast
	// layout maps field pixels to the canvas, once its origin is the field's corner.
	layout     gfx.Layout
	field, hud image.Rectangle
}

func (g *game) Draw(c *gfx.Canvas) {
	p := painter{game: g, c: c, panel: c.Panel(), cast: &g.art.screen}
	p.field, p.hud = gfx.Box(0, hudRows, c.W, waves.FieldHeight), gfx.Box(0, 0, c.W, hudRows)
	if p.panel {
		p.cast, p.field, p.hud = &g.art.panel, c.Layout().Field, c.Layout().HUD
	}
	// A Layout is for 240 rows, and this field has fewer.
	p.layout.Field = gfx.Box(0, 0, p.field.Dx(), p.field.Dy()*gfx.Height/waves.FieldHeight)

	c.Clip(p.field)
	c.Origin = p.field.Min.Add(g.Effects.Offset(c))
	if g.homecoming() {
		p.drawHomecoming()
	} else {
		p.drawField()
	}
	c.Reset()
	if p.panel {
		p.drawPanelHUD()
		p.drawPanelNotices()
	} else {
		p.drawHUD()
		p.drawNotices()
	}
	if g.Cleared > 0 && (g.Phase == phaseWaves || g.Phase == phaseEnding) {
		c.Blind(int(g.Timer))
	}
}

// drawField paints from the least urgent to the most, so that nothing hides a bullet.
func (p *painter) drawField() {
	if p.panel {
		p.drawPanelTerrain()
		p.drawPanelBoss()
	} else {
		scene := p.art.scenes[p.scene()]
		scene.drawBackdrop(p.c, int(p.Scroll))
		scene.drawTerrain(p.c, p.stage(), int(p.Scroll))
		p.drawBoss()
	}
	if p.Phase == phaseWarning && !p.panel {
		p.drawAlarm()
	}
	p.Effects.Draw(p.c, p.layout)
	p.drawWarnings()
	p.drawShots()
	for i := range p.Enemies {
		if e := &p.Enemies[len(p.Enemies)-1-i]; e.Kind != waves.NoEnemy {
			p.drawEnemy(e)
		}
	}
	for _, pickup := range p.Pickups {
		if pickup.Item != waves.NoItem {
			p.put(p.cast.items[pickup.Item].at(int(p.Scroll/6)), pickup.Pos, nil)
		}
	}
	for seat := range p.Ships {
		if p.Ships[seat].Status == flying {
			p.drawShip(seat)
		}
	}
	p.drawFire()
}

// put centres a sprite on a place in the field.
func (p *painter) put(sprite *gfx.Sprite, at fixed.Vec, tint *gfx.Tint) {
	x, y := p.layout.At(at)
	p.c.DrawTinted(sprite, x-sprite.W/2, y-sprite.H/2, tint)
}

// blink is on and off for some ticks each, or always on for a player who wants no flashing.
func (p *painter) blink(ticks int32) bool { return p.c.NoFlash || p.Scroll/ticks%2 == 0 }

func (p *painter) drawShip(seat int) {
	const level, climbing, diving = 0, 1, 2
	ship, pose := &p.Ships[seat], level
	switch {
	case ship.Vel.Y < -px/2:
		pose = climbing
	case ship.Vel.Y > px/2:
		pose = diving
	}
	var tint *gfx.Tint
	if ship.Timer > 0 && p.blink(4) {
		tint = p.art.flushed
	}
	x, y := p.layout.At(ship.Pos)
	if p.panel {
		p.put(p.cast.ships[seat].at(pose), ship.Pos, tint)
		if ship.Shield > 0 {
			p.c.Set(x+2, y-1, gfx.Sky3)
			p.c.Set(x+2, y+1, gfx.Sky3)
		}
		return
	}
	p.put(p.art.flames[seat].at(int(p.Scroll/3)), ship.Pos.Sub(fixed.Pt(16, 0)), nil)
	p.put(p.cast.ships[seat].at(pose), ship.Pos, tint)
	for layer := range int(ship.Shield) {
		p.c.Circle(x, y, 15+layer, gfx.Sky3+gfx.Color(layer))
	}
}

func (p *painter) drawEnemy(e *Enemy) {
	figure := &p.cast.enemies[e.Kind]
	if e.Kind == waves.Eel && e.Member > 0 {
		figure = &p.cast.eelBody
	}
	pictures := figure.left
	switch {
	case e.breed().grounded && e.Flipped:
		pictures = figure.hanging
	case e.Vel.X > 0:
		pictures = figure.right
	}
	var tint *gfx.Tint
	switch {
	case e.faded():
		tint = p.art.faded
	case e.Flash > flashTicks/2 && !p.c.NoFlash:
		tint = p.art.struck
	case e.Flash > 0, e.Kind == waves.Mine && e.Act == attacking && p.blink(4):
		tint = p.art.flushed
	}
	p.put(pictures.at(p.pose(e, len(pictures))), e.Pos, tint)
}

// pose picks an enemy's frame.
func (p *painter) pose(e *Enemy, count int) int {
	const frameTicks = 6
	loop, active := int(e.Age)/frameTicks, 0
	if e.Act == attacking {
		active = 1
	}
	switch e.Kind {
	case waves.Turret:
		// The frames aim from left, through up, to right.
		aim := p.nearestShip(e.Pos).Sub(e.Pos)
		fromLeft := fixed.Vec{X: -aim.X, Y: fixed.Abs(aim.Y)}.Angle()
		return (int(fromLeft)*(count-1) + int(fixed.QuarterTurn)) / int(fixed.HalfTurn)
	case waves.Crab:
		return active*count/2 + loop%(count/2)
	case waves.Hopper:
		return active
	case waves.Jelly:
		return int(e.Age%pulseTicks) * count / pulseTicks
	case waves.Wasp:
		return int(e.Age) / 2
	}
	return loop
}

func (p *painter) bossVisible() bool {
	return p.Phase == phaseBoss || p.Phase == phaseWreck && p.Timer < shatterTicks || p.Phase == phaseLost && p.Boss.Health > 0
}

func (p *painter) drawBoss() {
	if !p.bossVisible() {
		return
	}
	b, pictures := &p.Boss, &p.art.bosses[p.Boss.Kind]
	var tint *gfx.Tint
	switch {
	case b.Veil > 0:
		tint = p.art.faded
	case b.Health == 0 && p.blink(8):
		tint = p.art.flushed
	}
	for i := range b.Limbs {
		switch limb := &b.Limbs[maxLimbs-1-i]; {
		case limb.Flash > 0:
			p.put(pictures.limb, limb.Pos, p.art.flushed)
		case limb.Health != 0:
			p.put(pictures.limb, limb.Pos, tint)
		}
	}
	p.put(pictures.body.at(int(b.Age/8)), b.Pos, tint)
	core := pictures.core[0]
	if b.Open {
		core = pictures.core[1+b.Age/10%2]
	}
	if b.Flash > flashTicks+2 && !p.c.NoFlash {
		tint = p.art.struck
	}
	p.put(core, b.core(), tint)
}
