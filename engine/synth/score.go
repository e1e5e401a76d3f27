package synth

import (
	"errors"
	"fmt"

	"scanline/engine/lines"
)

const (
	stepsPerBeat = 4
	longestSound = 10 * 60 * 1000 // ms
)

// score is a sound while its lines are being read: still in steps, not in ms.
type score struct {
	sound      *Sound
	line       lines.Line
	stepLength float64 // ms
	rows       []row
}

// row is the notation of one track.
type row struct {
	marks              []mark
	steps              int
	volume, pan, delay int // percent, percent, steps
}

// add checks a track and puts it in the score.
func (s *score) add(r row) error {
	if len(s.rows) == maxTracks {
		return fmt.Errorf("a sound has at most %d tracks", maxTracks)
	}
	voiced, sounding := false, false
	for _, m := range r.marks {
		switch {
		case m.kind == changeVoice:
			voiced = true
		case (m.kind == strike || m.kind == slide) && !voiced:
			return errors.New("choose a voice with @NAME before the first note")
		case m.kind == slide && !sounding:
			return errors.New("a slide needs a note just before it")
		case m.kind != hold:
			sounding = m.kind != rest
		}
		r.steps += m.steps
	}
	if r.steps == 0 {
		return errors.New("the track has no notes")
	}
	if float64(r.steps)*s.stepLength > longestSound {
		return errors.New("the track is longer than ten minutes")
	}
	s.rows = append(s.rows, r)
	return nil
}

// steps returns the length of the longest track.
func (s *score) steps() (steps int) {
	for _, r := range s.rows {
		steps = max(steps, r.steps)
	}
	return steps
}

func (s *score) ms(step int) int { return int(float64(step) * s.stepLength) }

// repeats returns how often a track is played in one pass of the sound.
func (s *score) repeats(r row) (int, error) {
	if !s.sound.Loops {
		return 1, nil
	}
	if s.steps()%r.steps != 0 {
		return 0, fmt.Errorf("a track of %d steps does not fit a whole number of times into the tune's %d", r.steps, s.steps())
	}
	return s.steps() / r.steps, nil
}

// lay turns a track's notation into timed notes and adds them to the sound.
func (s *score) lay(r row, repeats int) {
	t := track{volume: percent(r.volume), pan: percent(r.pan), delay: s.ms(r.delay)}
	var current *voice
	step := 0
	for range repeats {
		for _, m := range r.marks {
			if m.kind == changeVoice {
				current = m.voice
			}
			t.apply(m, current, s.ms(step), s.ms(step+m.steps))
			step += m.steps
		}
	}

	length := s.ms(step)
	if last := t.last(); last != nil {
		if !s.sound.Loops {
			length = max(length, last.letGo+last.voice.release)
		}
		last.end = length
	}
	if !s.sound.Loops {
		length += t.delay
	}
	s.sound.length = max(s.sound.length, length)
	s.sound.tracks = append(s.sound.tracks, t)
}

// apply adds a mark that lasts from start to stop.
func (t *track) apply(m mark, current *voice, start, stop int) {
	last := t.last()
	n := note{voice: current, from: m.pitch, pitch: m.pitch, chord: m.chord, struck: start, start: start, letGo: stop}
	switch m.kind {
	case changeVoice, rest:
		return
	case hold:
		if last != nil && last.letGo == start {
			last.letGo = stop
		}
		return
	case drum:
		n.voice = m.voice
	case slide:
		n.voice, n.from, n.struck = last.voice, last.pitch, last.struck
		last.slidesOnwards = true
	}
	if last != nil {
		last.end = start
	}
	t.notes = append(t.notes, n)
}

func (t *track) last() *note {
	if len(t.notes) == 0 {
		return nil
	}
	return &t.notes[len(t.notes)-1]
}
