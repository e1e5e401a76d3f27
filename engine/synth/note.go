package synth

import "math"

type waveform uint8

const (
	pulse waveform = iota
	triangle
	noise
)

// voice is an instrument: a waveform and how each of its notes develops.
type voice struct {
	wave                   waveform
	duty                   int // percent of a pulse's cycle that is high
	attack, decay, release int // ms
	sustain, volume        int // percent
	slide                  int // semitones a second
	vibrato                int // hundredths of a semitone
	cutoff                 int // Hz, of the low-pass filter
	pitch                  int // of a note that is just the voice's name
}

const (
	shortestRamp  = 2   // ms; a faster change of loudness is heard as a click
	arpeggioStep  = 33  // ms on each pitch of a chord
	vibratoOnset  = 250 // ms to reach full depth, which leaves short notes pure
	vibratoPeriod = 170 // ms

	concertA   = 69 // pitches are MIDI note numbers
	concertAHz = 440
)

// chord is the semitones above a note that its arpeggio visits, after the note itself.
type chord struct {
	size      uint8
	intervals [3]int8
}

// note is one note of a track. Its times are in ms from the start of the sound.
type note struct {
	voice         *voice
	from, pitch   int // it glides from one to the other while it is held
	chord         chord
	struck        int // when its envelope began: before start, if it was slid into
	start, letGo  int
	end           int // the next note's start
	slidesOnwards bool
}

// pitchAt returns the pitch in semitones.
func (n *note) pitchAt(now int) float64 {
	glided := min(float64(now-n.start)/float64(n.letGo-n.start), 1)
	pitch := float64(n.from) + float64(n.pitch-n.from)*glided

	age := now - n.struck
	pitch += float64(n.voice.slide) * float64(age) / 1000
	if turn := age / arpeggioStep % int(n.chord.size+1); turn > 0 {
		pitch += float64(n.chord.intervals[turn-1])
	}
	if n.voice.vibrato > 0 {
		depth := float64(n.voice.vibrato) / 100 * min(float64(age)/vibratoOnset, 1)
		pitch += depth * math.Sin(2*math.Pi*float64(age)/vibratoPeriod)
	}
	return pitch
}

// levelAt returns the loudness, from 0 to 1. It is zero where one note gives
// way to the next, unless the two are joined by a slide.
func (n *note) levelAt(now int) float32 {
	level := n.voice.heldLevel(min(now, n.letGo) - n.struck)
	if now > n.letGo {
		level *= fade(now-n.letGo, n.voice.release)
	}
	if !n.slidesOnwards {
		level *= min(float32(n.end-now)/shortestRamp, 1)
	}
	return level * percent(n.voice.volume)
}

// heldLevel is the attack, decay and sustain of the envelope.
func (v *voice) heldLevel(age int) float32 {
	if age < v.attack {
		return float32(age) / float32(v.attack)
	}
	sustain := percent(v.sustain)
	return sustain + (1-sustain)*fade(age-v.attack, v.decay)
}

// fade falls from 1 to 0, fast at first, as a struck string does.
func fade(elapsed, length int) float32 {
	left := max(1-float32(elapsed)/float32(length), 0)
	return left * left
}

func hertz(pitch float64) float64 { return concertAHz * math.Exp2((pitch-concertA)/12) }

func percent(n int) float32 { return float32(n) / 100 }
