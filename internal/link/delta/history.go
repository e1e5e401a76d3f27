package delta

// A vector leads from a pixel to the one it copies.
type vector struct {
	offset   int // dy*width + dx
	previous bool
}

// longRun is the length from which a run's end counts as an edge.
const longRun = 8

// edgeRing holds a row's worth of edges, and is a power of two.
const edgeRing = 2 * MaxSide / longRun

// history is what earlier runs tell both ends about the next one.
type history struct {
	width, size int
	at          int // pixels done in this picture
	table       table
	recent      [recentVectors]vector

	// Outlines are mostly upright, so a run often ends just below where a run
	// in the row above did. edges is a queue of those places.
	edges              [edgeRing]int
	firstEdge, endEdge uint
	// opening is the length of the last picture's first run, and the edge for this one's.
	opening int
}

func newHistory(width, height int) history {
	h := history{width: width, size: width * height}
	for i := range h.recent {
		h.recent[i].previous = true
	}
	return h
}

// nextPicture keeps the recent vectors, as things tend to keep moving.
func (h *history) nextPicture() {
	h.at, h.table = 0, afterLong
	h.firstEdge, h.endEdge = 0, 0
}

// edge returns the next place below the end of a long run.
func (h *history) edge() (at int, ok bool) {
	if h.at == 0 {
		return h.opening, h.opening > 0
	}
	return h.edges[h.firstEdge%edgeRing], h.firstEdge != h.endEdge
}

// vector returns what a source stands for, unless it is a new vector or colours.
func (h *history) vector(from source) vector {
	switch from {
	case fromSame:
		return vector{previous: true}
	case fromAbove:
		return vector{offset: -h.width}
	}
	return h.recent[from-fromRecent]
}

// A run is a stretch of pixels with one source.
type run struct {
	from   source
	vector vector
	length int
}

// advance moves past a run.
func (h *history) advance(r run) {
	if r.from >= fromPrevious {
		dropped := recentVectors - 1
		if r.from >= fromRecent {
			dropped = int(r.from - fromRecent)
		}
		copy(h.recent[1:], h.recent[:dropped])
		h.recent[0] = r.vector
	}

	if h.at == 0 {
		h.opening = r.length
	}
	h.at += r.length
	switch {
	case r.length >= longRun:
		h.table = afterLong
		h.edges[h.endEdge%edgeRing] = h.at + h.width
		h.endEdge++
	case r.from == fromFill || r.from == fromLiterals:
		h.table = afterColours
	default:
		h.table = afterShort
	}
	for h.firstEdge != h.endEdge && h.edges[h.firstEdge%edgeRing] < h.at+longRun {
		h.firstEdge++
	}
}
