package lines_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	textunicode "golang.org/x/text/encoding/unicode"

	"scanline/engine/lines"
)

const sample = "# a tune\n\nnote C#4 é # sharp\n\trest 2\n"

func utf16(t *testing.T, order textunicode.Endianness) string {
	t.Helper()
	text, err := textunicode.UTF16(order, textunicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestEveryWayOfSavingGivesTheSameFields(t *testing.T) {
	want := []string{"3 [note C#4 é]", "4 [rest 2]"}
	for name, text := range map[string]string{
		"clean":           sample,
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(sample, "\n", "\r"),
		"trailing spaces": strings.ReplaceAll(sample, "\n", " \t\n"),
		"no last newline": strings.TrimSuffix(sample, "\n"),
		"UTF-8 mark":      "\uFEFF" + sample,
		"UTF-16LE":        utf16(t, textunicode.LittleEndian),
		"UTF-16BE":        utf16(t, textunicode.BigEndian),
	} {
		file, err := lines.Read(name, strings.NewReader(text), 1<<10)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for line, fields := range file.Fields() {
			got = append(got, fmt.Sprint(line.Number, fields))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestErrorsNameThePlaceAndCause(t *testing.T) {
	line := lines.Line{File: "a\x1b[2J\n.txt", Number: 7}
	_, tooLarge := lines.Read("big", endless{}, 1<<20)
	_, notNumber := line.Int("par", strings.Repeat("x", 99), 1, 9)
	_, unreadable := lines.Read("gone", iotest.ErrReader(fs.ErrClosed), 1)
	for want, err := range map[string]error{
		`big: the file is larger than the limit of 1 MiB`: tooLarge,
		`gone: file already closed`:                       unreadable,
		`a\x1b[2J\n.txt:7: par must be a whole number from 1 to 9, not "` + strings.Repeat("x", 40) + `"...`: notNumber,
	} {
		if err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if !errors.Is(unreadable, fs.ErrClosed) {
		t.Error("the cause is lost")
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{sample, "\xff\xfea\x00\r", "\xef\xbb\xbf\xe9", "caf\xe9\x9b\u202e"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := lines.Decode("fuzz", data, len(data))
		if err != nil {
			t.Fatal(err)
		}
		for line := range file.All() {
			if !utf8.ValidString(line.Raw) || strings.ContainsAny(line.Raw, "\r\n") {
				t.Errorf("line %d is %q", line.Number, line.Raw)
			}
			if safe := lines.Safe(line.Text); strings.ContainsFunc(safe, unicode.IsControl) {
				t.Errorf("Safe gave %q", safe)
			}
		}
	})
}
