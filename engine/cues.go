package engine

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/synth"
)

// Cues collects what one tick wants heard and felt. The zero value is empty.
type Cues struct {
	Rumbles [input.MaxPlayers]Rumble

	sounds [12]SoundCue
	count  int
}

// SoundCue is an effect to start.
type SoundCue struct {
	Sound *synth.Sound
	// Pan runs from -127 on the left to 127 on the right.
	Pan       int8
	Semitones int8
}

// Rumble shakes a pad. The zero value does nothing.
type Rumble struct{ Percent, Ticks uint8 }

// Play starts an effect in the middle.
func (c *Cues) Play(sound *synth.Sound) { c.PlayAt(sound, gfx.Width/2, 0) }

// PlayAt starts an effect at a column of the field, raised by some semitones.
// A sound starts once a tick however often it is asked for.
func (c *Cues) PlayAt(sound *synth.Sound, x, semitones int) {
	for _, cue := range c.Sounds() {
		if cue.Sound == sound {
			return
		}
	}
	if c.count < len(c.sounds) {
		// Short of hard left and right, which is tiring in headphones.
		const widest, middle = 96, gfx.Width / 2
		pan := fixed.Clamp(x-middle, -middle, middle) * widest / middle
		c.sounds[c.count] = SoundCue{Sound: sound, Pan: int8(pan), Semitones: int8(semitones)}
		c.count++
	}
}

// Rumble shakes a seat's pad. The strongest of a tick wins.
func (c *Cues) Rumble(seat, percent, ticks int) {
	if percent > int(c.Rumbles[seat].Percent) {
		c.Rumbles[seat] = Rumble{Percent: uint8(percent), Ticks: uint8(ticks)}
	}
}

// Sounds returns the effects to start.
func (c *Cues) Sounds() []SoundCue { return c.sounds[:c.count] }
