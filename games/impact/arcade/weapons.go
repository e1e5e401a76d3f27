package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/impact/waves"
)

// barrel is one shot of a volley.
type barrel struct {
	offset, climb fixed.Num // from the ship's nose; per tick
	damage        int16
}

// guns widen faster than they strengthen, so that losing a level is no disaster.
var guns = [...][]barrel{
	{{0, 0, 6}},
	{{-4 * px, 0, 4}, {4 * px, 0, 4}},
	{{0, 0, 8}, {-4 * px, -px, 4}, {4 * px, px, 4}},
	{{-4 * px, 0, 5}, {4 * px, 0, 5}, {-6 * px, -5 * px / 4, 4}, {6 * px, 5 * px / 4, 4}},
	{{0, 0, 8}, {-7 * px, 0, 2}, {7 * px, 0, 2}, {-8 * px, -3 * px / 2, 4}, {8 * px, 3 * px / 2, 4}},
}

var specials = [waves.ItemKinds]struct{ perPickup, damage uint8 }{
	waves.Missile: {3, 20},
	waves.Beam:    {2, 3}, // on every tick
	waves.Wall:    {2, 6}, // on every tick
}

const (
	noseLength = 10 * px
	boltSpeed  = 7 * px
	shotRadius = 3 * px
	maxAmmo    = 9

	salvoSize    = 4
	missileSpeed = 4 * px
	missileTurn  = px / 2 // change of velocity in a tick
	missileTicks = 150    // for which it homes

	beamTicks = 45
	beamReach = 8 * px // to either side
	wallSpeed = 4 * px
	wallReach = 4 * px
)

func (s *Ship) nose() fixed.Vec { return s.Pos.Add(fixed.Vec{X: noseLength}) }

func (g *game) useWeapons(seat int) {
	ship := &g.Ships[seat]
	countDown(&ship.Reload)
	switch {
	case ship.Beam > 0:
		ship.Beam--
		g.burn(seat)
	case ship.Buttons.Pressed(input.B) && ship.Ammo > 0:
		ship.Ammo--
		g.fireSpecial(seat)
	case ship.Buttons.Held(input.A) && ship.Reload == 0:
		ship.Reload = g.tuning.FirePeriod
		for _, b := range guns[ship.Gun] {
			from := ship.nose().Add(fixed.Vec{Y: b.offset})
			g.addShot(seat, shotBolt, b.damage, Body{from, fixed.Vec{X: boltSpeed, Y: b.climb}})
		}
		g.play(g.sounds.shot, ship.Pos)
	}
}

func (g *game) fireSpecial(seat int) {
	ship := &g.Ships[seat]
	damage := int16(specials[ship.Special].damage)
	switch ship.Special {
	case waves.Missile:
		for i := range salvoSize {
			g.addShot(seat, shotMissile, damage, Body{ship.Pos, fixed.Degrees(50*i - 75).Vec(missileSpeed)})
		}
	case waves.Beam:
		ship.Beam = beamTicks
	case waves.Wall:
		g.addShot(seat, shotWall, damage, Body{fixed.Vec{X: 0, Y: middle}, fixed.Vec{X: wallSpeed}})
	}
	g.showSpecial(seat)
}

func (g *game) addShot(seat int, kind ShotKind, damage int16, body Body) {
	if shot := vacancy(g.Shots[:]); shot != nil {
		*shot = Shot{Body: body, Kind: kind, Seat: uint8(seat), Damage: damage}
	}
}

func (g *game) stepShots() {
	for i := range g.Shots {
		shot := &g.Shots[i]
		if shot.Kind == noShot {
			continue
		}
		shot.Age++
		if shot.Kind == shotMissile && shot.Age < missileTicks {
			g.guide(shot)
		}
		shot.advance()
		if !inField(shot.Pos, shotRadius) || g.strike(shot) {
			*shot = Shot{}
		}
	}
}

// guide turns a missile towards the nearest thing that it can hurt.
func (g *game) guide(shot *Shot) {
	target := fixed.Vec{X: 3 * width, Y: shot.Pos.Y}
	if g.Boss.tangible() {
		target = g.Boss.core()
	}
	for i := range g.Enemies {
		e := &g.Enemies[i]
		if e.tangible() && !e.armoured() && e.Pos.Sub(shot.Pos).LenSquared() < target.Sub(shot.Pos).LenSquared() {
			target = e.Pos
		}
	}
	wanted := target.Sub(shot.Pos).WithLen(missileSpeed)
	shot.Vel = shot.Vel.Add(wanted.Sub(shot.Vel).Limit(missileTurn))
}

// strike applies a shot to what it touches, and reports whether it is spent.
func (g *game) strike(shot *Shot) bool {
	seat := int(shot.Seat)
	if shot.Kind == shotWall {
		g.scour(seat, shot.Damage, zone{shot.Pos, fixed.Vec{X: wallReach, Y: height}})
		return false
	}
	if shot.Kind == shotBolt && (g.solid(shot.Pos) || g.cancelBullet(shot)) {
		return true
	}
	for i := range g.Enemies {
		e := &g.Enemies[i]
		if !e.tangible() || !e.Pos.Within(shot.Pos, e.breed().radius+shotRadius) {
			continue
		}
		if e.armoured() && shot.Kind == shotBolt {
			g.showRicochet(shot.Pos)
		} else {
			g.damage(e, shot.Damage, seat)
		}
		return true
	}
	return g.shootBoss(shot)
}

// cancelBullet destroys one bullet that a bolt touches, and reports whether there was one.
func (g *game) cancelBullet(shot *Shot) bool {
	const reach = 5 * px // half the fastest closing speed, so that no pair slips past
	for i := range g.Bullets {
		b := &g.Bullets[i]
		if b.Kind != noBullet && fixed.Abs(b.Pos.Y-shot.Pos.Y) < shotRadius && fixed.Abs(b.Pos.X-shot.Pos.X) <= reach {
			g.showCancel(b.Pos)
			*b = Bullet{}
			return true
		}
	}
	return false
}

// zone is an upright rectangle.
type zone struct{ centre, reach fixed.Vec }

func (z zone) touches(p fixed.Vec, radius fixed.Num) bool {
	return fixed.Abs(p.X-z.centre.X) < z.reach.X+radius && fixed.Abs(p.Y-z.centre.Y) < z.reach.Y+radius
}

func (g *game) burn(seat int) {
	nose := g.Ships[seat].nose()
	half := (width - nose.X) / 2
	beam := zone{nose.Add(fixed.Vec{X: half}), fixed.Vec{X: half, Y: beamReach}}
	g.scour(seat, int16(specials[waves.Beam].damage), beam)
}

// scour hurts everything in a zone, through any armour, and clears its bullets.
func (g *game) scour(seat int, damage int16, z zone) {
	for i := range g.Bullets {
		if b := &g.Bullets[i]; b.Kind != noBullet && z.touches(b.Pos, bulletRadius) {
			*b = Bullet{}
		}
	}
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.tangible() && z.touches(e.Pos, e.breed().radius) {
			g.damage(e, damage, seat)
		}
	}
	g.scourBoss(seat, damage, z)
}
