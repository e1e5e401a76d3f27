package rules

import "scanline/games/bricks/level"

const (
	maxLives      = 9
	chainPerStep  = 5 // bricks for each step of the multiplier
	maxMultiplier = 5

	clearPoints    = 2000
	flawlessPoints = 3000
	bossPoints     = 50_000
	enemyPoints    = 500
	maxScore       = 999_999_999
)

// The goals, as bits of State.Goals.
const (
	GoalChain = 1 << iota
	GoalBoss
	GoalHardCampaign
)

// GoalChainLength is the chain that meets GoalChain.
const GoalChainLength = 20

// CoinPoints is what each coin is worth.
var CoinPoints = [...]int32{
	level.Points200: 200, level.Points500: 500, level.Points1000: 1000,
	level.Points2000: 2000, level.Points5000: 5000, level.Points10000: 10_000,
}

// Multiplier is what the chain multiplies a brick's points by.
func (p *Player) Multiplier() int32 { return min(1+p.Chain/chainPerStep, maxMultiplier) }

// pay scales points by the difficulty, adds them to a score, and returns them.
func (g *Game) pay(seat uint8, points int32) int32 {
	player := &g.Players[seat]
	points = points * g.difficulty().PointsPercent / 100
	before := player.Score
	player.Score = min(before+points, maxScore)
	if player.Score/g.Tuning.LifePoints > before/g.Tuning.LifePoints {
		g.gainLife()
	}
	return points
}

func (g *Game) gainLife() {
	g.Board().Lives = min(g.Board().Lives+1, maxLives)
	g.jingle("life")
}

// payClearing pays everyone on the field for the level, and returns what each got.
func (g *Game) payClearing() (paid int32) {
	points := int32(clearPoints)
	if !g.Board().Flawed {
		points += flawlessPoints
	}
	if g.Board().Boss.Present() {
		points += bossPoints
	}
	for seat := range g.OnField() {
		paid = g.pay(uint8(seat), points)
	}
	return paid
}

// lengthenChain counts a broken brick, and returns the semitones by which its
// sound climbs a pentatonic scale.
func (g *Game) lengthenChain(seat uint8) (semitones int) {
	scale := [...]int{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24}
	player := &g.Players[seat]
	semitones = scale[min(int(player.Chain), len(scale)-1)]
	player.Chain++
	player.Longest = max(player.Longest, player.Chain)
	if g.Campaign && player.Chain >= GoalChainLength {
		g.Goals |= GoalChain
	}
	return semitones
}

func (g *Game) checkCampaignGoals() {
	if !g.Campaign || !g.Board().Boss.Present() || !g.Conquered() {
		return
	}
	g.Goals |= GoalBoss
	if g.FirstLevel == 1 && g.Difficulty == Hard {
		g.Goals |= GoalHardCampaign
	}
}
