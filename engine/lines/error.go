package lines

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Error is a fault in a file. It reads "NAME:LINE: cause" on one line that is
// safe to print.
type Error struct {
	File  string
	Line  int // zero when the fault is in the file as a whole
	Cause error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return Safe(fmt.Sprintf("%s: %v", e.File, e.Cause))
	}
	return Safe(fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Cause))
}

func (e *Error) Unwrap() error { return e.Cause }

// Errorf returns an Error at this line.
func (l Line) Errorf(format string, args ...any) error {
	return &Error{File: l.File, Line: l.Number, Cause: fmt.Errorf(format, args...)}
}

// Errorf returns an Error about the whole file.
func (f File) Errorf(format string, args ...any) error {
	return &Error{File: f.Name, Cause: fmt.Errorf(format, args...)}
}

// Int parses one of the line's fields as a whole number from low to high. The
// error calls the field what.
func (l Line) Int(what, field string, low, high int) (int, error) {
	n, err := strconv.Atoi(field)
	if err != nil || n < low || n > high {
		return 0, l.Errorf("%s must be a whole number from %d to %d, not %s", what, low, high, Quote(field))
	}
	return n, nil
}

// Safe spells out control characters and other invisible ones, as in \x1b, so
// that text from a user cannot drive a terminal or break a line.
func Safe(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}

// Quote puts a user's text in quotes for a message, cut short if it is long.
func Quote(text string) string {
	const longest = 40 // characters
	quoted := fmt.Sprintf("%.*q", longest, text)
	if len([]rune(text)) > longest {
		quoted += "..."
	}
	return quoted
}
