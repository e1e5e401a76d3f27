package arcade

import (
	"sync"

	"scanline/assets/impact"
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/synth"
	"scanline/games/impact/waves"
)

// What the player sees, hears and feels when something happens.

type sounds struct {
	stages       [waves.SceneKinds]*synth.Sound
	specials     [waves.ItemKinds]*synth.Sound
	boss, ending *synth.Sound

	shot, enemyShot, hit, coreHit, ricochet, cancel, blast, bigBlast, charge, ray *synth.Sound
	shield, hurt, pickup, formation, join, warning, bossDown, clear, gameOver     *synth.Sound
}

var loadSounds = sync.OnceValue(func() *sounds {
	get := impact.Sounds().Get
	s := &sounds{
		boss: get("boss"), ending: get("ending"),
		shot: get("shot"), enemyShot: get("enemy_shot"), hit: get("hit"), coreHit: get("core_hit"),
		ricochet: get("ricochet"), cancel: get("cancel"), blast: get("blast"), bigBlast: get("big_blast"),
		charge: get("charge"), ray: get("ray"), shield: get("shield"), hurt: get("hurt"),
		pickup: get("pickup"), formation: get("formation"), join: get("join"), warning: get("warning"),
		bossDown: get("boss_down"), clear: get("clear"), gameOver: get("game_over"),
	}
	for scene, name := range waves.SceneNames {
		s.stages[scene] = get(name)
	}
	for item := waves.Missile; item < waves.ItemKinds; item++ {
		s.specials[item] = get(waves.ItemNames[item])
	}
	return s
})

var itemRamps = [waves.ItemKinds]gfx.Ramp{
	waves.Gun: gfx.Amber, waves.Energy: gfx.Leaf, waves.Shield: gfx.Sky,
	waves.Missile: gfx.Ruby, waves.Beam: gfx.Teal, waves.Wall: gfx.Violet,
}

func (g *game) play(sound *synth.Sound, at fixed.Vec) { g.cues.PlayAt(sound, at.X.Floor(), 0) }

// jolt shakes the picture and stops the action for some ticks.
func (g *game) jolt(pixels int, ticks uint8) {
	g.Effects.Shake(pixels)
	g.Freeze = max(g.Freeze, ticks)
}

func (g *game) rumbleAll(percent, ticks int) {
	for seat := range g.Ships {
		if g.Ships[seat].Status == flying {
			g.cues.Rumble(seat, percent, ticks)
		}
	}
}

func (g *game) showKill(e *Enemy, points int32, seat int) {
	const bigWorth = 400
	if multiple := g.Ships[seat].multiple(); multiple > 1 || e.breed().worth >= bigWorth {
		g.Effects.Popup(int(points), e.Pos, gfx.White)
	}
	if e.breed().worth < bigWorth {
		g.Effects.Burst(fx.Blast, e.Pos, gfx.Amber)
		g.cues.PlayAt(g.sounds.blast, e.Pos.X.Floor(), int(g.Ships[seat].multiple()))
		return
	}
	g.Effects.Burst(fx.BigBlast, e.Pos, gfx.Amber)
	g.play(g.sounds.bigBlast, e.Pos)
	g.cues.Rumble(seat, 35, 8)
	g.jolt(1, 2)
}

func (g *game) showBurst(at fixed.Vec) {
	g.Effects.Burst(fx.Blast, at, gfx.Amber)
	g.play(g.sounds.blast, at)
}

func (g *game) showRicochet(at fixed.Vec) {
	g.Effects.Burst(fx.Sparks, at, gfx.Slate)
	g.play(g.sounds.ricochet, at)
}

func (g *game) showCancel(at fixed.Vec) {
	g.Effects.Burst(fx.Sparks, at, gfx.Teal)
	g.play(g.sounds.cancel, at)
}

func (g *game) showFormation(at fixed.Vec, points int32) {
	g.Effects.Popup(int(points), at.Sub(fixed.Pt(0, 10)), gfx.Amber4)
	g.play(g.sounds.formation, at)
}

func (g *game) showPickup(p *Pickup) {
	g.Effects.Burst(fx.Ring, p.Pos, itemRamps[p.Item])
	g.play(g.sounds.pickup, p.Pos)
}

func (g *game) showSpecial(seat int) {
	g.play(g.sounds.specials[g.Ships[seat].Special], g.Ships[seat].Pos)
	g.cues.Rumble(seat, 30, 12)
}

func (g *game) showShieldHit(seat int) {
	g.Effects.Burst(fx.Ring, g.Ships[seat].Pos, gfx.Sky)
	g.play(g.sounds.shield, g.Ships[seat].Pos)
	g.cues.Rumble(seat, 40, 8)
}

func (g *game) showShipHit(seat int) {
	ship := &g.Ships[seat]
	g.Effects.Burst(fx.Debris, ship.Pos, seatRamps[seat])
	if ship.Status == flying {
		g.Effects.Burst(fx.Ring, ship.Pos, gfx.Ruby)
		g.play(g.sounds.hurt, ship.Pos)
		g.cues.Rumble(seat, 70, 14)
		g.jolt(2, 4)
		return
	}
	g.Effects.Burst(fx.BigBlast, ship.Pos, seatRamps[seat])
	g.play(g.sounds.bigBlast, ship.Pos)
	g.cues.Rumble(seat, 100, 30)
	g.jolt(4, 4)
}

func (g *game) showBossPhase() {
	g.Effects.Burst(fx.BigBlast, g.Boss.Pos, gfx.Amber)
	g.play(g.sounds.bigBlast, g.Boss.Pos)
	g.rumbleAll(50, 14)
	g.jolt(3, 4)
}

func (g *game) showBossDown() {
	g.Effects.Popup(bossPoints, g.Boss.core(), gfx.Amber4)
	g.play(g.sounds.bossDown, g.Boss.Pos)
	g.rumbleAll(80, 60)
	g.jolt(4, 4)
}

// showWreck takes a beaten boss apart: limb by limb, and then all at once.
func (g *game) showWreck() {
	const blastTicks, reach = 7, 36 * px
	b := &g.Boss
	switch n := int(g.Timer / blastTicks); {
	case g.Timer == shatterTicks:
		for i := range 6 {
			g.Effects.Burst(fx.Blast, b.Pos.Add(fixed.Turns(i, 6).Vec(reach)), gfx.Amber)
		}
		g.Effects.Burst(fx.BigBlast, b.Pos, gfx.Amber)
		g.play(g.sounds.bossDown, b.Pos)
		g.rumbleAll(100, 30)
		g.Effects.Shake(fx.MaxShake)
	case g.Timer < shatterTicks && g.Timer%blastTicks == 0:
		if limb := maxLimbs - n; limb >= 0 && b.Limbs[limb].Health != 0 {
			g.showBurst(b.Limbs[limb].Pos)
			b.Limbs[limb] = Limb{}
		}
		g.showBurst(b.Pos.Add(fixed.Vec{X: g.Random.Spread(reach), Y: g.Random.Spread(reach)}))
	}
}
