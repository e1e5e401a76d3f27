package court

import "scanline/engine/fixed"

// Tuning holds the numbers that set the feel. Speeds are in pixels a tick, and
// times in ticks. A ball's pace is its speed across the court, whatever its angle.
type Tuning struct {
	BatLength           int16
	BatSpeed, BatPickUp fixed.Num // the top speed, and how much of it a tick adds

	ServeDelay, PointDelay int16
	ServePace              fixed.Num
	// Paces[n+1] begins with hit number Gears[n] of a rally.
	Paces [4]fixed.Num
	Gears [3]int16
	// Slopes are those of a return from the middle of a bat out to its end.
	Slopes [segments / 2]fixed.Num
	// Spin is the ball's swerve, in speed a tick, for each unit of the bat's speed.
	Spin fixed.Num
	// From hit number Overtime the bats tire.
	Overtime int16

	// A swing smashes a ball that arrives within SmashWindow. A miss slows the
	// bat, and forbids another swing, for SmashRecovery.
	SmashWindow, SmashRecovery int8
	SmashBoost, TopPace        fixed.Num

	PickupGap, PickupLife  int16
	PowerTicks, ChillTicks int16

	Opponents [OpponentCount]Style
}

// Gear returns how many steps of speed a rally of so many hits has climbed.
func (t *Tuning) Gear(hits int16) (gear int) {
	for _, hit := range t.Gears {
		if hits >= hit {
			gear++
		}
	}
	return gear
}

// OpponentCount is the number of rungs on the ladder.
const OpponentCount = 6

// NewTuning returns the numbers that the game ships with.
func NewTuning() *Tuning {
	hundredths := func(n int) fixed.Num { return fixed.Ratio(n, 100) }
	return &Tuning{
		// A tap of two ticks moves a bat 1.5 pixels; a held key crosses the court in 0.6 s.
		BatLength: 34, BatSpeed: 5 * fixed.One, BatPickUp: fixed.Half,

		ServeDelay: 60, PointDelay: 40, ServePace: hundredths(220),
		Paces:    [4]fixed.Num{hundredths(325), hundredths(425), hundredths(525), hundredths(625)},
		Gears:    [3]int16{4, 12, 24},
		Slopes:   [4]fixed.Num{0, hundredths(28), hundredths(58), hundredths(90)},
		Spin:     fixed.Ratio(6, 1000),
		Overtime: 30,

		// At TopPace a ball takes 0.6 s from bat to bat.
		SmashWindow: 8, SmashRecovery: 24, SmashBoost: hundredths(150), TopPace: hundredths(755),

		PickupGap: 200, PickupLife: 600, PowerTicks: 600, ChillTicks: 300,

		Opponents: [OpponentCount]Style{
			{Reaction: 21, Slop: 40, Aim: AimFlat, BlindToRails: true},
			{Reaction: 19, Slop: 36, Aim: AimAnywhere, Daring: 2, Lingers: true},
			{Reaction: 16, Slop: 21, Aim: AimAtRail, Daring: 2},
			{Reaction: 14, Slop: 25, Aim: AimAnywhere, Daring: 2, SpinPercent: 80},
			{Reaction: 12, Slop: 26, Aim: AimAway, Daring: 2, SmashPercent: 60},
			{Reaction: 8, Slop: 15, Aim: AimAway, Daring: 3, SpinPercent: 30, SmashPercent: 70},
		},
	}
}
