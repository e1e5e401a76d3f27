package arcade

import (
	"scanline/engine/fixed"
	"scanline/games/impact/waves"
)

// Each boss repeats a cycle of attacks, and adds to it in each phase.

func (g *game) fight(b *Boss) {
	switch b.Kind {
	case waves.Warden:
		g.warden(b)
	case waves.Grinder:
		g.grinder(b)
	case waves.Medusa:
		g.medusa(b)
	case waves.Strider:
		g.strider(b)
	case waves.Wyrm:
		g.wyrm(b)
	case waves.Shard:
		g.shard(b)
	case waves.Queen:
		g.queen(b)
	case waves.Overmind:
		g.overmind(b)
	}
}

// beat is a time in a boss's cycle. It is negative while the boss is not yet attacking.
type beat int32

func (b *Boss) beat(cycle int32) beat {
	if b.Clock < 0 {
		return -1
	}
	return beat(b.Clock % cycle)
}

func (t beat) during(from, until beat) bool { return t >= from && t < until }

func (t beat) every(period, from, until beat) bool {
	return t.during(from, until) && (t-from)%period == 0
}

func (b *Boss) glide(to fixed.Vec, speed fixed.Num) {
	b.moveTo(b.Pos.Add(to.Sub(b.Pos).Limit(speed)))
}

// roam flies a figure of eight about a centre, once in a period of ticks.
func (b *Boss) roam(centre, reach fixed.Vec, period int) {
	b.Sway += fixed.Turns(1, period)
	b.glide(centre.Add(fixed.Vec{X: b.Sway.Cos().Mul(reach.X), Y: (2 * b.Sway).Sin().Mul(reach.Y)}), 5*px/2)
}

// place moves a limb towards its post. One that has just grown flies out to it.
func (b *Boss) place(limb int, offset fixed.Vec) {
	if l := &b.Limbs[limb]; l.Health != 0 {
		l.moveTo(l.Pos.Add(b.Pos.Add(offset).Sub(l.Pos).Limit(7 * px)))
	}
}

// orbit turns all the limbs about the boss, once in a period of ticks.
func (b *Boss) orbit(reach fixed.Vec, period int) {
	count := b.anatomy().limbs
	for i := range count {
		a := fixed.Turns(int(b.Age)%period, period) + fixed.Turns(i, count)
		b.place(i, fixed.Vec{X: a.Cos().Mul(reach.X), Y: a.Sin().Mul(reach.Y)})
	}
}

func (b *Boss) at(x, y int) fixed.Vec { return b.Pos.Add(fixed.Pt(x, y)) }

func (g *game) bossBeam(from fixed.Vec, heading fixed.Angle, ticks int16) {
	g.cast(Ray{From: from, Dir: heading.Vec(px), Reach: rayReach, Burn: ticks})
}

// warden shutters its core while its prongs fire, and opens it to fire fans.
// Later the prongs fire beams, which leave a safe lane straight to the core.
func (g *game) warden(b *Boss) {
	const beamAt, burnTicks = 250, 60
	t := b.beat(380)
	b.Open = t >= 110
	if b.Phase == 0 || !t.during(beamAt, beamAt+warnTicks+burnTicks) {
		b.roam(fixed.Pt(262, 108), fixed.Pt(6, 52), 900-150*int(b.Phase))
	}
	for _, prong := range [...]fixed.Vec{b.at(-42, -24), b.at(-42, 24)} {
		if t.every(36, 0, 100) {
			g.snipe(prong)
		}
		if t == beamAt && b.Phase > 0 {
			g.bossBeam(prong, west, burnTicks)
		}
	}
	if t.every(55, 130, beamAt) || b.Phase == 0 && t.every(55, 295, 380) {
		g.fan(b.core(), 3+int(b.Phase), 17)
	}
	if b.Phase == 2 && t.every(20, 20, 80) {
		g.spawn(waves.Dart, b.at(10, -40), fixed.Vec{})
		g.spawn(waves.Dart, b.at(10, 40), fixed.Vec{})
	}
}

// grinder hides in a ring of rocks, spits pebbles, and rams along a marked lane.
func (g *game) grinder(b *Boss) {
	const markAt, ramAt, backAt = 250, 250 + warnTicks, 350
	t := b.beat(440)
	b.Open = t >= 0
	switch {
	case t == markAt:
		g.cast(Ray{From: b.Pos, Dir: west.Vec(px), Reach: 38, Warn: backAt - markAt})
	case t.during(markAt, ramAt):
	case t.during(ramAt, backAt):
		b.glide(fixed.Vec{X: 40 * px, Y: b.Pos.Y}, 4*px)
	case t >= backAt:
		b.glide(fixed.Vec{X: 256 * px, Y: b.Pos.Y}, 5*px/2)
	default:
		b.roam(fixed.Pt(256, 108), fixed.Pt(4, 44), 700)
	}
	reach := fixed.FromInt(50)
	if t.during(markAt, 440) {
		reach = 30 * px // drawn in, so that the marked lane is all that it sweeps
	}
	b.orbit(fixed.Vec{X: 50 * px, Y: reach}, 300-60*int(b.Phase))
	if t.every(50-10*beat(b.Phase), 10, 220) {
		g.spawn(waves.Pebble, b.at(-36, 0), (west + fixed.Degrees(g.Random.Below(81)-40)).Vec(2*px))
	}
	if t.every(90, 40, markAt) {
		g.fan(b.core(), 3+int(b.Phase), 20)
	}
	if b.Phase > 0 && t == backAt+30 || b.Phase == 2 && t == backAt+60 {
		g.ring(b.Pos, 14, fixed.Degrees(t))
	}
}

