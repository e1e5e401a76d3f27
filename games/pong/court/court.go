// Package court plays out one match of arcade Pong: bats, balls, arenas, pickups,
// the score and the computer's judgement. It neither draws nor makes a sound.
package court

import (
	"scanline/engine/fixed"
	"scanline/engine/random"
)

// The court, in pixels of the screen. The scoreboard is above it.
const (
	Width   = 320
	Top     = 42
	Bottom  = 234
	MiddleX = Width / 2
	MiddleY = (Top + Bottom) / 2
)

// Side is a team.
type Side uint8

// Red defends the left, and Blue the right.
const (
	Red Side = iota
	Blue
)

// Other returns the opposing side.
func (s Side) Other() Side { return 1 - s }

// Forward returns the sign of x in which a side attacks.
func (s Side) Forward() fixed.Num { return 1 - 2*fixed.Num(s) }

// Rules are what the players agreed before a match.
type Rules struct {
	Points   int16
	WinByTwo bool
	Doubles  bool
	// BatPercent is each side's handicap: its bats' share of the usual length.
	BatPercent [2]int16

	Pickups bool
	Arena   Arena
	// Tour moves to another arena every few points.
	Tour bool
}

// Phase is where a match stands.
type Phase uint8

// The phases. Serving and Scored last until Match.Timer runs out.
const (
	Serving Phase = iota
	Playing
	Scored
	Finished
)

// Match is all that changes in a match.
type Match struct {
	Rules  Rules
	Chance random.Source
	Phase  Phase
	Timer  int16
	// Clock stands still for the Freeze ticks that give a smash its weight.
	Clock  int32
	Freeze int8

	Teams [2]Team
	Bats  [MaxBats]Bat
	Balls [MaxBalls]Ball

	Scorer           Side // of the last point, and so the winner at the end
	Rally, BestRally int16

	Arena  Arena
	Broken uint16 // a bit for each of the arena's obstacles
	Pickup Pickup
}

// Team is what a side has earned.
type Team struct {
	Score, Smashes int16
	// Powers holds the ticks left of each power that is acting on this side.
	Powers [PowerCount]int16
}

// Court advances a Match by the numbers of a Tuning.
type Court struct {
	*Match
	Tuning *Tuning

	events [16]Event
	count  int
}

// Begin starts a new match.
func (c *Court) Begin(rules Rules, seed uint64) {
	*c.Match = Match{Rules: rules, Chance: random.New(seed), Arena: rules.Arena, Scorer: Blue}
	for i := range c.Bats {
		c.Bats[i] = Bat{Y: fixed.FromInt(MiddleY), Half: c.properHalf(i)}
	}
	c.Pickup.Timer = c.Tuning.PickupGap / 2
	c.prepareServe()
}

// Step plays one tick, and returns what happened in it, valid until the next.
func (c *Court) Step(orders Orders) []Event {
	c.count = 0
	if c.Freeze > 0 {
		c.Freeze--
		return nil
	}
	c.Clock++
	for i := range c.BatCount() {
		c.moveBat(i, orders[i])
	}
	switch c.Phase {
	case Serving:
		if c.Timer--; c.Timer <= 0 {
			c.Phase = Playing
			c.report(Event{Kind: Served, At: c.Balls[0].At})
		}
	case Playing:
		c.stepPowers()
		for i := range c.Balls {
			if c.Balls[i].Live {
				c.fly(&c.Balls[i])
			}
		}
	case Scored:
		if c.Timer--; c.Timer <= 0 {
			c.prepareServe()
		}
	}
	return c.events[:c.count]
}
