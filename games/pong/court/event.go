package court

import "scanline/engine/fixed"

// Event is something that players should hear, see or feel.
type Event struct {
	Kind EventKind
	At   fixed.Vec
	// Side is who scored, collected, or was shielded. Bat is the one that moved.
	Side  Side
	Bat   int
	Power Power
}

// EventKind says what happened.
type EventKind uint8

// The kinds of Event.
const (
	Readied EventKind = iota // the ball is waiting to be served
	Served
	Swung
	Returned
	Smashed
	Quickened // the rally has reached its next speed
	HitRail
	HitObstacle
	BrokeBrick
	Warped
	Shielded
	Appeared
	Collected
	PointWon
)

func (c *Court) report(event Event) {
	if c.count < len(c.events) {
		c.events[c.count] = event
		c.count++
	}
}
