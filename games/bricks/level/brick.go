package level

// Brick is what fills a cell.
type Brick uint8

// The bricks, in the order of BrickSymbols. Stored games hold these numbers.
const (
	Empty Brick = iota
	Red         // the eight colours break at one hit
	Orange
	Yellow
	Green
	Cyan
	Blue
	Violet
	Pink
	Armour1 // armour steps down at each hit
	Armour2
	Armour3
	Hidden   // its first hit reveals Armour3
	Healing1 // as armour, but steps up again when left alone
	Healing2
	Healing3
	Bomb    // breaks its neighbours
	Seed    // fills its empty neighbours
	Wall    // breaks only under an energy ball
	Chaos   // a Wall that rebounds at random
	Bedrock // never breaks

	BrickKinds
)

// BrickSymbols spells each Brick in a file.
const BrickSymbols = ".defghijkabcvxyz*!#@E"

// Breakable reports whether the brick has to go before the level is cleared.
func (b Brick) Breakable() bool { return b != Empty && b < Wall }

// Heals reports whether the brick regains strength.
func (b Brick) Heals() bool { return b >= Healing1 && b <= Healing3 }

// Weakened returns what one hit leaves of a breakable brick.
func (b Brick) Weakened() Brick {
	switch b {
	case Armour2, Armour3, Hidden, Healing2, Healing3:
		return b - 1
	}
	return Empty
}

// Points is what breaking a brick that began as this kind is worth.
func (b Brick) Points() int32 {
	switch b {
	case Empty, Bedrock:
		return 0
	case Armour2, Healing1, Bomb, Seed:
		return 200
	case Armour3:
		return 300
	case Hidden, Healing2:
		return 400
	case Healing3:
		return 600
	case Wall, Chaos:
		return 1000
	}
	return 100
}
