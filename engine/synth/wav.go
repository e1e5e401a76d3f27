package synth

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"
)

const (
	tickFrames    = SampleRate / 60
	wavFrameBytes = 4 // two channels of 16 bits
	wavHeaderSize = 44
	maxWAVFrames  = (math.MaxUint32 - wavHeaderSize) / wavFrameBytes
)

var errWAVFull = errors.New("a WAV file holds at most six hours of sound")

// WriteWAV writes one pass of a sound as a 16-bit stereo WAV file, as loud as
// it is in the mix.
func WriteWAV(w io.Writer, sound *Sound) error {
	mixer := NewMixer()
	if sound.Loops {
		mixer.SetMusic(sound)
	} else {
		mixer.Play(sound, 0, 0)
	}
	frames := sound.length * blockFrames
	if err := writeWAVHeader(w, frames); err != nil {
		return err
	}
	encoder := pcmEncoder{mixer: mixer}
	for ; frames > 0; frames -= tickFrames {
		if _, err := w.Write(encoder.next(min(frames, tickFrames))); err != nil {
			return err
		}
	}
	return nil
}

// Recorder writes a Mixer's stream to a 16-bit stereo WAV file, a tick at a time.
type Recorder struct {
	file    io.WriteSeeker
	buffer  *bufio.Writer
	encoder pcmEncoder
	frames  int
}

// NewRecorder starts a recording at the beginning of file. The Recorder must
// be the Mixer's only reader.
func NewRecorder(file io.WriteSeeker, mixer *Mixer) (*Recorder, error) {
	r := &Recorder{file: file, buffer: bufio.NewWriterSize(file, 1<<16), encoder: pcmEncoder{mixer: mixer}}
	// Until Close, the header claims the greatest length, so that a recording cut short still plays.
	return r, writeWAVHeader(file, maxWAVFrames)
}

// Tick records the next sixtieth of a second.
func (r *Recorder) Tick() error {
	if r.frames+tickFrames > maxWAVFrames {
		return errWAVFull
	}
	r.frames += tickFrames
	_, err := r.buffer.Write(r.encoder.next(tickFrames))
	return err
}

// Close finishes the recording. It leaves the file open.
func (r *Recorder) Close() error {
	if err := r.buffer.Flush(); err != nil {
		return err
	}
	if _, err := r.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return writeWAVHeader(r.file, r.frames)
}

// pcmEncoder reads a Mixer as 16-bit samples.
type pcmEncoder struct {
	mixer  *Mixer
	floats [tickFrames * FrameBytes]byte
	pcm    [tickFrames * wavFrameBytes]byte
}

// next returns at most a tick of frames, valid until the next call.
func (e *pcmEncoder) next(frames int) []byte {
	_, _ = e.mixer.Read(e.floats[:frames*FrameBytes]) // it never fails
	for i := range 2 * frames {
		sample := math.Float32frombits(binary.LittleEndian.Uint32(e.floats[4*i:]))
		binary.LittleEndian.PutUint16(e.pcm[2*i:], uint16(int16(sample*math.MaxInt16)))
	}
	return e.pcm[:frames*wavFrameBytes]
}

func writeWAVHeader(w io.Writer, frames int) error {
	dataSize := uint32(frames) * wavFrameBytes
	return binary.Write(w, binary.LittleEndian, struct {
		RIFF                       [4]byte
		Size                       uint32
		WAVE, Fmt                  [4]byte
		FmtSize                    uint32
		Encoding, Channels         uint16
		SampleRate, BytesPerSecond uint32
		FrameBytes, Bits           uint16
		Data                       [4]byte
		DataSize                   uint32
	}{
		RIFF: tag("RIFF"), Size: wavHeaderSize - 8 + dataSize, WAVE: tag("WAVE"),
		Fmt: tag("fmt "), FmtSize: 16, Encoding: 1, Channels: 2,
		SampleRate: SampleRate, BytesPerSecond: SampleRate * wavFrameBytes,
		FrameBytes: wavFrameBytes, Bits: 16,
		Data: tag("data"), DataSize: dataSize,
	})
}

func tag(name string) [4]byte { return [4]byte([]byte(name)) }
