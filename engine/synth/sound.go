// Package synth turns sounds written as text into one stream of samples.
// docs/sound.md describes the text.
//
// A parsed sound is only a list of notes, and a note's pitch and loudness are
// functions of its age in milliseconds. The Mixer evaluates them once a
// millisecond and ramps between the readings, so nothing is rendered ahead of
// time and nothing clicks.
package synth

import (
	"fmt"
	"time"
)

// Sound is a tune or an effect. It is never changed once parsed.
type Sound struct {
	Name string
	// Loops is true of a tune that starts again when it ends.
	Loops bool
	// Important marks an effect that is worth interrupting the music for, on
	// a player with only one track.
	Important bool

	length int // ms, of one pass
	tracks []track
}

// Duration returns the length of one pass.
func (s *Sound) Duration() time.Duration { return time.Duration(s.length) * time.Millisecond }

// track plays one note at a time.
type track struct {
	notes  []note // in order, and not overlapping
	volume float32
	pan    float32 // -1 is left, 1 is right
	delay  int     // ms behind the other tracks
}

// Bank holds the sounds of one text.
type Bank struct {
	sounds []*Sound
	byName map[string]*Sound
}

// Get returns a sound. Names are written in the program, so an unknown one is a
// bug, and panics.
func (b *Bank) Get(name string) *Sound {
	sound, ok := b.byName[name]
	if !ok {
		panic(fmt.Sprintf("synth: no sound is named %q", name))
	}
	return sound
}

// All returns the sounds in the order of the text.
func (b *Bank) All() []*Sound { return b.sounds }
