package arcade

import "scanline/engine/fixed"

// Difficulty indexes Tuning.Grades.
type Difficulty uint8

const (
	easy Difficulty = iota
	normal
	hard
)

var difficulties = []string{easy: "easy", normal: "normal", hard: "hard"}

// Tuning is the numbers that set the feel and the balance.
type Tuning struct {
	ShipSpeed  fixed.Num // pixels a tick
	FirePeriod uint8     // ticks from shot to shot
	Protection int16     // ticks of safety after a hit
	ChainTicks int16     // allowed between two kills of a chain

	// Energy, out of 100, that each mishap costs and that a pickup restores.
	BulletCost, CrashCost, ScrapeCost, Refill int16

	Grades [3]Grade
	// PerStage is added to the grade for each stage of the campaign, and
	// PerRound for each stage cleared in an endless game.
	PerStage, PerRound Grade
}

// Grade is how hard the enemy fights, in percent of its usual strength.
type Grade struct {
	BulletSpeed, FireRate, Damage, Health, BossHealth int32

	ExtraBullets int32 // added to each fan, and twice over to each ring
	Continues    int8
}

func defaultTuning() *Tuning {
	return &Tuning{
		ShipSpeed:  2 * fixed.One,
		FirePeriod: 7,
		Protection: 120,
		ChainTicks: 120,
		BulletCost: 16, CrashCost: 24, ScrapeCost: 10, Refill: 40,
		Grades: [3]Grade{
			{BulletSpeed: 80, FireRate: 70, Damage: 65, Health: 100, BossHealth: 85, ExtraBullets: -1, Continues: 5},
			{BulletSpeed: 110, FireRate: 115, Damage: 100, Health: 100, BossHealth: 100, Continues: 3},
			{BulletSpeed: 145, FireRate: 165, Damage: 125, Health: 115, BossHealth: 115, ExtraBullets: 2, Continues: 2},
		},
		PerStage: Grade{BulletSpeed: 8, FireRate: 10, Damage: 3, Health: 18},
		PerRound: Grade{BulletSpeed: 14, FireRate: 28, Damage: 25, Health: 15, BossHealth: 5},
	}
}

// Limits of a long endless game, which nobody outlasts.
const (
	maxBulletSpeed = 400
	maxHealth      = 400
	maxFireRate    = 800
)

// stagesPerBullet is how often fans and rings grow.
const stagesPerBullet = 3

// grade returns the enemy's strength at this point of the game.
func (g *game) grade() Grade {
	grade, rise, steps := g.tuning.Grades[g.Difficulty], g.tuning.PerStage, int32(min(g.Stage, 7))
	if g.Rules == Endless {
		rise, steps = g.tuning.PerRound, int32(g.Cleared)
	}
	grade.ExtraBullets += steps / stagesPerBullet
	grade.BulletSpeed = min(grade.BulletSpeed+steps*rise.BulletSpeed, maxBulletSpeed)
	grade.FireRate = min(grade.FireRate+steps*rise.FireRate, maxFireRate)
	grade.Damage += steps * rise.Damage
	grade.Health = min(grade.Health+steps*rise.Health, maxHealth)
	grade.BossHealth += steps * rise.BossHealth
	return grade
}
