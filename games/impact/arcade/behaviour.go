package arcade

import (
	"scanline/engine/fixed"
	"scanline/games/impact/waves"
)

// behave sets an enemy's velocity for this tick, and lets it attack.
func (g *game) behave(e *Enemy) {
	switch e.Kind {
	case waves.Wasp:
		g.follow(e)
		if g.loaded(e) {
			g.snipe(e.Pos)
		}
	case waves.Bomber:
		g.follow(e)
		if g.loaded(e) {
			g.fire(bulletFalling, e.Pos.Add(fixed.Pt(0, 8)), fixed.Vec{X: e.Vel.X})
		}
	case waves.Spinner:
		g.follow(e)
		if heading := fixed.Degrees(e.Age * 2); g.loaded(e) {
			g.shoot(e.Pos, heading)
			g.shoot(e.Pos, heading+fixed.HalfTurn)
		}
	case waves.Turret:
		e.Vel = fixed.Vec{X: -scrollSpeed, Y: g.footing(e, e.Pos.X-scrollSpeed) - e.Pos.Y}
		if g.loaded(e) {
			g.snipe(e.Pos)
		}
	case waves.Carrier:
		g.follow(e)
		if g.loaded(e) && e.tangible() && e.Pos.X > width/2 {
			g.spawn(waves.Seeker, e.Pos.Add(fixed.Pt(-12, 10)), fixed.Pt(-1, 1))
			g.fan(e.Pos, 2, 24)
		}
	case waves.Pebble:
		if e.Squad != 0 {
			g.follow(e)
		}
	case waves.Saucer:
		g.hover(e)
	case waves.Lancer:
		g.charge(e)
	case waves.Mine:
		g.lurk(e)
	case waves.Jelly:
		g.pulse(e)
	case waves.Seeker:
		g.seek(e)
	case waves.Crab:
		g.guard(e)
	case waves.Prism:
		g.lase(e)
	case waves.Ghost:
		g.haunt(e)
	case waves.Hopper:
		g.hop(e)
	case waves.Stalker:
		g.stalk(e)
	default:
		g.follow(e)
	}
}

// forward is the way that an enemy crosses the field: -1 or 1.
func (e *Enemy) forward() fixed.Num {
	if e.Entry.X < 0 {
		return 1
	}
	return -1
}

// follow takes an enemy along its wave's path, or straight on if it has none.
func (g *game) follow(e *Enemy) {
	var path waves.Path
	if e.Squad != 0 {
		path = g.wave(&g.Squads[e.Squad-1]).Path
	}
	e.Travel += e.breed().speed
	offset := path.At(e.Travel)
	offset.X *= e.forward()
	if e.Flipped {
		offset.Y = -offset.Y
	}
	e.Vel = e.Entry.Add(offset).Sub(e.Pos)
}

// arrive follows the path for a distance, and then halts and begins an act.
func (g *game) arrive(e *Enemy, distance fixed.Num, then Act) {
	if g.follow(e); e.Travel >= distance {
		e.Vel = fixed.Vec{}
		e.begin(then)
	}
}

func (g *game) reload(e *Enemy) int32 { return e.breed().reload * 100 / g.grade().FireRate }

// loaded is true once in each reload time, first after a third of it.
func (g *game) loaded(e *Enemy) bool {
	period := max(g.reload(e), 1)
	return e.Timer%period == period/3
}

// footing returns the height at which a grounded enemy stands in a column.
func (g *game) footing(e *Enemy, x fixed.Num) fixed.Num {
	top, bottom := g.corridor(x, 0)
	if e.Flipped {
		return top + e.breed().radius
	}
	return bottom - e.breed().radius
}

// hover is the saucer: it stops, fires fans for a while, and moves on.
func (g *game) hover(e *Enemy) {
	const stayTicks = 200
	switch e.Act {
	case arriving:
		g.arrive(e, 90*px, attacking)
	case attacking:
		e.Vel = fixed.Vec{Y: fixed.Turns(int(e.Timer), stayTicks/2).Cos() / 2}
		if g.loaded(e) {
			g.fan(e.Pos, 3, 18)
		}
		if e.Timer == stayTicks {
			e.begin(leaving)
		}
	default:
		g.follow(e)
	}
}

// charge is the lancer: it marks a line to a ship, and then dashes along it.
func (g *game) charge(e *Enemy) {
	const dashSpeed = 5 * px
	switch e.Act {
	case arriving:
		if g.arrive(e, 50*px, waiting); e.Act == waiting {
			// The entry is not needed again, so it keeps the course: at most 45 degrees off level.
			way := g.nearestShip(e.Pos).Sub(e.Pos)
			ahead := max(way.X*e.forward(), fixed.Abs(way.Y), px)
			e.Entry = fixed.Vec{X: ahead * e.forward(), Y: way.Y}.Unit()
			g.cast(Ray{From: e.Pos, Dir: e.Entry, Reach: 8, Owner: g.slot(e)})
		}
	case waiting:
		if e.Timer == warnTicks {
			e.begin(attacking)
		}
	default:
		e.Vel = e.Entry.Scale(dashSpeed)
	}
}

