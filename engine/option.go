package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"scanline/engine/lines"
)

// Option is a setting of a mode, declared once for the menu and for --option.
// Its value is an index into Choices or, with none, a number from Min to Max.
type Option struct {
	Key      string // in lower case
	Title    string // at most 14 letters
	Choices  []string
	Min, Max int
	Default  int
	// Assist marks the scores that are made with any value but the default.
	Assist bool
	// Relevant reports whether the menu should offer the option to so many
	// players. Nil means always.
	Relevant func(players int) bool
}

// OffOn are the choices of a switch.
var OffOn = []string{"off", "on"}

// Reaction is an option of every mode: the bots' reaction time in milliseconds.
var Reaction = Option{Key: "reaction", Title: "Bot reaction", Max: MaxReaction * 1000 / TicksPerSecond}

// Range returns the least and the greatest value.
func (o Option) Range() (low, high int) {
	if o.Choices != nil {
		return 0, len(o.Choices) - 1
	}
	return o.Min, o.Max
}

// Text spells a value.
func (o Option) Text(value int) string {
	if o.Choices != nil {
		return o.Choices[value]
	}
	return strconv.Itoa(value)
}

// Parse undoes Text.
func (o Option) Parse(text string) (int, error) {
	if o.Choices != nil {
		i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, text) })
		if i < 0 {
			return 0, fmt.Errorf("option %s cannot be %s; choose %s", o.Key, lines.Quote(text), oneOf(o.Choices))
		}
		return i, nil
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < o.Min || value > o.Max {
		return 0, fmt.Errorf("option %s cannot be %s; give a number from %d to %d", o.Key, lines.Quote(text), o.Min, o.Max)
	}
	return value, nil
}

// parseOptions returns a value for every option of the mode.
func (m *Mode) parseOptions(given map[string]string) (map[string]int, error) {
	options := append(slices.Clip(m.Options), Reaction)
	values := map[string]int{}
	var keys []string
	for _, option := range options {
		values[option.Key] = option.Default
		keys = append(keys, option.Key)
	}
	for key, text := range given {
		i := slices.Index(keys, strings.ToLower(key))
		if i < 0 {
			return nil, fmt.Errorf("mode %s has no option %s; it has %s", m.Name, lines.Quote(key), oneOf(keys))
		}
		var err error
		if values[keys[i]], err = options[i].Parse(text); err != nil {
			return nil, err
		}
	}
	return values, nil
}
