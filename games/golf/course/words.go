package course

import (
	"slices"
	"strings"

	"scanline/engine/fixed"
	"scanline/engine/lines"
)

const maxCorners = 200 // on one line

// words reads the rest of a line. It keeps the first fault and returns harmless
// values after it, so a caller checks once, with finish.
type words struct {
	line lines.Line
	rest []string
	err  error
}

// Commas are for the reader; a tilde is a word of its own.
var punctuation = strings.NewReplacer(",", " ", "~", " ~ ")

func newWords(line lines.Line, text string) *words {
	return &words{line: line, rest: strings.Fields(punctuation.Replace(strings.ToLower(text)))}
}

func (w *words) fail(format string, args ...any) {
	if w.err == nil {
		w.err = w.line.Errorf(format, args...)
	}
	w.rest = nil
}

func (w *words) finish() error {
	if len(w.rest) > 0 {
		w.fail("did not expect %s here", lines.Quote(w.rest[0]))
	}
	return w.err
}

func (w *words) next(what string) string {
	if len(w.rest) == 0 {
		w.fail("the line ends without %s", what)
		return ""
	}
	word := w.rest[0]
	w.rest = w.rest[1:]
	return word
}

// take consumes a word if it comes next.
func (w *words) take(word string) bool {
	if len(w.rest) == 0 || w.rest[0] != word {
		return false
	}
	w.rest = w.rest[1:]
	return true
}

func (w *words) numberNext() bool {
	return len(w.rest) > 0 && strings.ContainsAny(w.rest[0][:1], "-0123456789")
}

func (w *words) number(what string, low, high int) int {
	n, err := w.line.Int(what, w.next(what), low, high)
	if err != nil {
		if w.err == nil {
			w.err = err
		}
		w.rest = nil
		return low
	}
	return n
}

func (w *words) length(what string, low, high int) fixed.Num {
	return fixed.FromInt(w.number(what, low, high))
}

// choice returns the index of the next word among names.
func (w *words) choice(what string, names []string) int {
	word := w.next(what)
	index := slices.Index(names, word)
	if index < 0 {
		w.fail("%s is not %s: use %s", lines.Quote(word), what, strings.Join(names, ", "))
	}
	return max(index, 0)
}

func (w *words) point() fixed.Vec {
	return fixed.Vec{X: w.length("x", 0, Width), Y: w.length("y", 0, Height)}
}

var compass = []string{"right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"}

func (w *words) direction() fixed.Vec {
	if w.numberNext() {
		return fixed.Degrees(w.number("the angle", -360, 360)).Vec(fixed.One)
	}
	return fixed.Turns(w.choice("a direction", compass), len(compass)).Vec(fixed.One)
}

// corners reads points, each with an optional ~N, then an optional "round N" for the others.
func (w *words) corners(least int) []corner {
	var corners []corner
	for len(corners) < least || w.numberNext() {
		c := corner{at: w.point()}
		if w.take("~") {
			c.round = w.length("the rounding", 1, Height)
		}
		if corners = append(corners, c); len(corners) > maxCorners {
			w.fail("a line may have at most %d points", maxCorners)
		}
	}
	return w.rounded(corners)
}

func (w *words) rounded(corners []corner) []corner {
	if w.take("round") {
		round := w.length("the rounding", 1, Height)
		for i := range corners {
			if corners[i].round == 0 {
				corners[i].round = round
			}
		}
	}
	return corners
}

func (w *words) shape() Shape {
	var shape Shape
	switch kinds := []string{"box", "disc", "poly"}; kinds[w.choice("a shape", kinds)] {
	case "box":
		a, b := w.point(), w.point()
		corners := []corner{{at: a}, {at: fixed.Vec{X: b.X, Y: a.Y}}, {at: b}, {at: fixed.Vec{X: a.X, Y: b.Y}}}
		shape = newShape(trace(w.rounded(corners), true))
	case "disc":
		shape = w.disc()
	case "poly":
		shape = newShape(trace(w.corners(3), true))
	}
	if shape.Bounds.Min.X == shape.Bounds.Max.X || shape.Bounds.Min.Y == shape.Bounds.Max.Y {
		w.fail("the shape has no area")
	}
	return shape
}

func (w *words) disc() Shape {
	shape := disc(w.point(), w.length("the radius", 2, Height/2))
	if field := boundsOf(fixed.Vec{}, fixed.Pt(Width, Height)); !within(field, shape.Bounds.Min) || !within(field, shape.Bounds.Max) {
		w.fail("the disc does not fit in the %dx%d field", Width, Height)
	}
	return shape
}

func (w *words) shuttle() Shuttle {
	w.choice("the word for how far it travels", []string{"by"})
	s := Shuttle{Travel: fixed.Vec{X: w.length("the travel in x", -maxTravel, maxTravel), Y: w.length("the travel in y", -maxTravel, maxTravel)}}
	if w.take("late") {
		s.Late = fixed.Turns(w.number("the lateness in percent", 0, 99), 100)
	}
	return s
}
