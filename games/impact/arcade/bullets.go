package arcade

import "scanline/engine/fixed"

const (
	bulletRadius = 2 * px
	bulletSpeed  = 3 * px / 2 // at 100 percent
	gravity      = px / 28
	// pointBlank is the range within which nothing fires: there would be no time to dodge.
	pointBlank = 44 * px

	warnTicks = 45 // before a beam, a charge or an arrival from behind
	rayReach  = 4

	west = fixed.HalfTurn
)

// fire adds a bullet, unless it would come from out of sight or from too close.
func (g *game) fire(kind BulletKind, from, velocity fixed.Vec) {
	if !inField(from, -bulletRadius) || from.Within(g.nearestShip(from), pointBlank) {
		return
	}
	if b := vacancy(g.Bullets[:]); b != nil {
		*b = Bullet{Body{from, velocity}, kind}
		g.play(g.sounds.enemyShot, from)
	}
}

func (g *game) velocity(heading fixed.Angle) fixed.Vec {
	return heading.Vec(bulletSpeed.Mul(fixed.Ratio(g.grade().BulletSpeed, 100)))
}

func (g *game) shoot(from fixed.Vec, heading fixed.Angle) {
	g.fire(bulletPlain, from, g.velocity(heading))
}

// snipe fires one bullet at the nearest ship.
func (g *game) snipe(from fixed.Vec) { g.shoot(from, g.bearing(from)) }

// fan fires bullets some degrees apart, centred on the nearest ship.
func (g *game) fan(from fixed.Vec, count, apart int) {
	count += int(g.grade().ExtraBullets)
	for i := range count {
		g.shoot(from, g.bearing(from)+fixed.Degrees((2*i-count+1)*apart/2))
	}
}

// ring fires bullets evenly all round.
func (g *game) ring(from fixed.Vec, count int, first fixed.Angle) {
	count += 2 * int(g.grade().ExtraBullets)
	for i := range count {
		g.shoot(from, first+fixed.Turns(i, count))
	}
}

// lob throws a bullet in an arc that comes down on a point.
func (g *game) lob(from, to fixed.Vec) {
	const flightTicks = 100
	way := to.Sub(from)
	g.fire(bulletFalling, from, fixed.Vec{X: way.X / flightTicks, Y: way.Y/flightTicks - gravity*flightTicks/2})
}

func (g *game) stepBullets() {
	for i := range g.Bullets {
		b := &g.Bullets[i]
		if b.Kind == noBullet {
			continue
		}
		if b.Kind == bulletFalling {
			b.Vel.Y += gravity
		}
		b.advance()
		switch {
		case b.Pos.X < -bulletRadius || b.Pos.X > width+bulletRadius:
			*b = Bullet{}
		case !g.solid(b.Pos):
		case b.Kind == bulletBouncing:
			b.Pos, b.Vel.Y = g.clearOfTerrain(b.Pos, 0), -b.Vel.Y
		default:
			*b = Bullet{}
		}
	}
}

func (g *game) clearBullets(around fixed.Vec, distance fixed.Num) {
	for i := range g.Bullets {
		if b := &g.Bullets[i]; b.Pos.Within(around, distance) {
			*b = Bullet{}
		}
	}
}

// cast adds a ray, which begins with its warning.
func (g *game) cast(ray Ray) {
	if slot := vacancy(g.Rays[:]); slot != nil {
		ray.Warn = max(ray.Warn, warnTicks)
		*slot = ray
		g.play(g.sounds.charge, ray.From)
	}
}

func (g *game) stepRays() {
	for i := range g.Rays {
		r := &g.Rays[i]
		if r.Warn == 1 && r.Burn > 0 {
			g.play(g.sounds.ray, r.From)
		}
		if r.Warn > 0 {
			r.Warn--
		} else {
			countDown(&r.Burn)
		}
		if !r.active() {
			*r = Ray{}
		}
	}
}

func (r *Ray) active() bool  { return r.Warn > 0 || r.Burn > 0 }
func (r *Ray) burning() bool { return r.Warn == 0 && r.Burn > 0 }

// clearance returns the distance from the ray's edge to a point.
func (r *Ray) clearance(p fixed.Vec) fixed.Num {
	way := p.Sub(r.From)
	if r.Dir.Dot(way) < 0 {
		return way.Len() - fixed.FromInt(r.Reach)
	}
	return fixed.Abs(r.Dir.Cross(way)) - fixed.FromInt(r.Reach)
}
