package arcade

import "scanline/engine"

const (
	maxScore = 99_999_999

	killsPerMultiple = 5
	maxMultiple      = 8
	formationSize    = 3   // the least that earns a bonus
	formationPoints  = 100 // for each member

	bossPoints     = 10_000
	noHitPoints    = 10_000
	energyPoints   = 50     // for each unit left at the end of a stage
	continuePoints = 25_000 // for each one left at the end of the campaign
	// Each second that a boss lives takes speedPoints from the bonus. Nothing
	// that it launches scores, so there is no gain in keeping it alive.
	speedPoints  = 100
	speedSeconds = 90
)

func (g *game) award(seat int, points int32) {
	ship := &g.Ships[seat]
	ship.Score = min(ship.Score+points, maxScore)
}

// multiple is what the ship's chain multiplies a kill by.
func (s *Ship) multiple() int32 { return min(1+int32(s.Chain)/killsPerMultiple, maxMultiple) }

// scoreKill lengthens a ship's chain, and returns the points that it gave.
func (g *game) scoreKill(seat int, worth int32) int32 {
	ship := &g.Ships[seat]
	ship.Chain, ship.ChainTimer = min(ship.Chain+1, 999), g.tuning.ChainTicks
	points := worth * ship.multiple()
	g.award(seat, points)
	return points
}

func (g *game) decayChain(ship *Ship) {
	if countDown(&ship.ChainTimer); ship.ChainTimer == 0 {
		ship.Chain = 0
	}
}

func (g *game) bonus(ship *Ship) (b Bonus) {
	if ship.Status != flying {
		return b
	}
	b.Speed = max(0, speedSeconds-g.Boss.Age/engine.TicksPerSecond) * speedPoints
	b.Energy = int32(ship.Energy) * energyPoints
	if ship.Hits == 0 && !ship.Late {
		b.NoHit = noHitPoints
	}
	return b
}

func (b Bonus) total() int32 { return b.Speed + b.Energy + b.NoHit }
