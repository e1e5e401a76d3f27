package delta

import "math/bits"

// maxBits is the longest code word. A word of n bits takes up codeSpace>>n.
const (
	maxBits   = 15
	codeSpace = 1 << maxBits
)

// codeLengths gives the bits in each symbol's word, which is all it takes to
// define a canonical prefix code. Every symbol has a word.
type codeLengths [runSymbols]uint8

// flatLengths is the code that both ends start with.
func flatLengths(symbols int) (lengths codeLengths) {
	for symbol := range symbols {
		lengths[symbol] = uint8(bits.Len(uint(symbols - 1)))
	}
	return lengths
}

// A code is a canonical prefix code: words count up in order of length, then
// of symbol.
type code struct {
	lengths codeLengths
	words   [runSymbols]uint16
	sorted  [runSymbols]uint16 // symbols in the order of their words
	counts  [maxBits + 1]int   // words of each length
}

func flatCodes() (codes [tables]code) {
	for t, symbols := range alphabets {
		lengths := flatLengths(symbols)
		codes[t].assign(lengths[:symbols])
	}
	return codes
}

func (c *code) assign(lengths []uint8) {
	*c = code{}
	copy(c.lengths[:], lengths)
	for _, length := range lengths {
		c.counts[length]++
	}
	var nextWord, nextRank [maxBits + 1]int
	for length := 1; length < maxBits; length++ {
		nextWord[length+1] = (nextWord[length] + c.counts[length]) << 1
		nextRank[length+1] = nextRank[length] + c.counts[length]
	}
	for symbol, length := range lengths {
		c.words[symbol] = uint16(nextWord[length])
		c.sorted[nextRank[length]] = uint16(symbol)
		nextWord[length]++
		nextRank[length]++
	}
}

// read returns the next symbol. Bits that are no word fail the reader.
func (c *code) read(r *bitReader) int {
	place, rank := 0, 0 // place counts from the first word of this length
	for _, count := range c.counts[1:] {
		place = place<<1 | r.bit()
		if place < count {
			return int(c.sorted[rank+place])
		}
		place -= count
		rank += count
	}
	r.failed = true
	return 0
}

// Lengths are sent as four bits each. Most symbols are unused and so have the
// longest word: a zero, then n, stands for n+1 of those.
const (
	lengthBits = 4
	longestGap = 1 << lengthBits
)

func writeLengths(w *bitWriter, lengths []uint8) {
	for len(lengths) > 0 {
		gap := 0
		for gap < min(len(lengths), longestGap) && lengths[gap] == maxBits {
			gap++
		}
		if gap < 2 {
			w.write(int(lengths[0]), lengthBits)
			lengths = lengths[1:]
			continue
		}
		w.write(0, lengthBits)
		w.write(gap-1, lengthBits)
		lengths = lengths[gap:]
	}
}

// readLengths fills lengths and reports whether they make a prefix code.
func readLengths(r *bitReader, lengths []uint8) bool {
	used := 0
	for len(lengths) > 0 {
		length, repeat := r.read(lengthBits), 1
		if length == 0 {
			length, repeat = maxBits, r.read(lengthBits)+1
		}
		if repeat > len(lengths) {
			return false
		}
		for i := range repeat {
			lengths[i] = uint8(length)
		}
		used += repeat * (codeSpace >> length)
		lengths = lengths[repeat:]
	}
	return !r.failed && used <= codeSpace
}
