package solver

import (
	"math"

	"scanline/games/golf/physics"
)

// GiveUp is the count of strokes at which a round of a hole is abandoned.
const GiveUp = 12

// Solve runs a whole search at once.
func Solve(w physics.World, lie physics.Ball, effort Effort) Plan {
	search := Start(w, lie, effort)
	search.Think(w, math.MaxInt32)
	return search.Best()
}

// Proof is how many strokes a hole took with each of the Slips on every stroke.
type Proof [len(Slips)]int

// Prove plays a hole once for each slip, and stops each round at limit strokes.
func Prove(w physics.World, effort Effort, limit int) (proof Proof) {
	tee := physics.Ball{At: w.Tee}
	opening := Solve(w, tee, effort)
	for i, slip := range Slips {
		proof[i] = playOut(w, tee, opening, slip, effort, limit)
	}
	return proof
}

func playOut(w physics.World, lie physics.Ball, plan Plan, slip Slip, effort Effort, limit int) int {
	for strokes := 1; strokes < limit; strokes++ {
		switch ball := plan.With(slip).Try(w, lie); ball.Motion {
		case physics.Holed:
			return strokes
		case physics.Resting:
			lie = ball
			plan = Solve(w, lie, effort)
		default: // the same slip on the same plan would be lost again
			return limit
		}
	}
	return limit
}

// Perfect is the score with no slips, which is the bot's.
func (p Proof) Perfect() int { return p[0] }

// Worst is the lowest par that the proof supports.
func (p Proof) Worst() (strokes int) {
	for _, taken := range p {
		strokes = max(strokes, taken)
	}
	return strokes
}
