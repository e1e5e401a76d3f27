package synth

import (
	"encoding/binary"
	"math"
	"sync"
)

// PanMax is the pan that is all the way to the right; -PanMax is to the left.
const PanMax = 127

// FrameBytes is the size of one stereo frame of a Mixer's stream.
const FrameBytes = 8

const (
	maxEffects = 12  // heard at once; the oldest makes way for another
	musicGain  = 0.2 // of one track at full volume, leaving room for the rest
	effectGain = 0.4
	knee       = 0.6 // the level above which the mix is squeezed, to stay under 1
)

// Mixer plays one tune and several effects as an endless stream of stereo,
// little-endian float32 samples at SampleRate. It is safe for concurrent use
// and never allocates.
type Mixer struct {
	mu                         sync.Mutex
	musicVolume, effectsVolume float32

	music  player
	wanted *Sound // takes over once the music has faded out
	paused bool

	effects [2 * maxEffects]effect // with room for as many again to fade out

	encoded [blockFrames * FrameBytes]byte
	unread  []byte // the end of encoded
}

type effect struct {
	player
	leaving bool
}

// NewMixer returns a silent Mixer at full volume.
func NewMixer() *Mixer { return &Mixer{musicVolume: 1, effectsVolume: 1} }

// Play plays a sound once, some semitones above its written pitch. A sound
// that is already playing at that pitch starts over. A nil sound is silence.
func (m *Mixer) Play(sound *Sound, pan, semitones int8) {
	if sound == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.makeWay(sound, int(semitones))
	for i := range m.effects {
		if e := &m.effects[i]; e.sound == nil {
			*e = effect{player: player{
				sound:     sound,
				pan:       float32(pan) / PanMax,
				transpose: int(semitones),
				gain:      m.effectsVolume * effectGain,
			}}
			return
		}
	}
}

// makeWay dismisses the twin of a new effect, or else the oldest of too many.
func (m *Mixer) makeWay(sound *Sound, transpose int) {
	var oldest *effect
	playing := 0
	for i := range m.effects {
		e := &m.effects[i]
		if e.sound == nil || e.leaving {
			continue
		}
		if e.sound == sound && e.transpose == transpose {
			e.dismiss()
			return
		}
		playing++
		if oldest == nil || e.now > oldest.now {
			oldest = e
		}
	}
	if playing >= maxEffects {
		oldest.dismiss()
	}
}

// dismiss fades an effect out, or drops one that has not been heard yet.
func (e *effect) dismiss() {
	e.leaving = true
	if e.now == 0 {
		e.sound = nil
	}
}

// SetMusic changes the tune, or stops it when given nil. Setting the tune that
// is playing changes nothing, so it can be called on every tick.
func (m *Mixer) SetMusic(tune *Sound) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.wanted = tune
}

// PauseMusic holds the tune at its place, or lets it go on. Effects still play.
func (m *Mixer) PauseMusic(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = paused
}

// SetVolumes sets the loudness of music and of effects, each from 0 to 100.
func (m *Mixer) SetVolumes(music, effects int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.musicVolume, m.effectsVolume = loudness(music), loudness(effects)
}

// loudness makes equal steps of a volume control sound about equal.
func loudness(volume int) float32 {
	share := percent(max(0, min(volume, 100)))
	return share * share
}

// Read fills p, whatever its length, and never fails.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.renderBlock()
		}
		n := copy(rest, m.unread)
		rest, m.unread = rest[n:], m.unread[n:]
	}
	return len(p), nil
}

func (m *Mixer) renderBlock() {
	m.unread = m.encoded[:]
	var mix stereo
	music, effects := m.mixMusic(&mix), m.mixEffects(&mix)
	if !music && !effects {
		clear(m.encoded[:])
		return
	}
	for i := range blockFrames {
		frame := m.encoded[i*FrameBytes:]
		binary.LittleEndian.PutUint32(frame, math.Float32bits(limit(mix.left[i])))
		binary.LittleEndian.PutUint32(frame[4:], math.Float32bits(limit(mix.right[i])))
	}
}

// mixMusic reports whether there was any.
func (m *Mixer) mixMusic(out *stereo) bool {
	music, gain := &m.music, m.musicVolume*musicGain
	quiet := music.sound == nil || music.gain == 0 || music.finished()
	if quiet && music.sound != m.wanted {
		*music = player{sound: m.wanted, loops: m.wanted != nil && m.wanted.Loops}
	}
	if music.sound == nil || music.finished() || m.paused && music.gain == 0 {
		return false
	}
	if m.paused || music.sound != m.wanted {
		gain = 0
	}
	music.mix(out, gain)
	return true
}

// mixEffects reports whether there were any.
func (m *Mixer) mixEffects(out *stereo) (sounded bool) {
	for i := range m.effects {
		e := &m.effects[i]
		if e.sound == nil {
			continue
		}
		gain := m.effectsVolume * effectGain
		if e.leaving {
			gain = 0
		}
		e.mix(out, gain)
		if e.finished() || e.leaving && e.gain == 0 {
			e.sound = nil
		}
		sounded = true
	}
	return sounded
}

// limit leaves quiet samples alone and bends loud ones smoothly towards ±1.
func limit(sample float32) float32 {
	switch {
	case sample > knee:
		over := sample - knee
		return knee + (1-knee)*over/(over+1-knee)
	case sample < -knee:
		return -limit(-sample)
	}
	return sample
}
