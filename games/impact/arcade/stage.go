package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/impact/waves"
)

// Lengths of the phases, in ticks.
const (
	bannerTicks  = 150
	warningTicks = 180
	wreckTicks   = 170
	shatterTicks = 115 // into which the boss is gone
	tallyTicks   = 260
	departTicks  = 90 // the last part of the tally, in which the ships fly off
	endingTicks  = 600
)

// stageRefill is the energy restored between stages.
const stageRefill = 30

func (g *game) begin(phase Phase) { g.Phase, g.Timer = phase, 0 }

// progress counts the stages that come before this one.
func (g *game) progress() int { return int(g.First + g.Cleared) }

// unlockedStages is how many of the set's stages an endless game draws on so far.
func (g *game) unlockedStages() int { return min(2*int(g.Cleared)+3, len(g.set.Stages)) }

func (g *game) departing() bool {
	return g.Phase == phaseTally && g.Timer > tallyTicks-departTicks
}

func (g *game) homecoming() bool {
	return g.Phase == phaseEnding || g.Phase == phaseWon && g.Rules == Campaign
}

func (g *game) anyShip(status Status) bool {
	return g.Ships[0].Status == status || g.Ships[1].Status == status
}

// stageNumber is the one that the player is told.
func (g *game) stageNumber() int {
	if g.Rules == Endless {
		return int(g.Cleared) + 1
	}
	return int(g.Stage) + 1
}

func (g *game) step(in *input.Frame) {
	switch {
	case g.homecoming():
		g.celebrate()
	case g.Phase >= phaseWon:
		g.Effects.Step()
	case g.Freeze > 0:
		g.Freeze--
	default:
		g.act(in)
	}
}

func (g *game) act(in *input.Frame) {
	g.Effects.Step()
	for seat := range g.Ships {
		g.stepShip(seat, in[seat])
	}
	if !g.anyShip(flying) {
		// The enemy waits while a player decides whether to go on.
		if !g.anyShip(down) {
			g.begin(phaseLost)
			g.cues.Play(g.sounds.gameOver)
		}
		return
	}
	g.Scroll++
	g.Timer++
	g.stepPhase()
	g.stepSquads()
	g.stepEnemies()
	g.stepBullets()
	g.stepRays()
	g.stepShots()
	g.stepPickups()
}

func (g *game) stepPhase() {
	switch g.Phase {
	case phaseWaves:
		g.musterSquads()
		if g.Scroll >= g.stage().BossAt && int(g.NextWave) == len(g.stage().Waves) {
			g.begin(phaseWarning)
			g.cues.Play(g.sounds.warning)
		}
	case phaseWarning:
		if g.Timer == warningTicks {
			g.summonBoss()
			g.begin(phaseBoss)
		}
	case phaseBoss:
		g.stepBoss()
	case phaseWreck:
		g.showWreck()
		if g.Timer == wreckTicks {
			g.tally()
		}
	case phaseTally:
		if g.Timer == tallyTicks {
			g.moveOn()
		}
	}
}

func (g *game) tally() {
	g.begin(phaseTally)
	clear(g.Pickups[:])
	for seat := range g.Ships {
		ship := &g.Ships[seat]
		ship.Bonus = g.bonus(ship)
		g.award(seat, ship.Bonus.total())
		if ship.Bonus.NoHit > 0 && g.Difficulty != easy {
			g.Feats |= featUntouched
		}
	}
	if g.Cleared >= 2 {
		g.Feats |= featThreeBosses
	}
	g.cues.Play(g.sounds.clear)
}

// moveOn leaves a cleared stage, for the next one or for the end.
func (g *game) moveOn() {
	g.Cleared++
	g.StageScore, g.OpeningScore = g.Ships[0].Score-g.OpeningScore, g.Ships[0].Score
	switch {
	case g.Rules == Practice:
		g.begin(phaseWon)
	case g.Rules == Endless:
		g.beginStage(g.drawStage())
	case int(g.Stage)+1 < len(g.set.Stages):
		g.beginStage(g.Stage + 1)
	default:
		g.beginEnding()
	}
}

func (g *game) beginEnding() {
	g.begin(phaseEnding)
	g.Scroll = 0
	if g.First == 0 {
		g.Feats |= featCampaign
	}
	for seat := range g.Ships {
		if ship := &g.Ships[seat]; ship.Status == flying {
			g.award(seat, int32(g.Continues)*continuePoints)
			ship.Body, ship.Timer, ship.Shield = Body{Pos: fixed.Pt(-40, 168+14*seat)}, 0, 0
		}
	}
}

// celebrate flies the ships home under fireworks. It goes on after the game is over.
func (g *game) celebrate() {
	const rocketTicks = 50
	g.Effects.Step()
	g.Scroll++
	for seat := range g.Ships {
		ship := &g.Ships[seat]
		ship.Pos.X = fixed.Approach(ship.Pos.X, width/2-fixed.FromInt(36*seat), px)
		ship.Pos.Y += fixed.Turns(int(g.Scroll)%180+40*seat, 180).Cos() / 10
	}
	if g.Scroll%rocketTicks == 0 {
		g.Effects.Burst(fx.Confetti, fixed.Pt(g.Random.Between(30, 290), g.Random.Between(50, 110)), gfx.Amber)
	}
	if g.Timer++; g.Timer == endingTicks {
		g.Phase = phaseWon
	}
}

// drawStage picks an endless game's next stage, not the same twice running.
func (g *game) drawStage() int16 {
	choices := g.unlockedStages()
	return int16((int(g.Stage) + 1 + g.Random.Below(max(choices-1, 1))) % choices)
}

func (g *game) beginStage(index int16) {
	g.Stage, g.Scroll, g.NextWave, g.Boss = index, 0, 0, Boss{}
	g.begin(phaseWaves)
	clear(g.Shots[:])
	for seat := range g.Ships {
		ship := &g.Ships[seat]
		if ship.Status == absent {
			continue
		}
		if ship.Status != flying {
			// A partner who fell is brought along, short of energy.
			g.launch(seat)
			ship.Energy = 0
		}
		ship.Body, ship.Hits, ship.Late = Body{Pos: g.home(seat)}, 0, false
		ship.Energy = min(ship.Energy+stageRefill, fullEnergy)
	}
}

func (g *game) clearHostiles() {
	clear(g.Squads[:])
	clear(g.Enemies[:])
	clear(g.Bullets[:])
	clear(g.Rays[:])
}

func (g *game) scene() waves.Scene { return g.stage().Scene }
