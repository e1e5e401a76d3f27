package delta

import "errors"

// ErrMalformed reports bytes that no encoder would write. The Decoder is of no
// further use, but its last picture is untouched.
var ErrMalformed = errors.New("malformed picture data")

// A Decoder rebuilds the pictures of one Encoder.
type Decoder struct {
	history
	codes             [tables]code
	previous, current []uint8
	hasPrevious       bool
}

// NewDecoder returns a Decoder for sides of 1 to MaxSide pixels.
func NewDecoder(width, height int) *Decoder {
	return &Decoder{
		history:  newHistory(width, height),
		codes:    flatCodes(),
		previous: make([]uint8, width*height),
		current:  make([]uint8, width*height),
	}
}

// Picture returns the last whole picture. It is valid until the next is whole.
func (d *Decoder) Picture() []uint8 { return d.previous }

// Code takes what Encoder.AppendCode wrote.
func (d *Decoder) Code(data []byte) error {
	if len(data) == 0 || table(data[0]) >= tables {
		return ErrMalformed
	}
	var room codeLengths
	lengths := room[:alphabets[data[0]]]
	if !readLengths(&bitReader{bytes: data[1:]}, lengths) {
		return ErrMalformed
	}
	d.codes[data[0]].assign(lengths)
	return nil
}

// Part takes what Encoder.AppendPart wrote, and reports whether that finished
// a picture.
func (d *Decoder) Part(data []byte) (whole bool, err error) {
	r := &bitReader{bytes: data}
	for d.at < d.size {
		symbol := d.codes[d.table].read(r)
		if symbol == endOfPart && !r.failed {
			return false, nil
		}
		if r.failed || !d.decodeRun(r, source(symbol/classes), symbol%classes) || r.failed {
			return false, ErrMalformed
		}
	}
	d.previous, d.current = d.current, d.previous
	d.hasPrevious = true
	d.nextPicture()
	return true, nil
}

func (d *Decoder) decodeRun(r *bitReader, from source, class int) bool {
	next := run{from: from, length: d.readLength(r, class)}
	if next.length < 1 || next.length > d.size-d.at {
		return false
	}
	pixels := d.current[d.at:][:next.length]
	switch from {
	case fromFill:
		colour := uint8(d.codes[colourTable].read(r))
		for i := range pixels {
			pixels[i] = colour
		}
	case fromLiterals:
		for i := range pixels {
			pixels[i] = uint8(d.codes[colourTable].read(r))
		}
	default:
		next.vector = d.readVector(r, from)
		if !d.copyRun(pixels, next.vector) {
			return false
		}
	}
	d.advance(next)
	return true
}

// readLength returns 0 for an edge that is not there.
func (d *Decoder) readLength(r *bitReader, class int) int {
	if class < lengthClasses {
		return r.number(lengthScale, class) + 1
	}
	if class == restClass {
		return d.size - d.at
	}
	edge, ok := d.edge()
	if !ok {
		return 0
	}
	return edge + unfold(r.number(edgeScale, class-edgeClass)) - d.at
}

func (d *Decoder) readVector(r *bitReader, from source) vector {
	if from != fromPrevious && from != fromCurrent {
		return d.vector(from)
	}
	dx := unfold(r.number(stepScale, d.codes[dxTable].read(r)))
	dy := unfold(r.number(stepScale, d.codes[dyTable].read(r)))
	return vector{offset: dy*d.width + dx, previous: from == fromPrevious}
}

func (d *Decoder) copyRun(pixels []uint8, v vector) bool {
	start := d.at + v.offset
	if start < 0 {
		return false
	}
	if v.previous {
		return d.hasPrevious && start < d.size && copy(pixels, d.previous[start:]) == len(pixels)
	}
	if v.offset >= 0 {
		return false
	}
	// A run that overlaps its source repeats it.
	for done := 0; done < len(pixels); {
		done += copy(pixels[done:], d.current[start:d.at+done])
	}
	return true
}
