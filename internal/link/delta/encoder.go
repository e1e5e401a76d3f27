package delta

// maxLiterals keeps any one run far smaller than a part.
const maxLiterals = 32

// partSlack is the bytes that the largest run and an endOfPart can take.
const partSlack = (maxLiterals+4)*maxBits/8 + 1

// A token is a symbol and the plain bits after it. A picture is parsed into
// tokens first, so that the codes can be fitted to it before it is written.
type token struct {
	plain     uint32
	symbol    uint16
	plainBits uint8
	table     table
}

// An Encoder codes a series of pictures of one size. It allocates only when
// it is made.
//
// After each Encode, call AppendCode until it reports false, then AppendPart
// while Pending, and give a Decoder the results in that order.
type Encoder struct {
	history
	finder  finder
	codes   [tables]code
	tallies [tables]tally

	tokens   []token
	written  int   // tokens
	reviewed table // codes
}

// NewEncoder returns an Encoder for sides of 1 to MaxSide pixels.
func NewEncoder(width, height int) *Encoder {
	e := &Encoder{
		history: newHistory(width, height),
		finder:  newFinder(width, height),
		tokens:  make([]token, 0, 3*width*height), // no run has more tokens per pixel
	}
	e.Reset()
	return e
}

// Reset forgets every picture, ready for a new Decoder.
func (e *Encoder) Reset() {
	e.history = newHistory(e.width, e.size/e.width)
	e.finder.forget()
	e.codes, e.tallies = flatCodes(), [tables]tally{}
	e.tokens, e.written, e.reviewed = e.tokens[:0], 0, tables
}

// Encode takes the next picture, whose pixels are below Colours. It reports
// false, and there is nothing to send, if the picture has not changed.
func (e *Encoder) Encode(pixels []uint8) bool {
	if !e.finder.load(pixels) {
		return false
	}
	e.begin()
	for e.at < e.size {
		literals := 0
		next := e.finder.best(&e.history, e.at, false)
		for next.length == 0 {
			literals++
			if literals == maxLiterals || e.at+literals == e.size {
				break
			}
			next = e.finder.best(&e.history, e.at+literals, true)
		}
		if literals > 0 {
			e.addRun(run{from: fromLiterals, length: literals}, pixels)
		}
		if next.length > 0 {
			e.addRun(next, pixels)
		}
	}
	return true
}

// Repeat encodes the last picture again.
func (e *Encoder) Repeat() {
	e.begin()
	e.addRun(run{from: fromSame, length: e.size}, nil)
}

func (e *Encoder) begin() {
	e.tokens, e.written, e.reviewed = e.tokens[:0], 0, 0
	e.nextPicture()
}

func (e *Encoder) addRun(r run, pixels []uint8) {
	e.addRunSymbol(r)
	switch r.from {
	case fromFill:
		e.add(colourTable, int(pixels[e.at]), 0, 0)
	case fromLiterals:
		for _, colour := range pixels[e.at:][:r.length] {
			e.add(colourTable, int(colour), 0, 0)
		}
	case fromPrevious, fromCurrent:
		dx, dy := split(r.vector.offset, e.width)
		e.addNumber(dxTable, 0, stepScale, fold(dx))
		e.addNumber(dyTable, 0, stepScale, fold(dy))
	}
	e.advance(r)
}

func (e *Encoder) addRunSymbol(r run) {
	symbol := int(r.from) * classes
	end := e.at + r.length
	edge, hasEdge := e.edge()
	miss := fold(end - edge)
	switch {
	case end == e.size:
		e.add(e.table, symbol+restClass, 0, 0)
	case hasEdge && r.length >= longRun && edgeScale.class(miss) < len(edgeScale):
		e.addNumber(e.table, symbol+edgeClass, edgeScale, miss)
	default:
		e.addNumber(e.table, symbol, lengthScale, r.length-1)
	}
}

func (e *Encoder) addNumber(t table, firstSymbol int, s scale, n int) {
	class := s.class(n)
	e.add(t, firstSymbol+class, n-s[class].first, s[class].bits)
}

func (e *Encoder) add(t table, symbol, plain, plainBits int) {
	e.tokens = append(e.tokens, token{uint32(plain), uint16(symbol), uint8(plainBits), t})
	e.tallies[t].add(symbol)
}

// split turns an offset into the vector with the smallest dx.
func split(offset, width int) (dx, dy int) {
	dx, dy = offset%width, offset/width
	switch {
	case dx > width/2:
		return dx - width, dy + 1
	case dx < -width/2:
		return dx + width, dy - 1
	}
	return dx, dy
}

// AppendCode appends the next code that is worth replacing, if there is one.
func (e *Encoder) AppendCode(dst []byte) ([]byte, bool) {
	for e.reviewed < tables {
		t := e.reviewed
		e.reviewed++
		if e.tallies[t].improve(&e.codes[t], alphabets[t]) {
			w := bitWriter{bytes: append(dst, byte(t))}
			writeLengths(&w, e.codes[t].lengths[:alphabets[t]])
			return w.finish(), true
		}
	}
	return dst, false
}

// AppendPart appends the picture's next part, of at most MaxPart bytes.
func (e *Encoder) AppendPart(dst []byte) []byte {
	w := bitWriter{bytes: dst}
	for _, t := range e.tokens[e.written:] {
		c := &e.codes[t.table]
		startsRun := t.table < colourTable
		if startsRun && len(w.bytes)-len(dst) >= MaxPart-partSlack {
			w.write(int(c.words[endOfPart]), int(c.lengths[endOfPart]))
			break
		}
		w.write(int(c.words[t.symbol]), int(c.lengths[t.symbol]))
		w.write(int(t.plain), int(t.plainBits))
		e.written++
	}
	return w.finish()
}

// Pending reports whether parts of the picture remain to be appended.
func (e *Encoder) Pending() bool { return e.written < len(e.tokens) }
