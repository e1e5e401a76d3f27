package delta

// bitWriter appends bits to a slice, highest first.
type bitWriter struct {
	bytes   []byte
	pending uint64
	count   int
}

func (w *bitWriter) write(value, bits int) {
	w.pending = w.pending<<bits | uint64(value)
	for w.count += bits; w.count >= 8; w.count -= 8 {
		w.bytes = append(w.bytes, byte(w.pending>>(w.count-8)))
	}
}

// finish fills the last byte with zeros.
func (w *bitWriter) finish() []byte {
	w.write(0, -w.count&7)
	return w.bytes
}

// bitReader gives zeros past the end, so callers check failed once per run.
type bitReader struct {
	bytes  []byte
	at     int // bits
	failed bool
}

func (r *bitReader) bit() int {
	if r.at >= 8*len(r.bytes) {
		r.failed = true
		return 0
	}
	bit := r.bytes[r.at/8] >> (7 - r.at%8) & 1
	r.at++
	return int(bit)
}

func (r *bitReader) read(bits int) int {
	value := 0
	for range bits {
		value = value<<1 | r.bit()
	}
	return value
}

// number reads the plain bits that follow a class of the scale.
func (r *bitReader) number(s scale, class int) int {
	return s[class].first + r.read(s[class].bits)
}
