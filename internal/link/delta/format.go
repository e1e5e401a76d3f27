// Package delta is the adapter link's lossless picture coding.
//
// A picture is a list of runs in raster order. Each run copies from somewhere
// in the previous picture or earlier in this one, or names its colours. Runs
// are written in prefix codes that the encoder fits to the game as it plays.
// The encoder does the searching, so that a decoder is little more than a
// table look-up and a copy. docs/adapter-link.md is the specification.
package delta

// Limits of the format.
const (
	Colours = 64   // a pixel is an index below this
	MaxSide = 512  // pixels
	MaxPart = 1024 // bytes in one part of a coded picture
)

// A source says where a run's pixels come from.
type source int

const (
	fromSame     source = iota // the same place in the previous picture
	fromAbove                  // the row above, in this picture
	fromFill                   // one colour, which follows
	fromLiterals               // a colour for each pixel, which follow
	fromPrevious               // a new vector into the previous picture
	fromCurrent                // a new vector into this picture
	fromRecent                 // the latest vector; older ones count up from here

	recentVectors = 10
	sources       = int(fromRecent) + recentVectors
)

// A run's length is given by one of these classes.
const (
	lengthClasses = 20 // lengthScale
	edgeClass     = 20 // the first of edgeScale
	restClass     = 23 // to the end of the picture
	classes       = 24
)

// A run symbol is source*classes + class, or endOfPart.
const (
	endOfPart  = sources * classes
	runSymbols = endOfPart + 1
)

// A table is one of the prefix codes. What tends to follow a run depends on
// that run, so there are three for run symbols.
type table uint8

const (
	afterLong table = iota
	afterShort
	afterColours
	colourTable
	dxTable
	dyTable
	tables
)

var alphabets = [tables]int{runSymbols, runSymbols, runSymbols, Colours, len(stepScale), len(stepScale)}

// A scale splits the numbers from 0 up into classes. A number is written as
// its class, then its place in that class in so many plain bits.
type scale []struct{ first, bits int }

var (
	// lengthScale is for a run's length less one.
	lengthScale = newScale(0, 0, 0, 0, 1, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 18)
	// edgeScale is for how far a run ends from the edge above, folded.
	edgeScale = newScale(0, 1, 3)
	// stepScale is for one axis of a vector, folded.
	stepScale = newScale(0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 4, 5, 6, 7, 8, 9)
)

func newScale(bits ...int) scale {
	s := make(scale, len(bits))
	first := 0
	for class, n := range bits {
		s[class].first, s[class].bits = first, n
		first += 1 << n
	}
	return s
}

// class returns the class that holds n, or len(s) if n is too large.
func (s scale) class(n int) int {
	for class, c := range s {
		if n < c.first+1<<c.bits {
			return class
		}
	}
	return len(s)
}

// fold numbers 0, -1, 1, -2, 2... as 0, 1, 2, 3, 4...
func fold(n int) int {
	if n < 0 {
		return -2*n - 1
	}
	return 2 * n
}

func unfold(n int) int { return n>>1 ^ -(n & 1) }
