package gfx

import (
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	dot "golang.org/x/image/math/fixed"

	"scanline/assets/fonts"
)

// The fonts. Besides letters, digits and punctuation each has ←↑→↓◀▶★♥✓×°.
var (
	// Tiny is 3x5 capitals, for panels.
	Tiny = newFont(fonts.Tiny, 5, 6, 2)
	// Text is 5x7 with small letters.
	Text = newFont(fonts.Text, 7, 10, 3)
	// Bold is 7x8 capitals, for headings, scores and Lettering.
	Bold = newFont(fonts.Bold, 8, 11, 4)
)

// Font is a proportional pixel font. Digits share one width, so numbers hold still.
type Font struct {
	// CapHeight is the height of a capital, and LineHeight the pitch of lines.
	CapHeight, LineHeight int

	atlas *image.Alpha
	ascii [utf8.RuneSelf]image.Rectangle
	other map[rune]image.Rectangle
}

var _ font.Face = (*Font)(nil)

// newFont reads blocks that are parted by blank lines: a line of characters,
// then their pictures side by side in # and dots.
func newFont(sheet string, capHeight, lineHeight, spaceWidth int) *Font {
	const atlasWidth = 1024
	f := &Font{
		CapHeight: capHeight, LineHeight: lineHeight,
		atlas: image.NewAlpha(Box(0, 0, atlasWidth, lineHeight)),
		other: map[rune]image.Rectangle{},
	}
	f.ascii[' '] = Box(0, 0, spaceWidth-1, 1)
	left := spaceWidth
	for block := range strings.SplitSeq(strings.TrimSpace(sheet), "\n\n") {
		header, pictures, _ := strings.Cut(block, "\n")
		var rows [][]string
		for row := range strings.Lines(pictures) {
			rows = append(rows, strings.Fields(row))
		}
		for i, r := range []rune(strings.ReplaceAll(header, " ", "")) {
			box := Box(left, 0, len(rows[0][i]), len(rows))
			for y, row := range rows {
				for x, mark := range row[i] {
					if mark == '#' {
						f.atlas.Pix[f.atlas.PixOffset(left+x, y)] = 0xff
					}
				}
			}
			if left = box.Max.X; r < utf8.RuneSelf {
				f.ascii[r] = box
			} else {
				f.other[r] = box
			}
		}
	}
	return f
}

// unaccented stands in for U+00C0 to U+00FF, which names in level sets use.
const unaccented = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"

// find returns a character's place in the atlas, or that of its nearest relative.
func (f *Font) find(r rune) image.Rectangle {
	if uint32(r) < utf8.RuneSelf && !f.ascii[r].Empty() {
		return f.ascii[r]
	}
	if box, ok := f.other[r]; ok {
		return box
	}
	switch {
	case r >= 'À' && r <= 'ÿ':
		return f.find(rune(unaccented[r-'À']))
	case r >= 'a' && r <= 'z':
		return f.find(unicode.ToUpper(r))
	}
	return f.ascii['?']
}

// Width returns how many pixels a line of text spans.
func (f *Font) Width(text string) int { return f.width([]byte(text)) }

func (f *Font) width(text []byte) int {
	width := 0
	for len(text) > 0 { // ranging over string(text) would allocate, past 32 bytes
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		width += f.find(r).Dx() + 1
	}
	return max(0, width-1)
}

// Wrap returns the first line of text that fits a width, broken at a space
// where it can be, and the text that is left.
func (f *Font) Wrap(text string, width int) (line, rest string) {
	used, lastSpace := 0, 0
	for i, r := range text {
		if r == '\n' {
			return text[:i], text[i+1:]
		}
		if r == ' ' {
			lastSpace = i
		}
		if used += f.find(r).Dx() + 1; used-1 <= width || i == 0 {
			continue
		}
		if lastSpace == 0 {
			return text[:i], text[i:]
		}
		return text[:lastSpace], text[lastSpace+1:]
	}
	return text, ""
}

// Glyph implements font.Face.
func (f *Font) Glyph(at dot.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, dot.Int26_6, bool) {
	box := f.find(r)
	place := Box(at.X.Round(), at.Y.Round()-f.CapHeight, box.Dx(), box.Dy())
	return place, f.atlas, box.Min, dot.I(box.Dx() + 1), true
}

// GlyphBounds implements font.Face.
func (f *Font) GlyphBounds(r rune) (dot.Rectangle26_6, dot.Int26_6, bool) {
	place, _, _, advance, ok := f.Glyph(dot.Point26_6{}, r)
	return dot.R(place.Min.X, place.Min.Y, place.Max.X, place.Max.Y), advance, ok
}

// GlyphAdvance implements font.Face.
func (f *Font) GlyphAdvance(r rune) (dot.Int26_6, bool) { return dot.I(f.find(r).Dx() + 1), true }

// Kern implements font.Face.
func (f *Font) Kern(_, _ rune) dot.Int26_6 { return 0 }

// Close implements font.Face.
func (f *Font) Close() error { return nil }

// Metrics implements font.Face.
func (f *Font) Metrics() font.Metrics {
	return font.Metrics{
		Height: dot.I(f.LineHeight), Ascent: dot.I(f.CapHeight), Descent: dot.I(f.LineHeight - f.CapHeight),
		CapHeight: dot.I(f.CapHeight), CaretSlope: image.Pt(0, 1),
	}
}
