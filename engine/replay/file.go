package replay

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"github.com/fxamacker/cbor/v2"
)

// Version is that of the file format, which docs/formats.md describes.
const Version = 1

// MaxBytes bounds a replay, packed or not: a day's play with the largest levels.
const MaxBytes = 128 << 20

const heading = "scanline replay %d\n"

// ErrNewer is the error for a file that a later release wrote.
var ErrNewer = errors.New("it is from a newer Scanline; update to open it")

// Encode returns the replay as a file.
func (r *Replay) Encode() ([]byte, error) {
	file := bytes.NewBuffer(fmt.Appendf(nil, heading, Version))
	packer := gzip.NewWriter(file)
	err := errors.Join(stateEncoding.NewEncoder(packer).Encode(r), packer.Close())
	return file.Bytes(), err
}

// Decode reads a file, and refuses one that is damaged or too large.
func Decode(file io.Reader) (*Replay, error) {
	buffered := bufio.NewReader(io.LimitReader(file, MaxBytes))
	line, _ := buffered.ReadSlice('\n')
	var version int
	if _, err := fmt.Sscanf(string(line), heading, &version); err != nil || version < 1 {
		return nil, errors.New("it is not a Scanline replay")
	}
	if version > Version {
		return nil, ErrNewer
	}
	r, err := decodeBody(buffered)
	if err != nil {
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	return r, nil
}

func decodeBody(packed io.Reader) (*Replay, error) {
	unpacker, err := gzip.NewReader(packed)
	if err != nil {
		return nil, err
	}
	body, err := readAtMost(unpacker, MaxBytes)
	if err != nil {
		return nil, err
	}
	var r Replay
	if err := cbor.Unmarshal(body, &r); err != nil {
		return nil, err
	}
	if r.FirstTick() < 0 || r.End.Tick != r.Result.Ticks {
		return nil, errors.New("its ticks do not add up")
	}
	for n, segment := range r.Segments {
		if ticks := r.keyframe(n+1).Tick - segment.Tick; ticks < 1 || ticks > segmentTicks {
			return nil, fmt.Errorf("segment %d lasts %d ticks", n+1, ticks)
		}
	}
	return &r, nil
}
