// Package lines reads text files as people save them, for the parsers of
// levels, sprites, tunes and scripts, and words their errors alike.
package lines

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is decoded text with the name that its errors carry.
type File struct {
	Name string
	text string
}

// Line is one line of a File.
type Line struct {
	File   string
	Number int    // from 1
	Text   string // without trailing white space
	Raw    string // with it, for formats in which a space is a symbol
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode takes UTF-8, or UTF-16 with a byte-order mark, with any line endings.
// Invalid bytes become U+FFFD. More than limit bytes is an error.
func Decode(name string, data []byte, limit int) (File, error) {
	file := File{Name: name}
	if len(data) > limit {
		return file, file.Errorf("the file is larger than the limit of %s", size(limit))
	}
	decoded, _, err := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), data)
	if err != nil {
		return file, file.Errorf("%w", err)
	}
	file.text = lineEndings.Replace(strings.ToValidUTF8(string(decoded), "\uFFFD"))
	return file, nil
}

// Read is Decode for a stream. It reads at most one byte past the limit.
func Read(name string, r io.Reader, limit int) (File, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return File{Name: name}, &Error{File: name, Cause: err}
	}
	return Decode(name, data, limit)
}

func size(bytes int) string {
	switch {
	case bytes%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", bytes>>20)
	case bytes%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return fmt.Sprintf("%d bytes", bytes)
}

// All yields every line, blank ones included.
func (f File) All() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		line := Line{File: f.Name}
		for raw := range strings.Lines(f.text) {
			line.Number++
			line.Raw = strings.TrimSuffix(raw, "\n")
			line.Text = strings.TrimRightFunc(raw, unicode.IsSpace)
			if !yield(line) {
				return
			}
		}
	}
}

// Fields yields each line that has any fields, with those fields.
func (f File) Fields() iter.Seq2[Line, []string] {
	return func(yield func(Line, []string) bool) {
		for line := range f.All() {
			if fields := line.Fields(); len(fields) > 0 && !yield(line, fields) {
				return
			}
		}
	}
}

// Fields splits the line at white space. A field that begins with # starts a
// comment, so the note C#4 does not.
func (l Line) Fields() []string {
	fields := strings.Fields(l.Text)
	if comment := slices.IndexFunc(fields, isComment); comment >= 0 {
		return fields[:comment]
	}
	return fields
}

func isComment(field string) bool { return field[0] == '#' }