// medusa sweeps the field with her tentacles, sends out rings, and blinks.
func (g *game) medusa(b *Boss) {
	const beads = 5 // in a tentacle
	t := b.beat(330)
	b.Open = t.during(0, 260)
	b.roam(fixed.Pt(228-8*int(b.Phase), 76), fixed.Pt(44+8*int(b.Phase), 36), 800)
	for i := range b.anatomy().limbs {
		arm, bead := i/beads, i%beads
		swing := (fixed.Turns(int(b.Age)%130, 130) + fixed.Degrees(70*arm-35*bead)).Sin()
		b.place(i, fixed.Vec{X: fixed.FromInt(22*arm-20) + swing*fixed.Num(2+4*bead), Y: fixed.FromInt(28 + 9*bead)})
		if bead == beads-1 && b.Phase > 0 && t.every(110, beat(50+15*arm), 330) {
			g.snipe(b.Limbs[i].Pos)
		}
	}
	if t.every(80-12*beat(b.Phase), 0, 250) {
		g.ring(b.Pos, 16+2*int(b.Phase), fixed.Degrees(b.Clock))
	}
	if t == 270 || b.Phase == 2 && t == 310 {
		g.spawn(waves.Jelly, b.at(-20, 40), fixed.Vec{})
	}
}

// strider walks on long legs, rising and crouching. It rains shells from
// above, rakes with a gun and, at the last, plants itself to fire a beam.
func (g *game) strider(b *Boss) {
	const beamAt, burnTicks = 300, 45
	t := b.beat(400)
	b.Open = t >= 0
	if b.Phase < 2 || !t.during(beamAt, beamAt+warnTicks+burnTicks) {
		b.roam(fixed.Pt(232, 112), fixed.Pt(44, 32), 640)
	}
	g.placeLegs(b)
	if t.every(18-3*beat(b.Phase), 0, 110) {
		target := g.nearestShip(b.Pos).Add(fixed.Pt(g.Random.Below(121)-50, 0))
		g.lob(b.at(8, -26), target)
	}
	if t.every(9, 170, 260) {
		g.shoot(b.at(-40, 18), g.bearing(b.at(-40, 18))+fixed.Degrees(int(t-215)*2/3))
	}
	if b.Phase > 0 && t.every(70, 100, 200) {
		g.spawn(waves.Hopper, b.at(20, 60), fixed.Vec{})
	}
	if t == beamAt && b.Phase == 2 {
		g.bossBeam(b.core(), g.bearing(b.core()), burnTicks)
	} else if t == beamAt {
		g.fan(b.core(), 5, 14)
	}
}

// placeLegs strings the strider's limbs from each hip, through a knee, to a foot.
func (g *game) placeLegs(b *Boss) {
	const joints, knee = 7, 3
	_, ground := g.corridor(b.Pos.X, 0)
	for leg := range 2 {
		stride := fixed.Turns(int(b.Age)%80, 80) + fixed.Turns(leg, 2)
		hip := fixed.Pt(28*leg-8, 18)
		foot := fixed.Vec{X: hip.X - 20*stride.Cos(), Y: ground - b.Pos.Y - 5*px - max(0, -12*stride.Sin())}
		bend := hip.Lerp(foot, fixed.Half).Add(fixed.Vec{X: max(44*px-(foot.Y-hip.Y)/3, 0)})
		for j := range joints {
			joint := hip.Lerp(bend, fixed.Ratio(j, knee))
			if j > knee {
				joint = bend.Lerp(foot, fixed.Ratio(j-knee, joints-1-knee))
			}
			b.place(leg*joints+j, joint)
		}
	}
}

// wyrm ranges over most of the field, trailing an armoured body. Its head is
// weak only while its jaws are open.
func (g *game) wyrm(b *Boss) {
	const link = 15 * px
	t := b.beat(300)
	b.Open = t.during(0, 230)
	b.roam(fixed.Pt(204, 108), fixed.Pt(84, 56), 560-70*int(b.Phase))
	ahead := b.at(14, 0)
	for i := range b.anatomy().limbs {
		segment := &b.Limbs[i]
		// The current carries the tail to the right, off the line of fire.
		adrift := segment.Pos.Add(fixed.Vec{X: px / 2})
		segment.moveTo(ahead.Add(adrift.Sub(ahead).Limit(link)))
		ahead = segment.Pos
		if b.Phase > 0 && i%2 == 1 && t == beat(220+6*i) {
			g.snipe(segment.Pos)
		}
	}
	if t.every(6, 30, 90) || t.every(6, 150, 190+10*beat(b.Phase)) {
		g.shoot(b.at(-26, 6), g.bearing(b.Pos)+fixed.Degrees(g.Random.Below(41)-20))
	}
	if b.Phase == 2 && t.every(120, 0, 300) {
		g.ring(b.Pos, 12, b.Sway)
	}
}

