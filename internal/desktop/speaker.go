package desktop

import (
	"io"
	"sync/atomic"
	"time"
	_ "unsafe" // for go:linkname

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio"

	"scanline/engine/synth"
	"scanline/internal/host"
)

const (
	channels       = 2
	bytesPerSecond = synth.SampleRate * synth.FrameBytes
	// soundBuffer is how far ahead sound is made. PulseAudio drops samples below 40 ms.
	soundBuffer = 50 * time.Millisecond
	// silentTicks without a request for samples mean that there is no device.
	silentTicks = 3 * host.TicksPerSecond
)

// speaker plays the sound stream, and tells the user if nothing is listening.
// A missing device, or one that vanishes, never stops play.
type speaker struct {
	options *Options
	open    func(io.Reader) (player any, err error)
	// player is kept because the collector stops one that nothing refers to.
	player any
	opened bool
	// unheard counts the ticks since the device last read.
	unheard atomic.Int64
}

func newSpeaker(options *Options, open func(io.Reader) (any, error)) *speaker {
	return &speaker{options: options, open: open}
}

// update is called once a tick, and opens the device on the first.
func (s *speaker) update() {
	if s.options.Sound == nil {
		return
	}
	if !s.opened {
		// A failure shows below, as a device that never reads.
		s.player, _ = s.open(s)
		s.opened = true
	}
	if s.unheard.Add(1) == silentTicks {
		s.options.notify("No sound device: playing silently")
	}
}

// Read hands the stream to the device.
func (s *speaker) Read(samples []byte) (int, error) {
	s.unheard.Store(0)
	return s.options.Sound.Read(samples)
}

// Ebitengine ends the game on any error in its current audio context, and has
// no public way to decline. A context that is not the current one plays just
// the same and fails quietly. A test watches this private name across upgrades.
//
//go:linkname currentAudioContext github.com/hajimehoshi/ebiten/v2/audio.theContext
var currentAudioContext *audio.Context

func openWindowSpeaker(sound io.Reader) (any, error) {
	context := audio.NewContext(synth.SampleRate)
	currentAudioContext = nil
	player, err := context.NewPlayerF32(sound)
	if err != nil {
		return nil, err
	}
	player.SetBufferSize(soundBuffer)
	player.Play()
	return player, nil
}

// openBareSpeaker uses the driver directly, as Ebitengine opens no speaker without a window.
func openBareSpeaker(sound io.Reader) (any, error) {
	context, _, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   synth.SampleRate,
		ChannelCount: channels,
		Format:       oto.FormatFloat32LE,
		BufferSize:   soundBuffer,
	})
	if err != nil {
		return nil, err
	}
	player := context.NewPlayer(sound)
	player.SetBufferSize(int(bytesPerSecond * soundBuffer / time.Second))
	player.Play()
	return player, nil
}
