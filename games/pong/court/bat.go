package court

import (
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/sweep"
)

// MaxBats is the number of bats in doubles: red and blue at the back, then red
// and blue at the net.
const MaxBats = 4

// BatWidth is a bat's thickness in pixels.
const BatWidth = 6

const (
	segments     = 8 // of a bat's face, each with its own angle of return
	shortestHalf = 4 * fixed.One
	flashTicks   = 2
	smashFreeze  = 4
	overtimeHits = 50 // until the bats are worn out
	// nudge is the most slope given to a flat return of a flat ball, so that no rally repeats itself.
	nudge = fixed.One / 10
)

// BatColumns holds the middle of each bat.
var BatColumns = [MaxBats]int{17, Width - 17, 87, Width - 87}

// SideOf returns the side that a bat plays for.
func SideOf(bat int) Side { return Side(bat % 2) }

func atNet(bat int) bool { return bat >= 2 }

// BatCount returns the number of bats in play.
func (m *Match) BatCount() int {
	if m.Rules.Doubles {
		return MaxBats
	}
	return 2
}

// Bat is one player's bat.
type Bat struct {
	Y, Speed fixed.Num
	Half     fixed.Num // of its length
	// Swing and Recovery count down the two parts of a smash that finds no ball.
	Swing, Recovery int8
	Flash           int8
	Pressing        bool
}

// Order is what a bat is told to do for one tick.
type Order struct {
	// Push is the share of top speed that is wanted, on the scale of a stick.
	Push  int8
	Smash bool
}

// OrderOf reads a pad whose keys or stick set a bat's speed. A or B smashes.
func OrderOf(pad input.Pad) Order {
	return Order{Push: int8((pad.Steer().Y * input.StickMax).Round()), Smash: pad.Held(input.A | input.B)}
}

// Orders has an Order for each bat.
type Orders [MaxBats]Order

// PushTowards returns the Push that takes a bat to a height and stops it there.
func (c *Court) PushTowards(bat int, y fixed.Num) int8 {
	gap := y - c.Bats[bat].Y
	if fixed.Abs(gap) < fixed.Half {
		return 0
	}
	share := fixed.Clamp(gap.Div(c.Tuning.BatSpeed), -fixed.One, fixed.One)
	return int8((share * input.StickMax).Round())
}

func (c *Court) moveBat(i int, order Order) {
	bat, side := &c.Bats[i], SideOf(i)
	c.swing(i, order.Smash)
	bat.Flash = max(0, bat.Flash-1)
	bat.Half = fixed.Approach(bat.Half, c.properHalf(i), fixed.Half)

	top := c.Tuning.BatSpeed.Mul(fixed.One - c.fatigue()*4/5)
	if bat.Recovery > 0 || c.Teams[side].Powers[Chill] > 0 {
		top /= 2
	}
	// A bat gathers speed, so that taps are fine, but stops dead.
	wanted := c.Tuning.BatSpeed * fixed.Num(order.Push) / input.StickMax
	reached := max(0, bat.Speed*fixed.Sign(wanted)) + c.Tuning.BatPickUp
	step := fixed.Sign(wanted) * min(fixed.Abs(wanted), reached, top)

	before := bat.Y
	bat.Y = fixed.Clamp(bat.Y+step, fixed.FromInt(Top)+bat.Half, fixed.FromInt(Bottom)-bat.Half)
	bat.Speed = bat.Y - before
}

func (c *Court) swing(i int, pressing bool) {
	bat := &c.Bats[i]
	switch {
	case bat.Swing > 0:
		if bat.Swing--; bat.Swing == 0 {
			bat.Recovery = c.Tuning.SmashRecovery
		}
	case bat.Recovery > 0:
		bat.Recovery--
	case pressing && !bat.Pressing:
		bat.Swing = c.Tuning.SmashWindow
		c.report(Event{Kind: Swung, At: c.batCentre(i), Bat: i})
	}
	bat.Pressing = pressing
}

