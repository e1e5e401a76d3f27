package arcade

import (
	"scanline/engine/fixed"
	"scanline/games/impact/waves"
)

// circle is a solid part of a boss, measured from its centre.
type circle struct{ x, y, radius int }

func (c circle) centre(b *Boss) fixed.Vec { return b.Pos.Add(fixed.Pt(c.x, c.y)) }
func (c circle) size() fixed.Num          { return fixed.FromInt(c.radius) }

// anatomy is a boss's build. Its conduct is in fights.go.
type anatomy struct {
	title      string
	health     int32
	core       circle // the weak point
	hull       []circle
	limbs      int
	limbRadius fixed.Num
	limbHealth int16
}

const (
	unbreakable = -1 // as a limb's health
	bossPhases  = 3
	hullShare   = 5   // a hit anywhere but the open core counts one part in this
	entryTicks  = 100 // before a boss first attacks
	reelTicks   = 60  // and between its phases
)

var anatomies = [waves.BossKinds]anatomy{
	waves.Warden: {
		title: "WARDEN", health: 1300, core: circle{-12, 0, 12},
		hull: []circle{{20, 0, 26}, {-4, -25, 11}, {-4, 25, 11}, {-28, -24, 8}, {-28, 24, 8}},
	},
	waves.Grinder: {
		title: "GRINDER", health: 1400, core: circle{-20, 0, 13},
		hull:  []circle{{6, 0, 33}},
		limbs: 6, limbRadius: 9 * px, limbHealth: 60,
	},
	waves.Medusa: {
		title: "MEDUSA", health: 2400, core: circle{-24, 4, 14},
		hull:  []circle{{0, -2, 26}, {22, 4, 18}},
		limbs: 15, limbRadius: 5 * px, limbHealth: unbreakable,
	},
	waves.Strider: {
		title: "STRIDER", health: 2300, core: circle{-28, 4, 13},
		hull:  []circle{{0, 0, 23}, {26, -2, 17}},
		limbs: 14, limbRadius: 5 * px, limbHealth: unbreakable,
	},
	waves.Wyrm: {
		title: "WYRM", health: 1700, core: circle{-10, 2, 16},
		hull:  []circle{{12, -2, 17}},
		limbs: 12, limbRadius: 11 * px, limbHealth: unbreakable,
	},
	waves.Shard: {
		title: "SHARD", health: 2400, core: circle{-8, 0, 14},
		hull:  []circle{{6, 0, 20}, {4, -27, 12}, {4, 27, 12}},
		limbs: 3, limbRadius: 8 * px, limbHealth: 110,
	},
	waves.Queen: {
		title: "QUEEN", health: 1700, core: circle{-36, -2, 13},
		hull:  []circle{{-8, 0, 19}, {28, 10, 25}},
		limbs: 4, limbRadius: 10 * px, limbHealth: 70,
	},
	waves.Overmind: {
		title: "OVERMIND", health: 2300, core: circle{-24, 0, 16},
		hull:  []circle{{8, 0, 40}, {14, -46, 20}, {14, 46, 20}},
		limbs: 8, limbRadius: 7 * px, limbHealth: 50,
	},
}

func (b *Boss) anatomy() *anatomy { return &anatomies[b.Kind] }
func (b *Boss) core() fixed.Vec   { return b.anatomy().core.centre(b) }
func (b *Boss) tangible() bool    { return b.Health > 0 && b.Veil == 0 }

func (g *game) summonBoss() {
	kind := g.stage().Boss
	health := anatomies[kind].health * g.grade().BossHealth / 100
	if g.Ships[0].Status == flying && g.Ships[1].Status == flying {
		health += health * 2 / 3
	}
	start := Body{Pos: fixed.Vec{X: width + 90*px, Y: middle}}
	g.Boss = Boss{Body: start, Kind: kind, Health: health, Full: health, Clock: -entryTicks}
	g.Boss.growLimbs()
}

func (b *Boss) growLimbs() {
	for i := range b.anatomy().limbs {
		if b.Limbs[i].Health == 0 {
			b.Limbs[i] = Limb{Body: Body{Pos: b.Pos}, Health: b.anatomy().limbHealth}
		}
	}
}

