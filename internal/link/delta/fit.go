package delta

import "math/bits"

const (
	// A code is reviewed once its tally has grown by a quarter, and by this much.
	fewestNewSymbols = 48
	// A tally above this is halved, so that codes follow the game.
	longestMemory = 12000
	// codeOverhead is the bytes that a packet adds to a code's lengths.
	codeOverhead = 7
)

// A tally counts how often the symbols of one table have been used lately.
type tally struct {
	counts       [runSymbols]int
	total, fresh int
}

func (t *tally) add(symbol int) {
	t.counts[symbol]++
	t.total++
	t.fresh++
}

// improve refits c to the tally, if that is worth the bytes it takes to send.
func (t *tally) improve(c *code, symbols int) bool {
	if t.fresh < max(fewestNewSymbols, t.total/4) {
		return false
	}
	var room codeLengths
	lengths := room[:symbols]
	fitLengths(lengths, t.counts[:symbols], t.total)
	saved, price := 0, 8*codeOverhead
	for symbol, length := range lengths {
		saved += t.counts[symbol] * (int(c.lengths[symbol]) - int(length))
		if length < maxBits {
			price += 2 * lengthBits // its own, and about as much for the gaps
		}
	}
	t.age()
	if saved < price {
		return false
	}
	c.assign(lengths)
	return true
}

func (t *tally) age() {
	t.fresh = 0
	for t.total > longestMemory {
		t.total = 0
		for symbol := range t.counts {
			t.counts[symbol] /= 2
			t.total += t.counts[symbol]
		}
	}
}

// fitLengths gives each symbol its ideal length rounded up, then spends the
// code space left over where it saves most. That is about as good as Huffman's
// method, and needs no tree and no second pass to limit the lengths.
func fitLengths(lengths []uint8, counts []int, total int) {
	var room [runSymbols]uint16
	used := room[:0]
	shared := int64(codeSpace - len(lengths)) // after the longest word for everyone
	free := codeSpace
	for symbol, count := range counts {
		share := 1 + shared*int64(count)/int64(total)
		lengths[symbol] = uint8(maxBits + 1 - bits.Len64(uint64(share)))
		free -= codeSpace >> lengths[symbol]
		if count > 0 {
			used = append(used, uint16(symbol))
		}
	}
	for {
		best, bestWorth := uint16(0), int64(0)
		for _, symbol := range used {
			worth := int64(counts[symbol]) << lengths[symbol]
			if worth > bestWorth && codeSpace>>lengths[symbol] <= free {
				best, bestWorth = symbol, worth
			}
		}
		if bestWorth == 0 {
			return
		}
		free -= codeSpace >> lengths[best]
		lengths[best]--
	}
}