// properHalf returns half the length that a bat should have by now.
func (c *Court) properHalf(bat int) fixed.Num {
	side := SideOf(bat)
	half := fixed.Ratio(int(c.Tuning.BatLength)*int(c.Rules.BatPercent[side]), 2*100)
	if atNet(bat) {
		half = half * 2 / 3
	}
	if c.Teams[side].Powers[Grow] > 0 {
		half = half * 3 / 2
	}
	if c.Teams[side].Powers[Shrink] > 0 {
		half = half * 2 / 3
	}
	return fixed.Lerp(half, shortestHalf, c.fatigue())
}

// fatigue rises from 0 to 1 through overtime. It makes bats short, slow and
// wild, so that even flawless players reach the end of a rally.
func (c *Court) fatigue() fixed.Num {
	return fixed.Clamp(fixed.Ratio(c.Rally-c.Tuning.Overtime, overtimeHits), 0, fixed.One)
}

func (m *Match) batCentre(i int) fixed.Vec {
	return fixed.Vec{X: fixed.FromInt(BatColumns[i]), Y: m.Bats[i].Y}
}

// BatBox returns the space that a bat fills.
func (m *Match) BatBox(i int) sweep.Box {
	reach := fixed.Vec{X: BatWidth / 2 * fixed.One, Y: m.Bats[i].Half}
	return sweep.Box{Min: m.batCentre(i).Sub(reach), Max: m.batCentre(i).Add(reach)}
}

// faces reports whether a ball is coming at a bat and is not yet behind it. To
// any other ball the bat is air, so it cannot hit one twice or block a partner.
func (m *Match) faces(i int, b *Ball) bool {
	forward := SideOf(i).Forward()
	return b.Velocity.X*forward < 0 && (b.At.X-m.batCentre(i).X)*forward >= -BatWidth/2*fixed.One
}

// touchBat finds a ball's contact with a bat, which may have moved onto it.
func (m *Match) touchBat(i int, path sweep.Path) sweep.Hit {
	box := m.BatBox(i)
	if path.From.Within(box.Nearest(path.From), path.Radius) {
		return sweep.Hit{Found: true}
	}
	return path.Box(box)
}

// strike returns a ball. Any touch does, on the face, a corner or an end.
func (c *Court) strike(b *Ball, i int) {
	bat, side := &c.Bats[i], SideOf(i)
	team := &c.Teams[side]
	gear := c.Gear()
	c.Rally++
	c.BestRally = max(c.BestRally, c.Rally)
	if c.Gear() > gear {
		c.report(Event{Kind: Quickened, At: b.At})
	}

	slope := c.slopeAt(b.At.Y-bat.Y, bat.Half)
	if slope == 0 && b.Velocity.Y == 0 {
		slope = c.Chance.Spread(nudge)
	}
	slope += c.Chance.Spread(c.fatigue() / 2)
	pace, kind := c.Tuning.Paces[c.Gear()], Returned
	b.Smashed = bat.Swing > 0 || team.Powers[Fire] > 0
	if b.Smashed {
		pace, kind = min(pace.Mul(c.Tuning.SmashBoost), c.Tuning.TopPace), Smashed
		slope = slope * 3 / 4
		bat.Swing, c.Freeze = 0, smashFreeze
		team.Smashes++
	}
	b.Owner, b.Adrift = side, 0
	b.Spin, b.Weaving = bat.Speed.Mul(c.Tuning.Spin), team.Powers[Weave] > 0
	b.launch(pace, slope)
	bat.Flash = flashTicks
	c.report(Event{Kind: kind, At: b.At, Side: side, Bat: i})
}

// SegmentLength shares out the stretch in which a ball's centre can meet a bat.
func SegmentLength(half fixed.Num) fixed.Num { return 2 * (half + ballRadius) / segments }

// slopeAt returns the slope of a return from some way below a bat's middle.
func (c *Court) slopeAt(offset, half fixed.Num) fixed.Num {
	segment := min(int(fixed.Abs(offset)/SegmentLength(half)), segments/2-1)
	return fixed.Sign(offset) * c.Tuning.Slopes[segment]
}

// Gear returns how many steps of speed this rally has climbed.
func (c *Court) Gear() int { return c.Tuning.Gear(c.Rally) }
