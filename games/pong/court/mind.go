package court

import (
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/random"
)

// Style is a computer player's skill and habits.
type Style struct {
	Reaction int16 // ticks
	// Slop is the most pixels by which it misjudges a slow, straight ball.
	Slop int16
	Aim  Aim
	// Daring is how many segments from the middle of its bat it will play a ball.
	Daring                    int16
	SpinPercent, SmashPercent int16
	// BlindToRails fails to foresee a rebound, and Lingers to go back to the middle.
	BlindToRails, Lingers bool
}

// BotStyle is an all-rounder whose eye is only as good as its reaction time.
func BotStyle(reaction int) Style {
	return Style{Reaction: int16(reaction), Slop: int16(3 + reaction*4/3), Aim: AimAway, Daring: 2, SpinPercent: 20, SmashPercent: 40}
}

// Aim is a way of choosing a return.
type Aim uint8

// The aims.
const (
	AimFlat Aim = iota
	AimAnywhere
	AimAtRail
	AimAway // from the opposing bat
)

// Mind plays a bat as a person would, through a pad. It takes a look, acts on
// it one reaction time later, and then looks again. It sees where the ball is
// heading but not its spin, nor what the arena will do to it.
type Mind struct {
	Chance random.Source
	// Watching names the ball and the leg of its flight, or is zero with none.
	Watching int16
	Whim     Whim
	Wait     int16
	// Seen is the latest look, and Plan the one that it is acting on.
	Seen, Plan Plan
}

// Whim is the luck of one shot. It is drawn once, so that each look corrects
// the last in the same direction and the bat never dithers.
type Whim struct {
	Error   fixed.Num // -1 to 1, of the most that it could be out by
	Segment int16
	Sweep   int16 // -1 or 1 to be moving up or down at the hit
	Smash   bool
	Timing  int16 // ticks by which it swings early
}

// Plan is where a bat should be, and what it should do when the ball arrives.
type Plan struct {
	Y       fixed.Num
	Arrival int32 // on the match's clock; zero with no ball coming
	Sweep   int16
	Smash   bool
}

// NewMind returns a mind that waits in the middle.
func NewMind(seed uint64) Mind {
	home := Plan{Y: fixed.FromInt(MiddleY)}
	return Mind{Chance: random.New(seed), Seen: home, Plan: home}
}

const (
	runUpTicks = 7
	runUp      = 14 * fixed.One // what a bat covers in that time from rest

	// A bat at the net leaves balls further than this from the middle row to its partner.
	poachingReach = 36 * fixed.One
)

// Play returns the pad for a bat's next tick, steering by the stick's speed.
func (m *Mind) Play(c *Court, bat int, style *Style) input.Pad {
	m.think(c, bat, style)
	pad, due := input.Pad{Y: c.PushTowards(bat, m.Target(c))}, int(m.Plan.Arrival-c.Clock)
	if m.Plan.Smash && due >= 0 && due <= int(c.Tuning.SmashWindow)/2+int(m.Whim.Timing) {
		pad.Buttons = input.A
	}
	return pad
}

// Target returns where the bat is wanted now. For spin, that is first short of
// the ball and then beyond it.
func (m *Mind) Target(c *Court) fixed.Num {
	sweep := runUp * fixed.Num(m.Plan.Sweep)
	if m.Plan.Arrival-c.Clock > runUpTicks {
		return m.Plan.Y - sweep
	}
	return m.Plan.Y + sweep
}

func (m *Mind) think(c *Court, bat int, style *Style) {
	ball, watching := c.threat(bat)
	m.Wait--
	if watching != m.Watching {
		m.Watching, m.Whim = watching, m.fancy(style)
		m.Seen, m.Wait = m.look(c, bat, ball, style), style.Reaction
	}
	if m.Wait <= 0 {
		m.Plan, m.Seen, m.Wait = m.Seen, m.look(c, bat, ball, style), style.Reaction
	}
}

func (m *Mind) fancy(style *Style) Whim {
	chance, daring, unsteady := &m.Chance, int(style.Daring), int(style.Reaction)/2
	whim := Whim{
		// Two draws make small errors commoner than large ones.
		Error:   chance.Spread(fixed.Half) + chance.Spread(fixed.Half),
		Segment: int16(chance.Between(-daring, daring)),
		Smash:   chance.Chance(int(style.SmashPercent)),
		Timing:  int16(chance.Between(-unsteady, unsteady)),
	}
	if chance.Chance(int(style.SpinPercent)) {
		whim.Sweep = int16(2*chance.Below(2) - 1)
	}
	return whim
}

func (m *Mind) look(c *Court, bat int, ball *Ball, style *Style) Plan {
	if ball == nil {
		return Plan{Y: c.restingPlace(bat, style)}
	}
	ticks := c.ticksToBat(bat, ball)
	straight := ball.At.Y + ball.Velocity.Y.Mul(ticks)
	y, rebounds := folded(straight)
	if style.BlindToRails {
		y = fixed.Clamp(straight, highestBall, lowestBall)
	}

	if atNet(bat) && fixed.Abs(y-fixed.FromInt(MiddleY)) > poachingReach {
		return Plan{Y: c.restingPlace(bat, style)}
	}

	// Errors grow with the ball's speed, the time it has yet to fly, and each rebound.
	slop := fixed.FromInt(style.Slop).Mul(ball.Velocity.Len().Div(c.Tuning.Paces[0]))
	slop = slop * fixed.Num(40+min(ticks.Round(), 60)) / 80 * fixed.Num(2+min(rebounds, 3)) / 2
	plan := Plan{Arrival: c.Clock + int32(ticks.Floor()) + 1, Sweep: m.Whim.Sweep, Smash: m.Whim.Smash}
	if c.Phase == Serving {
		plan.Arrival += int32(c.Timer)
	}
	plan.Y = y + slop.Mul(m.Whim.Error) - segmentOffset(m.segment(c, bat, ball, y, style), c.Bats[bat].Half)
	if half := c.Bats[bat].Half; fixed.Abs(plan.Y-fixed.FromInt(MiddleY))+half+runUp > fixed.FromInt(Bottom-MiddleY) {
		plan.Sweep = 0 // there is no room for a run-up
	}
	return plan
}

// segment chooses the part of the bat to play a ball with: zero is the middle,
// and more sends the ball downwards.
func (m *Mind) segment(c *Court, bat int, ball *Ball, y fixed.Num, style *Style) int {
	daring := int(style.Daring)
	switch style.Aim {
	case AimAnywhere:
		return int(m.Whim.Segment)
	case AimAtRail:
		return daring * int(fixed.Sign(y-fixed.FromInt(MiddleY)))
	case AimAway:
		// It makes up its mind before the ball crosses the net.
		if (ball.At.X-MiddleX*fixed.One)*SideOf(bat).Forward() >= 0 {
			m.Whim.Segment = int16(c.furthestReturn(bat, y, daring))
		}
		return int(m.Whim.Segment)
	}
	return 0
}
