package synth

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"scanline/engine/lines"
)

// settings are the key=value words of one line. Reading one uses it up, and
// finish reports the first mistake.
type settings struct {
	values map[string]string
	known  []string
	err    error
}

// cutSettings splits off the settings at the front of some words.
func cutSettings(words []string) (s *settings, others []string) {
	s = &settings{values: map[string]string{}}
	for i, word := range words {
		key, value, ok := strings.Cut(word, "=")
		if !ok {
			return s, words[i:]
		}
		if _, twice := s.values[key]; twice {
			s.fail(fmt.Errorf("%s is set twice", lines.Quote(key)))
		}
		s.values[key] = value
	}
	return s, nil
}

func (s *settings) take(key string) (value string, ok bool) {
	s.known = append(s.known, key)
	value, ok = s.values[key]
	delete(s.values, key)
	return value, ok
}

func (s *settings) number(key string, usual, low, high int) int {
	text, ok := s.take(key)
	if !ok {
		return usual
	}
	n, err := number(key, text, low, high)
	s.fail(err)
	return n
}

func (s *settings) pitch(key string, usual int) int {
	text, ok := s.take(key)
	if !ok {
		return usual
	}
	pitch, ok := pitchOf(text)
	if !ok {
		s.fail(fmt.Errorf("%s must be a note such as c4, not %s", key, lines.Quote(text)))
	}
	return pitch
}

func (s *settings) flag(key string, usual bool) bool {
	text, ok := s.take(key)
	if !ok {
		return usual
	}
	if text != "yes" && text != "no" {
		s.fail(fmt.Errorf("%s must be yes or no, not %s", key, lines.Quote(text)))
	}
	return text == "yes"
}

func (s *settings) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *settings) finish() error {
	if unknown := slices.Sorted(maps.Keys(s.values)); len(unknown) > 0 {
		s.fail(fmt.Errorf("%s is not a setting here; use %s", lines.Quote(unknown[0]), strings.Join(s.known, ", ")))
	}
	return s.err
}
