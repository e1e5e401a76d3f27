// Package script reads input scripts, whose lines look like
//
//	120 p1 up a x=-0.5
//
// and mean that from tick 120 on, player 1 holds just these.
package script

import (
	"cmp"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/lines"
)

// MaxBytes is room for hours of a line on every tick.
const MaxBytes = 64 << 20

// Script plays its lines back. The zero value presses nothing.
type Script struct {
	changes []change // in order of tick
	next    int
	tick    int
	frame   input.Frame
}

type change struct {
	tick, seat, line int
	pad              input.Pad
}

// Read parses a script. Its errors name the line.
func Read(name string, r io.Reader) (*Script, error) {
	file, err := lines.Read(name, r, MaxBytes)
	if err != nil {
		return nil, err
	}
	var changes []change
	for line, fields := range file.Fields() {
		c, err := parseLine(line, fields)
		if err != nil {
			return nil, err
		}
		changes = append(changes, c)
	}
	byMoment := func(a, b change) int { return cmp.Or(a.tick-b.tick, a.seat-b.seat) }
	slices.SortStableFunc(changes, byMoment)
	for i := 1; i < len(changes); i++ {
		if a, b := changes[i-1], changes[i]; byMoment(a, b) == 0 && a.pad != b.pad {
			return nil, lines.Line{File: name, Number: b.line}.Errorf(
				"line %d already says what p%d holds from tick %d; keep one of them", a.line, a.seat+1, a.tick)
		}
	}
	return &Script{changes: changes}, nil
}

func parseLine(line lines.Line, fields []string) (c change, err error) {
	if len(fields) < 3 {
		return c, line.Errorf("expected a tick, a player and what is held, as in: 120 p1 up a")
	}
	c.line = line.Number
	if c.tick, err = line.Int("the tick", fields[0], 0, math.MaxInt32); err != nil {
		return c, err
	}
	if c.seat = slices.Index([]string{"p1", "p2", "p3", "p4"}, strings.ToLower(fields[1])); c.seat < 0 {
		return c, line.Errorf("%s is not a player; write p1, p2, p3 or p4", lines.Quote(fields[1]))
	}
	if len(fields) == 3 && strings.EqualFold(fields[2], "none") {
		return c, nil
	}
	for _, word := range fields[2:] {
		if err := hold(&c.pad, line, strings.ToLower(word)); err != nil {
			return c, err
		}
	}
	return c, nil
}

// axes are the controls that take a number.
var axes = map[string]struct {
	low, high float64
	set       func(pad *input.Pad, value float64)
}{
	"x":       {-1, 1, func(p *input.Pad, v float64) { p.X = int8(math.Round(v * input.StickMax)) }},
	"y":       {-1, 1, func(p *input.Pad, v float64) { p.Y = int8(math.Round(v * input.StickMax)) }},
	"trigger": {0, 1, func(p *input.Pad, v float64) { p.Trigger = uint8(math.Round(v * input.TriggerMax)) }},
	"px":      {0, gfx.Width, func(p *input.Pad, v float64) { p.Pointing, p.PX = true, int16(v) }},
	"py":      {0, gfx.Height, func(p *input.Pad, v float64) { p.Pointing, p.PY = true, int16(v) }},
}

func hold(pad *input.Pad, line lines.Line, word string) error {
	if bit := slices.Index(input.Names[:], word); bit >= 0 {
		pad.Buttons |= 1 << bit
		return nil
	}
	name, number, _ := strings.Cut(word, "=")
	axis, ok := axes[name]
	if !ok {
		return line.Errorf("cannot hold %s; write none alone, or any of %s x= y= trigger= px= py=",
			lines.Quote(word), strings.Join(input.Names[:], " "))
	}
	value, err := strconv.ParseFloat(number, 64)
	if inRange := value >= axis.low && value <= axis.high; err != nil || !inRange {
		return line.Errorf("%s= takes a number from %g to %g, not %s", name, axis.low, axis.high, lines.Quote(number))
	}
	axis.set(pad, value)
	return nil
}

// Play returns the input of the next tick, beginning with tick 1.
func (s *Script) Play() input.Frame {
	for s.tick++; s.next < len(s.changes) && s.changes[s.next].tick <= s.tick; s.next++ {
		s.frame[s.changes[s.next].seat] = s.changes[s.next].pad
	}
	return s.frame
}

// Extent returns the highest player and the last tick that the script names.
func (s *Script) Extent() (players, ticks int) {
	for _, c := range s.changes {
		players, ticks = max(players, c.seat+1), c.tick
	}
	return players, ticks
}
