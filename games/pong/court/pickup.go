package court

import (
	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

// Power is what a pickup gives to the side whose ball runs over it.
type Power uint8

// The powers.
const (
	Grow   Power = iota // longer bats
	Shrink              // shorter bats, for the other side
	Chill               // slower bats, for the other side
	Fire                // every return is a smash
	Weave               // returns snake from side to side
	Shield              // a wall across the goal, good for one ball
	Split               // one more ball
	PowerCount
)

// Harmful reports whether a power acts on the collector's opponents.
func (p Power) Harmful() bool { return p == Shrink || p == Chill }

// ShieldDepth is how far a shield stands into the court, in pixels.
const ShieldDepth = 6

const (
	pickupReach  = 16 * fixed.One // from a ball's centre: over twice a tick's travel, and generous
	pickupRoam   = 56             // the furthest from the net that one appears
	pickupMargin = 20             // the nearest to a rail
	splitSlope   = fixed.Half     // between a ball and its twin
)

var shields = [2]sweep.Box{
	{Min: fixed.Pt(-deep, Top-deep), Max: fixed.Pt(ShieldDepth, Bottom+deep)},
	{Min: fixed.Pt(Width-ShieldDepth, Top-deep), Max: fixed.Pt(Width+deep, Bottom+deep)},
}

// Pickup is the one that is on the court, or the wait for the next.
type Pickup struct {
	Present bool
	Power   Power
	At      fixed.Vec
	Timer   int16 // ticks until it appears, or goes
}

func (c *Court) stepPowers() {
	if !c.Rules.Pickups {
		return
	}
	for side := range c.Teams {
		for power, left := range c.Teams[side].Powers {
			c.Teams[side].Powers[power] = max(0, left-1)
		}
	}
	if c.Pickup.Timer--; c.Pickup.Timer > 0 {
		return
	}
	if c.Pickup.Present {
		c.clearPickup()
	} else {
		c.placePickup()
	}
}

// clearPickup keeps the last power, so that the next can differ.
func (c *Court) clearPickup() { c.Pickup.Present, c.Pickup.Timer = false, c.Tuning.PickupGap }

// placePickup tries one spot. If that is taken, the next tick tries another.
func (c *Court) placePickup() {
	at := fixed.Pt(MiddleX+c.Chance.Between(-pickupRoam, pickupRoam), c.Chance.Between(Top+pickupMargin, Bottom-pickupMargin))
	for _, o := range c.Obstacles() {
		if fixed.Abs(at.X-o.Centre.X) < o.Reach.X+pickupReach && (!o.Round || at.Within(o.Centre, o.Reach.X+pickupReach)) {
			return
		}
	}
	power := (c.Pickup.Power + Power(c.Chance.Between(1, int(PowerCount)-1))) % PowerCount
	c.Pickup = Pickup{Present: true, Power: power, At: at, Timer: c.Tuning.PickupLife}
	c.report(Event{Kind: Appeared, At: at})
}

// collect gives the pickup to the owner of a ball that touches it. A serve earns nothing.
func (c *Court) collect(b *Ball) {
	if !c.Pickup.Present || c.Rally == 0 || !b.At.Within(c.Pickup.At, pickupReach) {
		return
	}
	power, side := c.Pickup.Power, b.Owner
	c.report(Event{Kind: Collected, At: c.Pickup.At, Side: side, Power: power})
	c.clearPickup()
	if power.Harmful() {
		side = side.Other()
	}
	switch power {
	case Split:
		c.split(b)
	case Chill:
		c.Teams[side].Powers[power] = c.Tuning.ChillTicks
	default:
		c.Teams[side].Powers[power] = c.Tuning.PowerTicks
	}
}

// split sends a twin on a new course, and slower, so that one bat can reach both.
func (c *Court) split(b *Ball) {
	for i := range c.Balls {
		if twin := &c.Balls[i]; !twin.Live {
			*twin = *b
			twin.Smashed, twin.Pace = false, c.Tuning.ServePace
			twin.Velocity.Y = twin.Pace.Mul(splitSlope)
			if b.Velocity.Y > 0 {
				twin.Velocity.Y = -twin.Velocity.Y
			}
			return
		}
	}
}
