package rules

import (
	"slices"

	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
)

const (
	// CapsuleRadius is half the size of a falling drop.
	CapsuleRadius = 6
	magnetSpeed   = 3 * pixel / 2
	moreTimeTicks = 7 * second
	longestEffect = 99 * second
	// A gold rush leaves the other slots for the level's own drops.
	goldRushSlots = 6
)

// rivals are the effects that replace one another.
var rivals = [...][]level.Drop{
	{level.Energy, level.Explosive, level.Weak},
	{level.Slow, level.Fast},
	{level.Magnet, level.BadMagnet},
}

// shed lets fall what a broken brick held, if there is a slot for it.
func (g *Game) shed(drop level.Drop, at fixed.Vec) {
	slots := g.Capsules[:]
	if drop.Harmful() && g.difficulty().Harmless {
		drop = level.NoDrop
	}
	if drop == level.NoDrop && g.Active(level.GoldRush) {
		drop, slots = level.Points1000, slots[:goldRushSlots]
	}
	free := slices.IndexFunc(slots, func(c Capsule) bool { return c.Drop == level.NoDrop })
	if drop != level.NoDrop && free >= 0 {
		slots[free] = Capsule{Drop: drop, At: at}
	}
}

func (g *Game) moveCapsules() {
	for i := range g.Capsules {
		capsule := &g.Capsules[i]
		drop := capsule.Drop
		if drop == level.NoDrop {
			continue
		}
		capsule.At.Y += g.Tuning.FallSpeed
		if drop.Harmful() && g.Active(level.BadMagnet) || !drop.Harmful() && g.Active(level.Magnet) {
			paddle := g.nearestPaddle(capsule.At.X)
			capsule.At.X = fixed.Approach(capsule.At.X, paddle.X, magnetSpeed)
		}
		if seat, caught := g.paddleTouching(capsule.At, CapsuleRadius*pixel); caught {
			*capsule = Capsule{}
			g.apply(drop, seat)
		} else if capsule.At.Y > (Bottom+CapsuleRadius)*pixel {
			*capsule = Capsule{}
		}
	}
}

// apply gives a player what a drop holds.
func (g *Game) apply(drop level.Drop, seat uint8) {
	paddle := &g.Players[seat].Paddle
	if drop == level.Mystery {
		drop = g.anyDrop()
	}
	if drop.Coin() {
		g.Effects.Popup(int(g.pay(seat, CoinPoints[drop])), paddle.Centre().Sub(fixed.Pt(0, BrickHeight)), gfx.Amber4)
		g.sound("coin", paddle.Centre())
		return
	}
	switch drop {
	case level.Longer:
		paddle.resize(widthStep)
	case level.Shorter:
		paddle.resize(-widthStep)
	case level.ExtraBall:
		g.addBall(seat)
	case level.ExtraLife:
		g.gainLife()
	case level.MoreTime:
		g.prolongEffects()
	case level.Cancel:
		clear(g.Timers[:])
	case level.Joker:
		g.playJoker(seat)
	default:
		g.startEffect(drop)
	}
	g.announce(drop, paddle.Centre())
}

func (g *Game) announce(drop level.Drop, at fixed.Vec) {
	g.Caught, g.CaughtAt = drop, g.Tick
	sound, ramp := "good", gfx.Teal
	if drop.Harmful() {
		sound, ramp = "bad", gfx.Ruby
	}
	g.sound(sound, at)
	g.Effects.Burst(fx.Splash, at, ramp)
}

// anyDrop picks what a mystery turns out to be.
func (g *Game) anyDrop() level.Drop {
	for {
		drop := level.Drop(g.Chance.Between(int(level.NoDrop+1), int(level.DropKinds-1)))
		if withheld := drop.Harmful() && g.difficulty().Harmless; drop != level.Mystery && !withheld {
			return drop
		}
	}
}

func (g *Game) playJoker(seat uint8) {
	falling := g.Capsules
	clear(g.Capsules[:])
	for _, capsule := range falling {
		if capsule.Drop == level.NoDrop {
			continue
		}
		g.Effects.Burst(fx.Ring, capsule.At, gfx.Violet)
		if capsule.Drop.Helpful() {
			g.apply(capsule.Drop, seat)
			g.apply(capsule.Drop, seat)
		}
	}
}

// Duration is how long one drop's effect lasts at this difficulty.
func (g *Game) Duration(effect level.Drop) int32 {
	return g.Tuning.Durations[effect] * g.difficulty().EffectsPercent / 100
}

func (g *Game) startEffect(effect level.Drop) {
	left := g.Timers[effect]
	if effect == level.Frozen { // the only one that does not add up
		left = 0
	}
	for _, group := range rivals {
		if slices.Contains(group, effect) {
			for _, rival := range group {
				g.Timers[rival] = 0
			}
		}
	}
	g.Timers[effect] = min(left+g.Duration(effect), longestEffect)
}

func (g *Game) prolongEffects() {
	for effect := range level.DropKinds {
		if g.Active(effect) && effect != level.Frozen {
			g.Timers[effect] = min(g.Timers[effect]+moreTimeTicks, longestEffect)
		}
	}
}

func (g *Game) ageEffects() {
	for effect := range level.DropKinds {
		if !g.Active(effect) {
			continue
		}
		if g.Timers[effect]--; !g.Active(effect) {
			g.jingle("expire")
		}
	}
}
