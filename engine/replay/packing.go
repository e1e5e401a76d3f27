package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"sync"

	"scanline/engine/input"
)

var frameBytes = binary.Size(input.Frame{})

// packInput stores each byte of a frame as its change from the tick before,
// and one byte's changes together, which leaves long runs of zeros to deflate.
func packInput(frames []input.Frame) []byte {
	flat, _ := binary.Append(nil, binary.LittleEndian, frames)
	columns := make([]byte, 0, len(flat))
	for column := range frameBytes {
		var before byte
		for i := column; i < len(flat); i += frameBytes {
			columns, before = append(columns, flat[i]-before), flat[i]
		}
	}
	return deflate(columns)
}

func (s Segment) unpackInput(ticks int) ([]input.Frame, error) {
	columns, err := inflate(s.Input, ticks*frameBytes)
	if err != nil || len(columns) != ticks*frameBytes {
		return nil, fmt.Errorf("the input after tick %d is damaged", s.Tick)
	}
	flat := make([]byte, len(columns))
	for column := range frameBytes {
		var value byte
		for tick, change := range columns[column*ticks:][:ticks] {
			value += change
			flat[tick*frameBytes+column] = value
		}
	}
	frames := make([]input.Frame, ticks)
	_, err = binary.Decode(flat, binary.LittleEndian, frames)
	return frames, err
}

// deflaters are kept because each holds most of a megabyte of tables.
var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.DefaultCompression)
	return deflater
}}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	deflater := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	deflater.Reset(&packed)
	// Writing to memory cannot fail.
	_, _ = deflater.Write(data)
	_ = deflater.Close()
	return bytes.Clone(packed.Bytes())
}

func inflate(packed []byte, limit int) ([]byte, error) {
	return readAtMost(flate.NewReader(bytes.NewReader(packed)), limit)
}

func readAtMost(r io.Reader, limit int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it unpacks to more than the limit of %d bytes", limit)
	}
	return data, err
}
