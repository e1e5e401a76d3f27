package classic

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/synth"
)

const (
	side                         = 64
	topRow, middleRow, bottomRow = 10, 35, 59 // of the ship's middle
	shipX, shipReachX, shipReach = 4, 3, 2    // its middle, and how far it extends each way

	keyTicks = 2 // for a key to move the ship one row
	deadBand = 5 // stick readings that count as jitter

	fullEnergy = 30
	bulletCost = 2
	crashCost  = 5
	hurtTicks  = 30

	repeatTicks   = 14 // between shots while A is held
	rechargeTicks = 360
	superReach    = 7 // rows to either side
	superDamage   = 6

	explosionTicks = 18
)

func (g *game) Step(in *input.Frame, cues *engine.Cues) {
	s := &g.s
	if s.Energy == 0 {
		return
	}
	g.cues = cues
	s.Tick++
	s.Buttons.Update(in[0].Buttons)
	s.Hurt = max(s.Hurt, 1) - 1
	for i := range s.Explosions {
		if s.Explosions[i].Left > 1 {
			s.Explosions[i].Left--
		} else {
			s.Explosions[i] = Explosion{}
		}
	}
	g.moveShip(in[0])
	g.fire()
	g.admitEnemies()
	for i := range s.Enemies {
		g.moveEnemy(&s.Enemies[i])
	}
	g.moveEnemy(&s.Boss)
	g.moveBullets()
	g.moveShots()
	if s.Energy == 0 {
		cues.Play(g.art.over)
	}
}

// moveShip lets the keys nudge the ship and the stick place it, as the
// original's accelerometer did.
func (g *game) moveShip(pad input.Pad) {
	s := &g.s
	if s.Buttons.Repeated(input.Up, 0, keyTicks) {
		s.ShipY--
	}
	if s.Buttons.Repeated(input.Down, 0, keyTicks) {
		s.ShipY++
	}
	tilt := int(pad.Y)
	atStop := fixed.Abs(tilt) >= input.StickMax && pad.Y != s.Tilt
	if atStop || fixed.Abs(tilt-int(s.Tilt)) > deadBand {
		s.Tilt = pad.Y
		s.ShipY = int16(middleRow + fixed.Ratio(tilt*(middleRow-topRow), input.StickMax).Round())
	}
	s.ShipY = fixed.Clamp(s.ShipY, topRow, bottomRow)
}

func (g *game) fire() {
	s := &g.s
	muzzle := Bullet{Live: true, X: shipX + shipReachX, Y: s.ShipY}
	// Holding A repeats by the clock, so that steering does not upset the rhythm.
	if s.Buttons.Pressed(input.A) || s.Buttons.Held(input.A) && s.Tick%repeatTicks == 0 {
		if load(s.Shots[:], muzzle) {
			g.play(g.art.shot, shipX)
		}
	}
	s.Recharge = max(s.Recharge-1, 0)
	if s.Buttons.Pressed(input.B) && s.Recharge == 0 {
		s.Super, s.Recharge = muzzle, rechargeTicks
		g.play(g.art.super, shipX)
	}
}

// load puts a bullet in a free slot, and reports whether there was one.
func load(slots []Bullet, bullet Bullet) bool {
	for i := range slots {
		if !slots[i].Live {
			slots[i] = bullet
			return true
		}
	}
	return false
}

func (g *game) moveBullets() {
	s := &g.s
	for i := range s.Bullets {
		b := &s.Bullets[i]
		if b.Live && s.Tick%s.bulletTicks() == 0 {
			b.X--
		}
		if b.Live && fixed.Abs(b.X-shipX) <= shipReachX && fixed.Abs(b.Y-s.ShipY) <= shipReach {
			g.hurt(bulletCost)
			*b = Bullet{}
		} else if b.X < 0 {
			*b = Bullet{}
		}
	}
}

func (g *game) moveShots() {
	s := &g.s
	for i := range s.Shots {
		if shot := &s.Shots[i]; shot.Live {
			if shot.X++; shot.X >= side || g.strike(shot, 0, 1) {
				*shot = Bullet{}
			}
		}
	}
	// The super-weapon sweeps on through all but a boss.
	if super := &s.Super; super.Live {
		super.X++
		stopped := s.Boss.covers(super, superReach)
		g.strike(super, superReach, superDamage)
		if stopped || super.X >= side {
			*super = Bullet{}
		}
	}
}

// strike applies a shot that reaches some rows to either side, and reports
// whether it met anything.
func (g *game) strike(shot *Bullet, reach int16, damage int8) (met bool) {
	s := &g.s
	for i := range s.Bullets {
		// Within a column, since two bullets can swap places in one tick.
		if b := &s.Bullets[i]; b.Live && fixed.Abs(b.X-shot.X) <= 1 && fixed.Abs(b.Y-shot.Y) <= reach {
			g.play(g.art.cancel, b.X)
			*b, met = Bullet{}, true
		}
	}
	for i := range s.Enemies {
		if e := &s.Enemies[i]; e.covers(shot, reach) {
			g.destroy(e)
			met = true
		}
	}
	if s.Boss.covers(shot, reach) {
		g.woundBoss(shot, damage)
		met = true
	}
	return met
}

func (g *game) hurt(cost int16) {
	g.s.Energy, g.s.Hurt = max(g.s.Energy-cost, 0), hurtTicks
	g.play(g.art.hurt, shipX)
	g.cues.Rumble(0, 15*int(cost), 10)
}

func (g *game) explode(x, y int16) {
	oldest := &g.s.Explosions[0]
	for i := range g.s.Explosions {
		if g.s.Explosions[i].Left < oldest.Left {
			oldest = &g.s.Explosions[i]
		}
	}
	*oldest = Explosion{X: x, Y: y, Left: explosionTicks}
	g.play(g.art.blast, x)
}

func (g *game) play(sound *synth.Sound, column int16) {
	g.cues.PlayAt(sound, int(column)*gfx.Width/side, 0)
}
