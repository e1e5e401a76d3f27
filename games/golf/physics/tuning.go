package physics

import "scanline/engine/fixed"

// Tuning is how the ball behaves. Speeds are pixels a tick; frictions and pulls
// are the change of speed in a tick.
type Tuning struct {
	SoftestStrike, HardestStrike fixed.Num

	GrassFriction, SandFriction, IceFriction fixed.Num
	SlopePull, BoosterPull                   fixed.Num

	WallBounce fixed.Num // share of the speed into a wall that comes back
	BumperKick fixed.Num // least speed away from a bumper
	TubeKick   fixed.Num // least speed out of a tube

	DropSpeed fixed.Num // the fastest ball that drops, at the middle of the cup
	LipPull   fixed.Num // towards the middle, on a ball that is too fast
}

// Standard is the tuning that the built-in pars are proven for.
func Standard() Tuning {
	const thousandth = fixed.One / 1000
	return Tuning{
		SoftestStrike: 450 * thousandth, HardestStrike: 5600 * thousandth,
		GrassFriction: 30 * thousandth, SandFriction: 140 * thousandth, IceFriction: 10 * thousandth,
		SlopePull: 52 * thousandth, BoosterPull: 260 * thousandth,
		WallBounce: 800 * thousandth, BumperKick: 3000 * thousandth, TubeKick: 1500 * thousandth,
		DropSpeed: 2000 * thousandth, LipPull: 170 * thousandth,
	}
}
