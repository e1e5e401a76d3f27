package delta

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// What each kind of run is expected to cost, in bits. These only steer the
// search, and were tuned on bot play.
const (
	sameCost    = 4
	aboveCost   = 5
	fillCost    = 9
	recentCost  = 6
	nearCost    = 14
	farCost     = 22
	literalCost = 4 // per pixel
	resumeCost  = 2 // for breaking a run of literals

	searchBelow     = 32
	pixelsPerSearch = 128
)

const (
	reach    = 8 // pixels each way that the motion search covers
	hashBits = 13
)

// A finder chooses each run's source.
type finder struct {
	width, size int
	// pixels holds the previous picture and then the current one, with margins
	// so that a word can be read at any place that is tried.
	pixels            []uint8
	previous, current int // where each starts
	loaded            int // pictures, up to two
	seen              [1 << hashBits]int32
	searches          int
}

func newFinder(width, height int) finder {
	size, margin := width*height, (reach+1)*width+4*reach
	return finder{
		width: width, size: size,
		pixels:   make([]uint8, 2*size+3*margin),
		previous: margin,
		current:  size + 2*margin,
	}
}

func (f *finder) forget() {
	f.loaded = 0
	clear(f.seen[:])
}

// load makes a picture current, and reports whether it is a new one.
func (f *finder) load(picture []uint8) bool {
	if f.loaded > 0 && bytes.Equal(picture, f.pixels[f.current:][:f.size]) {
		return false
	}
	f.previous, f.current = f.current, f.previous
	copy(f.pixels[f.current:][:f.size], picture)
	f.loaded = min(f.loaded+1, 2)
	f.searches = 0
	return true
}

// A choice is the best run so far at one place.
type choice struct {
	run
	at, score int
}

func worth(length int) int {
	if length <= 4 {
		return literalCost * length
	}
	return literalCost*4 + 6*(bits.Len(uint(length*length))-5)/2
}

// best returns the run to use at a place, or one of no length for a literal.
func (f *finder) best(h *history, at int, inLiterals bool) run {
	c := choice{at: at, score: -1}
	if inLiterals {
		c.score += resumeCost
	}
	f.try(&c, fromSame, h.vector(fromSame), sameCost)
	f.try(&c, fromAbove, h.vector(fromAbove), aboveCost)
	for i, v := range h.recent {
		f.try(&c, fromRecent+source(i), v, recentCost+i/3)
	}
	here := f.current + at
	fill := 1 + matchLength(f.pixels[here+1:][:f.size-at-1], f.pixels[here:])
	if score := worth(fill) - fillCost; score > c.score {
		c.run, c.score = run{from: fromFill, length: fill}, score
	}
	if c.length < searchBelow {
		f.tryRemembered(&c)
		if f.loaded > 1 && f.searches < 256+at/pixelsPerSearch {
			f.searches++
			f.tryNearby(&c)
		}
	}
	return c.run
}

func (f *finder) try(c *choice, from source, v vector, cost int) {
	start, limit := c.at+v.offset, f.size-c.at
	if start < 0 {
		return
	}
	base := f.current
	if v.previous {
		if f.loaded < 2 {
			return
		}
		base, limit = f.previous, min(limit, f.size-start)
	}
	here, there := f.current+c.at, base+start
	if limit <= c.length || f.pixels[here+c.length] != f.pixels[there+c.length] {
		return
	}
	length := matchLength(f.pixels[here:][:limit], f.pixels[there:])
	if score := worth(length) - cost; length > c.length && (score > c.score || score == c.score && c.length > 0) {
		c.run, c.score = run{from, v, length}, score
	}
}

// tryRemembered tries the last place that began with the same pixels.
func (f *finder) tryRemembered(c *choice) {
	word := binary.LittleEndian.Uint64(f.pixels[f.current+c.at:])
	slot := &f.seen[word*0x9E3779B97F4A7C15>>(64-hashBits)]
	offset := int(*slot) - c.at
	*slot = int32(c.at)
	if offset < 0 {
		f.try(c, fromCurrent, vector{offset: offset}, farCost)
	}
	f.try(c, fromPrevious, vector{offset, true}, farCost)
}

// tryNearby tries every small motion, eight at a time.
func (f *finder) tryNearby(c *choice) {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	last := c.length + 3
	if c.at+last >= f.size {
		return
	}
	here := f.pixels[f.current+c.at:]
	a, b, d, e := ones*uint64(here[0]), ones*uint64(here[1]), ones*uint64(here[last/2+1]), ones*uint64(here[last])
	for i := range 2*reach + 1 {
		for dx := -reach; dx < reach; dx += 8 {
			offset := unfold(i)*f.width + dx
			there := f.pixels[f.previous+c.at+offset:]
			differ := binary.LittleEndian.Uint64(there) ^ a
			differ |= binary.LittleEndian.Uint64(there[1:]) ^ b
			differ |= binary.LittleEndian.Uint64(there[last/2+1:]) ^ d
			differ |= binary.LittleEndian.Uint64(there[last:]) ^ e
			for hits := (highs - differ) & highs; hits != 0; hits &= hits - 1 {
				f.try(c, fromPrevious, vector{offset + bits.TrailingZeros64(hits)/8, true}, nearCost)
			}
		}
	}
}

// matchLength counts the bytes at the start of a that b, no shorter, shares.
func matchLength(a, b []uint8) int {
	n := 0
	for ; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
