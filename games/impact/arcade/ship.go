package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/impact/waves"
)

const (
	fullEnergy = 100
	fullShield = 3

	coreRadius  = 2 * px  // the part of a ship that can be hit
	keelDepth   = 4 * px  // and that can touch terrain
	shipMargin  = 12 * px // from the sides of the field
	reliefRange = 56 * px // within which a hit clears the bullets
	homeColumn  = 48 * px

	continueTicks = 10 * 60
	// mournTicks pass before a continue is taken, so that a player who is
	// tapping fire does not spend one unawares.
	mournTicks = 60
)

// launch puts a ship on the field with full energy.
func (g *game) launch(seat int) {
	ship := &g.Ships[seat]
	ship.Status, ship.Energy, ship.Timer = flying, fullEnergy, g.tuning.Protection
	ship.Special, ship.Ammo = waves.Missile, specials[waves.Missile].perPickup
	// A late start would be hopeless with the first gun.
	ship.Gun = max(ship.Gun, uint8(min(g.progress(), 2)))
	ship.Body, ship.Late = Body{Pos: g.home(seat)}, g.Scroll > bannerTicks
}

func (g *game) home(seat int) fixed.Vec {
	return g.clearOfTerrain(fixed.Vec{X: homeColumn, Y: middle + fixed.FromInt(32*seat-8)}, 4*keelDepth)
}

func (g *game) stepShip(seat int, pad input.Pad) {
	ship := &g.Ships[seat]
	ship.Buttons.Update(pad.Buttons)
	switch ship.Status {
	case absent:
		if ship.Buttons.Pressed(input.A) && g.Phase < phaseWreck {
			g.launch(seat)
			g.play(g.sounds.join, ship.Pos)
		}
	case down:
		g.offerContinue(seat)
	case flying:
		if g.departing() {
			ship.Vel = fixed.Vec{X: min(max(ship.Vel.X, 0)+px/8, 8*px)}
			ship.advance()
			ship.Pos.X, ship.Beam = min(ship.Pos.X, 2*width), 0
			return
		}
		countDown(&ship.Timer)
		g.steer(seat, pad)
		g.useWeapons(seat)
		g.collect(seat)
		g.decayChain(ship)
		g.checkHazards(seat)
	}
}

func (g *game) offerContinue(seat int) {
	ship := &g.Ships[seat]
	ship.Timer--
	switch mourned := ship.Timer < continueTicks-mournTicks; {
	case ship.Timer == 0, mourned && (!g.canContinue() || ship.Buttons.Pressed(input.B)):
		ship.Status, ship.Timer = out, 0
	case mourned && ship.Buttons.Pressed(input.A):
		g.Continues--
		g.launch(seat)
		g.clearBullets(ship.Pos, 2*reliefRange)
		g.play(g.sounds.join, ship.Pos)
	}
}

func (g *game) canContinue() bool { return g.Continues > 0 }

func (g *game) steer(seat int, pad input.Pad) {
	ship := &g.Ships[seat]
	wanted := withinBounds(ship.Pos.Add(g.thrust(pad.Steer())))
	ship.moveTo(g.clearOfTerrain(wanted, keelDepth))
	if ship.Pos != wanted {
		g.hurt(seat, g.tuning.ScrapeCost)
	}
}

// thrust returns how far one tick of steering takes a ship. A diagonal is no faster.
func (g *game) thrust(steering fixed.Vec) fixed.Vec {
	return steering.Limit(fixed.One).Scale(g.tuning.ShipSpeed)
}

func withinBounds(to fixed.Vec) fixed.Vec {
	return fixed.Vec{
		X: fixed.Clamp(to.X, shipMargin, width-shipMargin),
		Y: fixed.Clamp(to.Y, 2*keelDepth, height-2*keelDepth),
	}
}

// checkHazards hurts a ship that touches a bullet, a ray, an enemy or the boss.
func (g *game) checkHazards(seat int) {
	ship := &g.Ships[seat]
	if ship.Timer > 0 {
		return
	}
	for i := range g.Bullets {
		if b := &g.Bullets[i]; b.Kind != noBullet && b.Pos.Within(ship.Pos, bulletRadius+coreRadius) {
			g.hurt(seat, g.tuning.BulletCost)
		}
	}
	for i := range g.Rays {
		if r := &g.Rays[i]; r.burning() && r.clearance(ship.Pos) < coreRadius {
			g.hurt(seat, g.tuning.CrashCost)
		}
	}
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.tangible() && e.Kind != waves.Pod && e.Pos.Within(ship.Pos, e.breed().radius) {
			g.hurt(seat, g.tuning.CrashCost)
			g.damage(e, ramDamage, seat)
		}
	}
	if part, _ := g.Boss.partAt(ship.Pos, 0); part != noPart {
		g.hurt(seat, g.tuning.CrashCost)
	}
}

const ramDamage = 12

// hurt takes energy, or a layer of shield, from a ship that is not protected.
func (g *game) hurt(seat int, cost int16) {
	ship := &g.Ships[seat]
	if ship.Status != flying || ship.Timer > 0 || g.Phase >= phaseWreck {
		return
	}
	ship.Hits++
	g.clearBullets(ship.Pos, reliefRange)
	if ship.Shield > 0 {
		ship.Shield--
		ship.Timer = g.tuning.Protection / 2
		g.showShieldHit(seat)
		return
	}
	ship.Energy -= int16(min(int32(cost)*g.grade().Damage/100, int32(ship.Energy)))
	ship.Timer, ship.Chain, ship.ChainTimer = g.tuning.Protection, 0, 0
	countDown(&ship.Gun)
	if ship.Energy == 0 {
		ship.Status, ship.Timer, ship.Beam = down, continueTicks, 0
	}
	g.showShipHit(seat)
}
