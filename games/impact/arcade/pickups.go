package arcade

import (
	"scanline/engine/fixed"
	"scanline/games/impact/waves"
)

const (
	pickupRadius = 8 * px
	pickupSpeed  = 3 * px / 4
	grabRange    = 18 * px
	pickupPoints = 200
)

func (g *game) drop(item waves.Item, at fixed.Vec) {
	if p := vacancy(g.Pickups[:]); p != nil && item != waves.NoItem {
		at.X = fixed.Clamp(at.X, 2*homeColumn, width)
		*p = Pickup{Body{at, fixed.Vec{X: -pickupSpeed}}, item}
	}
}

func (g *game) stepPickups() {
	for i := range g.Pickups {
		p := &g.Pickups[i]
		if p.Item == waves.NoItem {
			continue
		}
		p.advance()
		p.Pos = g.clearOfTerrain(p.Pos, 2*pickupRadius)
		if !inField(p.Pos, pickupRadius) {
			*p = Pickup{}
		}
	}
}

// collect takes the pickups that a ship touches. Both ships gain from each,
// so that partners never compete for one.
func (g *game) collect(seat int) {
	for i := range g.Pickups {
		p := &g.Pickups[i]
		if p.Item == waves.NoItem || !p.Pos.Within(g.Ships[seat].Pos, grabRange) {
			continue
		}
		for j := range g.Ships {
			if g.Ships[j].Status == flying {
				g.equip(&g.Ships[j], p.Item)
			}
		}
		g.award(seat, pickupPoints)
		g.showPickup(p)
		*p = Pickup{}
	}
}

func (g *game) equip(ship *Ship, item waves.Item) {
	switch item {
	case waves.Gun:
		ship.Gun = min(ship.Gun+1, uint8(len(guns)-1))
	case waves.Energy:
		ship.Energy = min(ship.Energy+g.tuning.Refill, fullEnergy)
	case waves.Shield:
		ship.Shield = min(ship.Shield+2, fullShield)
	default:
		// Unused ammunition is kept, so that a pickup is never a loss.
		ship.Special, ship.Ammo = item, min(ship.Ammo+specials[item].perPickup, maxAmmo)
	}
}
