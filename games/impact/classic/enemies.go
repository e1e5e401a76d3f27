package classic

import "scanline/engine/fixed"

// build is what all enemies of a kind share.
type build struct {
	reachX, reachY int16 // from the middle to the edge
	stepTicks      int32 // to move one column
	climbTicks     int32 // to move one row, or zero to fly level
	reloadTicks    int32
	points         int32
}

var builds = [...]build{
	fighter: {reachX: 3, reachY: 3, stepTicks: 6, reloadTicks: 150, points: 10},
	raider:  {reachX: 3, reachY: 2, stepTicks: 4, reloadTicks: 110, points: 20},
	ufo:     {reachX: 4, reachY: 2, stepTicks: 7, climbTicks: 9, reloadTicks: 130, points: 30},
	boss:    {reachX: 6, reachY: 7, stepTicks: 4, climbTicks: 8, reloadTicks: 70, points: 200},
}

const (
	firstEnemyTicks = 45
	bossTicks       = 720
	bossColumn      = 55
	bossHealth      = 12
	ceiling         = topRow - shipReach
	// nearestShot is the last column from which an enemy fires: nearer, nobody could dodge.
	nearestShot = 24
)

// round counts the boss periods that have passed. The enemy presses harder in each.
func (s *State) round() int32 { return s.Tick / bossTicks }

// bulletTicks is the time that an enemy's bullet takes to move one column.
func (s *State) bulletTicks() int32 { return max(3-s.round()/5, 1) }

// stepTicks is the time that an enemy takes, which never outruns its bullets.
func (s *State) stepTicks(kind Kind) int32 {
	return max(builds[kind].stepTicks-s.round()/4, s.bulletTicks()+1)
}

func (g *game) admitEnemies() {
	s := &g.s
	if s.Tick%bossTicks == 0 && s.Boss.Kind == nobody {
		s.Boss = g.newEnemy(boss)
		s.Boss.X, s.Boss.Health = side+builds[boss].reachX, bossHealth
		g.cues.Play(g.art.alarm)
	}
	if s.NextIn--; s.NextIn > 0 {
		return
	}
	interval := max(100-7*int(s.round()), 12)
	s.NextIn = int16(s.Random.Between(interval*2/3, interval))
	for i := range s.Enemies {
		if s.Enemies[i].Kind == nobody {
			s.Enemies[i] = g.newEnemy([...]Kind{fighter, fighter, raider, raider, ufo}[s.Random.Below(5)])
			return
		}
	}
}

func (g *game) newEnemy(kind Kind) Enemy {
	chance, b := &g.s.Random, builds[kind]
	y := chance.Between(int(ceiling+b.reachY), int(min(side-1-b.reachY, bottomRow)))
	return Enemy{Kind: kind, X: side - 1 + b.reachX, Y: int16(y), Climb: int8(2*chance.Below(2) - 1)}
}

func (g *game) moveEnemy(e *Enemy) {
	if e.Kind == nobody {
		return
	}
	s, b := &g.s, builds[e.Kind]
	e.Age++
	if e.Age%s.stepTicks(e.Kind) == 0 && (e.Kind != boss || e.X > bossColumn) {
		e.X--
	}
	if b.climbTicks > 0 && e.Age%b.climbTicks == 0 {
		if next := e.Y + int16(e.Climb); next-b.reachY < ceiling || next+b.reachY >= side {
			e.Climb = -e.Climb
		}
		e.Y += int16(e.Climb)
	}
	const firstShotTicks = 40
	if reload := max(b.reloadTicks-5*s.round(), 16); e.Age >= firstShotTicks && (e.Age-firstShotTicks)%reload == 0 {
		g.shoot(e)
	}
	switch {
	case fixed.Abs(e.X-shipX) <= b.reachX+shipReachX && fixed.Abs(e.Y-s.ShipY) <= b.reachY+shipReach:
		g.hurt(crashCost)
		g.explode(e.X, e.Y)
		*e = Enemy{}
	case e.X < -b.reachX:
		*e = Enemy{}
	}
}

func (g *game) shoot(e *Enemy) {
	const bossGunRows = 6 // from its middle
	muzzle := e.X - builds[e.Kind].reachX - 1
	if muzzle < nearestShot {
		return
	}
	load(g.s.Bullets[:], Bullet{Live: true, X: muzzle, Y: e.Y})
	if e.Kind == boss {
		load(g.s.Bullets[:], Bullet{Live: true, X: muzzle, Y: e.Y - bossGunRows})
		load(g.s.Bullets[:], Bullet{Live: true, X: muzzle, Y: e.Y + bossGunRows})
	}
}

// covers reports whether a shot that reaches some rows to either side touches the enemy.
func (e *Enemy) covers(shot *Bullet, reach int16) bool {
	b := builds[e.Kind]
	return e.Kind != nobody && fixed.Abs(e.X-shot.X) <= b.reachX && fixed.Abs(e.Y-shot.Y) <= b.reachY+reach
}

func (g *game) destroy(e *Enemy) {
	g.s.Score += builds[e.Kind].points
	g.explode(e.X, e.Y)
	*e = Enemy{}
}

func (g *game) woundBoss(shot *Bullet, damage int8) {
	b := &g.s.Boss
	g.explode(shot.X, shot.Y)
	if b.Health -= damage; b.Health > 0 {
		return
	}
	for _, corner := range [...][2]int16{{-3, -5}, {4, -3}, {-3, 5}, {4, 4}} {
		g.explode(b.X+corner[0], b.Y+corner[1])
	}
	g.s.Bosses++
	g.destroy(b)
}
