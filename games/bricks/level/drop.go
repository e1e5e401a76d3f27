package level

// Drop is what falls from a broken brick.
type Drop uint8

// The drops, in the order of DropSymbols. Stored games hold these numbers.
const (
	NoDrop Drop = iota
	Points200
	Points500
	Points1000
	Points2000
	Points5000
	Points10000
	GoldRush
	Longer
	Sticky
	Gun
	ExtraBall
	Slow
	Energy
	Explosive
	ExtraLife
	Floor
	Magnet
	MoreTime
	Joker
	Mystery
	Shorter // this and the rest are harmful
	Frozen
	Ghost
	Fast
	Weak
	Wild
	Darkness
	BadMagnet
	Cancel

	DropKinds
)

// DropSymbols spells each Drop in a file.
const DropSymbols = ".012345g+spb<m*lw}&j?-f~>Wcd{!"

// Harmful reports whether a player would rather miss the drop.
func (d Drop) Harmful() bool { return d >= Shorter }

// Coin reports whether the drop is only worth points.
func (d Drop) Coin() bool { return d >= Points200 && d <= Points10000 }

// Helpful reports whether the drop is sure to do good. The joker and the
// mystery are neither helpful nor harmful.
func (d Drop) Helpful() bool { return d != NoDrop && d < Joker }
