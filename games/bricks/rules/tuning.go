package rules

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/games/bricks/level"
)

const second = engine.TicksPerSecond

// The difficulties.
const (
	Easy = iota
	Normal
	Hard
)

// Tuning holds the numbers that set the feel. A replay carries its own copy.
type Tuning struct {
	Difficulties [Hard + 1]Difficulty

	RampTicks   int32     // for the ball to go from its slowest to its fastest
	PaddleSpeed fixed.Num // pixels a tick, as are all speeds
	PaddleRamp  int32     // ticks for a key to reach that speed
	FallSpeed   fixed.Num

	// Durations is how long each timed drop lasts.
	Durations [level.DropKinds]int32

	SkipPercent int32 // cleared, at which the exit opens
	GiftStall   int32 // ticks without progress before each helpful drop
	ExitStall   int32 // and before the exit opens regardless
	LifePoints  int32 // earn an extra life
}

// Difficulty is what differs between easy, normal and hard.
type Difficulty struct {
	Lives            int32
	PaddleWidth      int32
	Slowest, Fastest fixed.Num
	PointsPercent    int32
	EffectsPercent   int32 // of each timed drop's duration
	Harmless         bool  // withholds the harmful drops
	BossHealth       int32
}

func perSecond(pixels int) fixed.Num { return fixed.Ratio(pixels, second) }

// NewTuning returns the numbers of this release.
func NewTuning() *Tuning {
	return &Tuning{
		Difficulties: [...]Difficulty{
			Easy: {
				Lives: 6, PaddleWidth: 52, Slowest: perSecond(110), Fastest: perSecond(170),
				PointsPercent: 50, EffectsPercent: 200, Harmless: true, BossHealth: 24,
			},
			Normal: {
				Lives: 4, PaddleWidth: 42, Slowest: perSecond(135), Fastest: perSecond(220),
				PointsPercent: 100, EffectsPercent: 100, BossHealth: 36,
			},
			Hard: {
				Lives: 3, PaddleWidth: 40, Slowest: perSecond(150), Fastest: perSecond(240),
				PointsPercent: 130, EffectsPercent: 100, BossHealth: 48,
			},
		},
		RampTicks:   75 * second,
		PaddleSpeed: perSecond(330),
		PaddleRamp:  5,
		FallSpeed:   perSecond(60),
		Durations: [level.DropKinds]int32{
			level.GoldRush: 20 * second, level.Sticky: 20 * second, level.Gun: 5 * second,
			level.Slow: 20 * second, level.Energy: 5 * second, level.Explosive: 10 * second,
			level.Floor: 10 * second, level.Magnet: 20 * second, level.Frozen: 1 * second,
			level.Ghost: 20 * second, level.Fast: 20 * second, level.Weak: 10 * second,
			level.Wild: 10 * second, level.Darkness: 20 * second, level.BadMagnet: 20 * second,
		},
		SkipPercent: 80,
		GiftStall:   8 * second,
		ExitStall:   30 * second,
		LifePoints:  100_000,
	}
}
