package arcade

import (
	"scanline/engine/fixed"
	"scanline/games/impact/waves"
)

// breed is what all enemies of one kind share.
type breed struct {
	health   int16
	worth    int32     // points
	radius   fixed.Num // of its hit circle
	speed    fixed.Num // along its path
	reload   int32     // ticks between attacks, at the usual fire rate
	grounded bool      // it stands on the terrain
}

var breeds = [waves.EnemyKinds]breed{
	waves.Dart:    {health: 2, worth: 50, radius: 7 * px, speed: 2 * px},
	waves.Wasp:    {health: 8, worth: 100, radius: 8 * px, speed: 3 * px / 2, reload: 110},
	waves.Saucer:  {health: 44, worth: 300, radius: 11 * px, speed: 3 * px / 2, reload: 70},
	waves.Lancer:  {health: 22, worth: 200, radius: 8 * px, speed: 2 * px},
	waves.Mine:    {health: 14, worth: 100, radius: 9 * px, speed: px},
	waves.Turret:  {health: 14, worth: 150, radius: 9 * px, reload: 100, grounded: true},
	waves.Rock:    {health: 40, worth: 150, radius: 14 * px, speed: px},
	waves.Pebble:  {health: 4, worth: 30, radius: 6 * px, speed: 7 * px / 4},
	waves.Jelly:   {health: 16, worth: 100, radius: 9 * px, speed: 3 * px / 4, reload: 160},
	waves.Seeker:  {health: 8, worth: 100, radius: 7 * px, speed: 2 * px},
	waves.Bomber:  {health: 36, worth: 300, radius: 11 * px, speed: 5 * px / 4, reload: 36},
	waves.Crab:    {health: 26, worth: 300, radius: 11 * px, speed: 5 * px / 8, reload: 110},
	waves.Prism:   {health: 60, worth: 400, radius: 10 * px, speed: 3 * px / 2},
	waves.Carrier: {health: 230, worth: 1500, radius: 17 * px, speed: px / 2, reload: 75},
	waves.Eel:     {health: 18, worth: 50, radius: 7 * px, speed: 7 * px / 4},
	waves.Ghost:   {health: 24, worth: 400, radius: 9 * px, speed: 2 * px},
	waves.Hopper:  {health: 14, worth: 200, radius: 9 * px, grounded: true},
	waves.Spinner: {health: 80, worth: 500, radius: 11 * px, speed: 3 * px / 4, reload: 14},
	waves.Stalker: {health: 14, worth: 250, radius: 8 * px, speed: 5 * px / 2, reload: 50},
	waves.Pod:     {health: 6, worth: 50, radius: 10 * px, speed: px},
}

const flashTicks = 5

func (e *Enemy) breed() *breed { return &breeds[e.Kind] }

// tangible reports whether the enemy can hit and be hit.
func (e *Enemy) tangible() bool {
	return e.Kind != waves.NoEnemy && !e.faded() && inField(e.Pos, e.breed().radius/2)
}

func (e *Enemy) faded() bool { return e.Kind == waves.Ghost && e.Act == waiting }

// armoured reports whether bolts glance off: a shut crab, or an eel behind its head.
func (e *Enemy) armoured() bool {
	return e.Kind == waves.Crab && e.Act != attacking || e.Kind == waves.Eel && e.Member > 0
}

func (e *Enemy) begin(act Act) { e.Act, e.Timer = act, 0 }

// spawn adds an enemy. It returns nil if there is no room.
func (g *game) spawn(kind waves.Enemy, at, velocity fixed.Vec) *Enemy {
	e := vacancy(g.Enemies[:])
	if e != nil {
		health := int32(breeds[kind].health) * g.grade().Health / 100
		*e = Enemy{Body: Body{at, velocity}, Kind: kind, Entry: at, Health: int16(health)}
	}
	return e
}

func (g *game) stepEnemies() {
	for i := range g.Enemies {
		e := &g.Enemies[i]
		if e.Kind == waves.NoEnemy {
			continue
		}
		e.Age++
		e.Timer++
		countDown(&e.Flash)
		g.behave(e)
		e.moveTo(g.clearOfTerrain(e.Pos.Add(e.Vel), e.breed().radius))
		if e.Health <= 0 || !inField(e.Pos, 2*entryMargin) {
			g.remove(e)
		}
	}
}

// slot returns an enemy's index + 1.
func (g *game) slot(e *Enemy) uint8 {
	i := 0
	for e != &g.Enemies[i] {
		i++
	}
	return uint8(i + 1)
}

func (g *game) remove(e *Enemy) {
	if e.Squad != 0 {
		g.Squads[e.Squad-1].Alive--
	}
	for i, slot := 0, g.slot(e); i < len(g.Rays); i++ {
		if g.Rays[i].Owner == slot {
			g.Rays[i] = Ray{}
		}
	}
	*e = Enemy{}
}

func (g *game) damage(e *Enemy, amount int16, seat int) {
	if e.Health -= amount; e.Health <= 0 {
		g.destroy(e, seat)
	} else if e.Flash == 0 {
		e.Flash = flashTicks
		g.play(g.sounds.hit, e.Pos)
	}
}

func (g *game) destroy(e *Enemy, seat int) {
	var points int32
	if e.Squad != 0 || g.Phase == phaseWaves {
		points = g.scoreKill(seat, e.breed().worth)
	}
	g.showKill(e, points, seat)
	if e.Squad != 0 {
		g.creditSquad(e, seat)
	}
	dead := *e
	g.remove(e)
	switch {
	case dead.Kind == waves.Rock:
		for _, degrees := range [...]int{-40, 0, 40} {
			g.spawn(waves.Pebble, dead.Pos, (west + fixed.Degrees(degrees)).Vec(breeds[waves.Pebble].speed))
		}
	case dead.Kind == waves.Eel && dead.Member == 0:
		g.destroyTail(&dead, seat)
	}
}

// destroyTail destroys the body behind an eel's head.
func (g *game) destroyTail(head *Enemy, seat int) {
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.Kind == waves.Eel && e.Squad == head.Squad && e.Flipped == head.Flipped {
			g.destroy(e, seat)
		}
	}
}