func (g *game) stepBoss() {
	b := &g.Boss
	b.Age++
	b.Clock++
	countDown(&b.Flash)
	countDown(&b.Veil)
	for i := range b.Limbs {
		countDown(&b.Limbs[i].Flash)
	}
	b.Vel = fixed.Vec{}
	g.fight(b)
}

// part is what a point of a boss is made of.
type part uint8

const (
	noPart part = iota
	corePart
	hullPart
	limbPart
)

// partAt returns what a circle touches, and which limb if it is one.
func (b *Boss) partAt(p fixed.Vec, radius fixed.Num) (part, *Limb) {
	if !b.tangible() {
		return noPart, nil
	}
	build := b.anatomy()
	if p.Within(b.core(), build.core.size()+radius) {
		return corePart, nil
	}
	for i := range build.limbs {
		if limb := &b.Limbs[i]; limb.Health != 0 && p.Within(limb.Pos, build.limbRadius+radius) {
			return limbPart, limb
		}
	}
	for _, c := range build.hull {
		if p.Within(c.centre(b), c.size()+radius) {
			return hullPart, nil
		}
	}
	return noPart, nil
}

// shootBoss applies a shot to the boss, and reports whether it hit.
func (g *game) shootBoss(shot *Shot) bool {
	switch part, limb := g.Boss.partAt(shot.Pos, shotRadius); {
	case part == noPart:
		return false
	case part == limbPart && limb.Health != unbreakable:
		g.damageLimb(limb, shot.Damage)
	case part == corePart && g.Boss.Open:
		g.woundCore(shot.Damage, int(shot.Seat))
	default:
		g.showRicochet(shot.Pos)
		g.woundBoss(shot.Damage/hullShare, int(shot.Seat))
	}
	return true
}

// scourBoss is the beam and the wall, which reach the core even when it is shut.
func (g *game) scourBoss(seat int, damage int16, z zone) {
	b := &g.Boss
	if !b.tangible() {
		return
	}
	for i := range b.Limbs {
		if limb := &b.Limbs[i]; limb.Health > 0 && z.touches(limb.Pos, b.anatomy().limbRadius) {
			g.damageLimb(limb, damage)
		}
	}
	if z.touches(b.core(), b.anatomy().core.size()) {
		g.woundCore(damage*2/3, seat)
	}
}

func (g *game) damageLimb(limb *Limb, amount int16) {
	if limb.Health -= amount; limb.Health <= 0 {
		g.showBurst(limb.Pos)
		*limb = Limb{}
	} else if limb.Flash == 0 {
		limb.Flash = flashTicks
		g.play(g.sounds.hit, limb.Pos)
	}
}

func (g *game) woundCore(amount int16, seat int) {
	if b := &g.Boss; b.Flash == 0 {
		b.Flash = 2 * flashTicks
		g.play(g.sounds.coreHit, b.Pos)
	}
	g.woundBoss(amount, seat)
}

func (g *game) woundBoss(amount int16, seat int) {
	b := &g.Boss
	if b.Clock < 0 {
		return
	}
	if b.Health -= int32(amount); b.Health <= 0 {
		g.defeatBoss(seat)
		return
	}
	if phase := uint8((b.Full - b.Health) * bossPhases / b.Full); phase > b.Phase {
		b.Phase, b.Clock = phase, -reelTicks
		b.growLimbs()
		clear(g.Bullets[:])
		clear(g.Rays[:])
		if phase == bossPhases-1 {
			g.drop(waves.Energy, fixed.Vec{X: width / 2, Y: b.Pos.Y})
		} else {
			g.drop(waves.Gun, fixed.Vec{X: width / 2, Y: b.Pos.Y})
		}
		g.showBossPhase()
	}
}

func (g *game) defeatBoss(seat int) {
	g.Boss.Health, g.Boss.Vel = 0, fixed.Vec{}
	g.award(seat, bossPoints)
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.Kind != waves.NoEnemy {
			g.showBurst(e.Pos)
		}
	}
	g.clearHostiles()
	g.begin(phaseWreck)
	g.showBossDown()
}