// shard fades and reappears at a new height. Its satellites aim beams until
// they are shot down, and its own splinters bounce off floor and ceiling.
func (g *game) shard(b *Boss) {
	const fadeAt, fadeTicks = 250, 50
	t := b.beat(fadeAt + fadeTicks)
	b.Open = t >= 0
	if t == fadeAt {
		b.Veil = fadeTicks
		b.Sway += fixed.Degrees(90 + g.Random.Below(120))
	}
	b.glide(fixed.Vec{X: 270 * px, Y: 100*px + 50*b.Sway.Sin()}, 5*px/2)
	for i := range b.anatomy().limbs {
		b.place(i, fixed.Pt(-34-14*(i%2), 44*i-44))
		if satellite := &b.Limbs[i]; satellite.Health > 0 && t == beat(20+(55-15*int(b.Phase))*i) {
			g.bossBeam(satellite.Pos, g.bearing(satellite.Pos), 30)
		}
	}
	if t.every(44-8*beat(b.Phase), 10, 230) {
		slant := fixed.Degrees(25 + g.Random.Below(30))
		g.fire(bulletBouncing, b.at(0, -36), g.velocity(west+slant))
		g.fire(bulletBouncing, b.at(0, 36), g.velocity(west-slant))
	}
	if t == 200 || b.Phase == 2 && t == 230 {
		g.ring(b.Pos, 14+4*int(b.Phase), b.Sway)
	}
}

// queen hatches seekers from her eggs, and guards her head most of the time
// while any egg is left. She spins curtains of bullets with one gap.
func (g *game) queen(b *Boss) {
	t := b.beat(360)
	b.roam(fixed.Pt(258, 108), fixed.Pt(8, 30), 720)
	eggs := 0
	for i, post := range [...]fixed.Vec{fixed.Pt(-46, -34), fixed.Pt(-46, 32), fixed.Pt(-18, -54), fixed.Pt(-18, 52)} {
		b.place(i, post)
		if egg := &b.Limbs[i]; egg.Health > 0 {
			eggs++
			if t == beat(30+45*i) {
				g.spawn(waves.Seeker, egg.Pos, fixed.Vec{})
			}
		}
	}
	b.Open = t >= 0 && eggs == 0 || t >= 220
	if t.every(170-35*beat(b.Phase), 20, 340) {
		g.curtain(b.Pos.X - 40*px)
	}
	if t.every(40, 230, 350) {
		g.fan(b.core(), 3+int(b.Phase), 13)
	}
	if b.Phase == 2 && t == 120 {
		g.spawn(waves.Wasp, b.at(0, -44), fixed.Vec{})
		g.spawn(waves.Wasp, b.at(0, 44), fixed.Vec{})
	}
}

// curtain fires a column of bullets across the whole field, but for one gap.
func (g *game) curtain(x fixed.Num) {
	const spacing, gap = 9, 22 // pixels between bullets; to either side of the gap's middle
	opening := 50 + g.Random.Below(waves.FieldHeight-100)
	for y := spacing / 2; y < waves.FieldHeight; y += spacing {
		if at := (fixed.Vec{X: x, Y: fixed.FromInt(y)}); fixed.Abs(y-opening) > gap && !g.solid(at) {
			g.fire(bulletPlain, at, g.velocity(west).Scale(2*fixed.One/3))
		}
	}
}

// overmind winds spirals from behind a ring of drones, then cuts the field
// into wedges with beams, and at the last adds the queen's curtains.
func (g *game) overmind(b *Boss) {
	const beamAt, burnTicks = 260, 70
	t := b.beat(420)
	b.Open = t >= 70
	if !t.during(beamAt, beamAt+warnTicks+burnTicks) {
		b.roam(fixed.Pt(268, 108), fixed.Pt(6, 22), 600)
	}
	b.orbit(fixed.Pt(66, 80), 480)
	for i := range b.anatomy().limbs {
		if drone := &b.Limbs[i]; drone.Health > 0 && t == beat(10+8*i) {
			g.snipe(drone.Pos)
		}
	}
	if t.every(14, 80, 230) {
		g.ring(b.core(), 7+int(b.Phase), fixed.Degrees(b.Clock*2/3))
	}
	if t == beamAt {
		aim := g.bearing(b.core())
		for i := -int(b.Phase); i <= int(b.Phase); i++ {
			g.bossBeam(b.core(), aim+fixed.Degrees(20*i), burnTicks)
		}
	}
	if t.every(35, beamAt+warnTicks, 400) {
		g.snipe(b.at(-10, -58))
		g.snipe(b.at(-10, 58))
	}
	if b.Phase == 2 && t == 0 {
		g.curtain(b.Pos.X - 50*px)
	}
}
