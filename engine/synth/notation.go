package synth

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"scanline/engine/lines"
)

// maxMarks bounds a whole text once its phrases and repeats are written out.
const maxMarks = 200_000

var errTooManyMarks = fmt.Errorf("the text has more than %d notes once its repeats are written out", maxMarks)

type markKind uint8

const (
	strike markKind = iota
	slide
	drum // a strike in a voice of its own, which is never transposed
	hold
	rest
	changeVoice
)

// mark is one word of notation.
type mark struct {
	kind  markKind
	steps int
	pitch int
	chord chord
	voice *voice
}

var (
	noteName   = regexp.MustCompile(`^[a-g][#b]?[0-9]$`)
	properName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
)

// marks reads a row of notation, with its phrases and repeats written out.
func (p *parser) marks(words []string) ([]mark, error) {
	var row []mark
	for _, word := range words {
		body, times, err := cutCount(word, "*")
		if err != nil {
			return nil, err
		}
		marks, err := p.word(body)
		if err != nil {
			return nil, err
		}
		if err := p.spend(len(marks), times); err != nil {
			return nil, err
		}
		for range times {
			row = append(row, marks...)
		}
	}
	return row, nil
}

// spend counts copies of some marks against maxMarks.
func (p *parser) spend(marks, copies int) error {
	if int64(marks)*int64(copies) > int64(maxMarks-p.spent) {
		return errTooManyMarks
	}
	p.spent += marks * copies
	return nil
}

func (p *parser) word(word string) ([]mark, error) {
	if word == "|" {
		return nil, nil
	}
	if name, ok := strings.CutPrefix(word, "@"); ok {
		if p.voices[name] == nil {
			return nil, fmt.Errorf("no voice named %s is defined above", lines.Quote(name))
		}
		return []mark{{kind: changeVoice, voice: p.voices[name]}}, nil
	}
	name, shift := word, "0"
	if sign := strings.IndexAny(word, "+-"); sign > 0 {
		name, shift = word[:sign], word[sign:]
	}
	if phrase, ok := p.phrases[name]; ok {
		semitones, err := number("a transposition", shift, -48, 48)
		return transposed(phrase, semitones), err
	}
	m, err := p.timedMark(word)
	return []mark{m}, err
}

func transposed(phrase []mark, semitones int) []mark {
	moved := make([]mark, len(phrase))
	for i, m := range phrase {
		if m.kind != drum {
			m.pitch += semitones
		}
		moved[i] = m
	}
	return moved
}

// timedMark reads a note, drum, hold or rest, with its length.
func (p *parser) timedMark(word string) (mark, error) {
	body, steps, err := cutCount(word, ":")
	switch v := p.voices[body]; {
	case err != nil:
		return mark{}, err
	case body == "-":
		return mark{kind: hold, steps: steps}, nil
	case body == ".":
		return mark{kind: rest, steps: steps}, nil
	case v != nil:
		return mark{kind: drum, steps: steps, pitch: v.pitch, voice: v}, nil
	}

	m := mark{kind: strike, steps: steps}
	if target, ok := strings.CutPrefix(body, "~"); ok {
		m.kind, body = slide, target
	}
	parts := strings.Split(body, "/")
	var ok bool
	if m.pitch, ok = pitchOf(parts[0]); !ok {
		return mark{}, fmt.Errorf("%s is not a note such as c4 or f#3, nor a voice or phrase defined above", lines.Quote(word))
	}
	m.chord, err = chordOf(parts[1:])
	return m, err
}

func pitchOf(name string) (pitch int, ok bool) {
	if !noteName.MatchString(name) {
		return 0, false
	}
	octave := int(name[len(name)-1] - '0')
	pitch = 12*(octave+1) + strings.IndexByte("c.d.ef.g.a.b", name[0])
	switch name[1] {
	case '#':
		pitch++
	case 'b':
		pitch--
	}
	return pitch, true
}

func chordOf(intervals []string) (chord, error) {
	var c chord
	if len(intervals) > len(c.intervals) {
		return c, errors.New("an arpeggio has at most three intervals")
	}
	for i, text := range intervals {
		semitones, err := number("an interval", text, -36, 36)
		if err != nil {
			return c, err
		}
		c.intervals[i] = int8(semitones)
		c.size++
	}
	return c, nil
}

// cutCount splits a count such as ":4" or "*2" from a word. It is 1 if absent.
func cutCount(word, separator string) (body string, count int, err error) {
	body, text, found := strings.Cut(word, separator)
	if !found {
		return word, 1, nil
	}
	count, err = number("the count after "+separator, text, 1, 256)
	return body, count, err
}

func number(what, text string, low, high int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("%s must be a whole number from %d to %d, not %s", what, low, high, lines.Quote(text))
	}
	return n, nil
}