// lurk is the mine: a ship that comes near lights its fuse, and it bursts into a ring.
func (g *game) lurk(e *Enemy) {
	const senseRange = 130 * px
	g.follow(e)
	switch {
	case e.Act == arriving && e.Pos.Within(g.nearestShip(e.Pos), senseRange):
		e.begin(attacking)
		g.play(g.sounds.charge, e.Pos)
	case e.Act == attacking && e.Timer == warnTicks:
		g.ring(e.Pos, 10, 0)
		g.showBurst(e.Pos)
		e.Health = 0
	}
}

const pulseTicks = 80

// pulse is the jelly: it kicks upwards, sinks again, and sheds slow spores.
func (g *game) pulse(e *Enemy) {
	const sink = px / 32
	e.Vel = fixed.Vec{X: e.forward() * e.breed().speed, Y: sink * fixed.Num(e.Age%pulseTicks-pulseTicks/2)}
	if g.loaded(e) {
		g.fire(bulletPlain, e.Pos, g.velocity(g.bearing(e.Pos)).Scale(2*fixed.One/3))
	}
}

// seek is the seeker: it steers for a ship's height until it has passed it.
func (g *game) seek(e *Enemy) {
	const turn, steepest = px / 20, 5 * px / 4
	way := g.nearestShip(e.Pos).Sub(e.Pos)
	var climb fixed.Num
	if way.X*e.forward() > 0 {
		climb = fixed.Clamp(way.Y/16, -steepest, steepest)
	}
	e.Vel = fixed.Vec{X: e.forward() * e.breed().speed, Y: fixed.Approach(fixed.Clamp(e.Vel.Y, -steepest, steepest), climb, turn)}
}

// guard is the crab: its shell turns bolts, and opens only for it to fire.
func (g *game) guard(e *Enemy) {
	const openTicks = 70
	g.follow(e)
	switch {
	case e.Act != attacking && e.Timer >= g.reload(e):
		e.begin(attacking)
	case e.Act == attacking && e.Timer == openTicks/4:
		g.fan(e.Pos, 2, 14)
	case e.Act == attacking && e.Timer == openTicks:
		e.begin(waiting)
	}
}

// lase is the prism: it lines up with a ship and fires a level beam, twice.
func (g *game) lase(e *Enemy) {
	const aimTicks, burnTicks = 40, 40
	const stayTicks = 2 * (aimTicks + warnTicks + burnTicks)
	switch e.Act {
	case arriving:
		g.arrive(e, 44*px, waiting)
	case waiting:
		e.Vel = fixed.Vec{Y: fixed.Clamp(g.nearestShip(e.Pos).Y-e.Pos.Y, -px/2, px/2)}
		if e.Timer == aimTicks {
			e.Vel = fixed.Vec{}
			e.begin(attacking)
			g.cast(Ray{From: e.Pos, Dir: fixed.Vec{X: e.forward() * px}, Reach: rayReach, Burn: burnTicks, Owner: g.slot(e)})
		}
	case attacking:
		e.Vel = fixed.Vec{}
		if e.Timer == warnTicks+burnTicks && e.Age > stayTicks {
			e.begin(leaving)
		} else if e.Timer == warnTicks+burnTicks {
			e.begin(waiting)
		}
	default:
		e.Vel = fixed.Vec{X: -e.forward() * e.breed().speed}
	}
}

// haunt is the ghost: it fades, glides to a new height, and firms up to fire.
func (g *game) haunt(e *Enemy) {
	const fadedTicks, firmTicks = 50, 70
	switch e.Act {
	case arriving:
		g.arrive(e, 60*px, attacking)
	case attacking:
		e.Vel = fixed.Vec{}
		if e.Timer == firmTicks/4 {
			g.fan(e.Pos, 3, 10)
		}
		if e.Timer == firmTicks {
			e.begin(waiting)
			to := fixed.FromInt(30 + g.Random.Below(waves.FieldHeight-60))
			e.Vel = fixed.Vec{X: e.forward() * px, Y: (to - e.Pos.Y) / fadedTicks}
		}
	default:
		if e.Timer >= fadedTicks && !e.Pos.Within(g.nearestShip(e.Pos), pointBlank) {
			e.begin(attacking)
		}
	}
}

// hop is the hopper: it crouches, leaps, and fires from the top of the leap.
func (g *game) hop(e *Enemy) {
	const crouchTicks, leap, weight = 35, 4 * px, px / 12
	ground := g.footing(e, e.Pos.X-scrollSpeed)
	if e.Act != attacking {
		e.Vel = fixed.Vec{X: -scrollSpeed, Y: ground - e.Pos.Y}
		if e.Timer == crouchTicks {
			e.begin(attacking)
		}
		return
	}
	e.Vel = fixed.Vec{X: -3 * px / 2, Y: weight*fixed.Num(e.Timer) - leap}
	if e.Timer == int32(leap/weight) {
		g.snipe(e.Pos)
	}
	if e.Vel.Y > 0 && e.Pos.Y+e.Vel.Y >= ground {
		e.begin(waiting)
	}
}

// stalk is the stalker: it overtakes, turns at the far side, and comes back firing.
func (g *game) stalk(e *Enemy) {
	if e.Act == arriving {
		if g.follow(e); e.Travel >= 280*px {
			e.begin(attacking)
		}
		return
	}
	e.Vel = fixed.Vec{X: fixed.Approach(e.Vel.X, -e.forward()*px, px/8)}
	if g.loaded(e) {
		g.snipe(e.Pos)
	}
}
