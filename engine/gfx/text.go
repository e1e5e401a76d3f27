package gfx

import (
	"image"
	"strconv"
	"strings"
	"unicode/utf8"

	dot "golang.org/x/image/math/fixed"
)

// Pen is a way of writing, built as in Text.Pen(White).Centered().Shadowed().
type Pen struct {
	Font  *Font
	Color Color

	halvesLeft int // of the text's width that lie left of x
	scale      int
	backing    []image.Point
}

var (
	shadow  = []image.Point{{1, 1}}
	outline = []image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {1, 1}}
)

// Pen returns a pen that writes from x rightwards.
func (f *Font) Pen(color Color) Pen { return Pen{Font: f, Color: color, scale: 1} }

// Centered puts the middle of the text at x.
func (p Pen) Centered() Pen { p.halvesLeft = 1; return p }

// Right ends the text just left of x.
func (p Pen) Right() Pen { p.halvesLeft = 2; return p }

// Scaled enlarges each pixel to a square.
func (p Pen) Scaled(scale int) Pen { p.scale = scale; return p }

// Shadowed drops a black shadow.
func (p Pen) Shadowed() Pen { p.backing = shadow; return p }

// Outlined rings the letters in black, for text over a busy picture.
func (p Pen) Outlined() Pen { p.backing = outline; return p }

// In changes the colour.
func (p Pen) In(color Color) Pen { p.Color = color; return p }

// Print writes one line with the top of its capitals at y, and returns the
// column at which more text would follow.
func (c *Canvas) Print(pen Pen, x, y int, text string) int {
	return c.write(pen, x, y, []byte(text))
}

// Printf is Print with numbers, spelled as fmt spells %d, %+d, %5d and %05d.
// Unlike fmt it does not allocate.
func (c *Canvas) Printf(pen Pen, x, y int, format string, numbers ...int) int {
	var room [128]byte
	return c.write(pen, x, y, appendNumbers(room[:0], format, numbers))
}

func (c *Canvas) write(pen Pen, x, y int, text []byte) int {
	if pen.halvesLeft > 0 {
		x -= pen.Font.width(text) * pen.scale * pen.halvesLeft / 2
	}
	for _, offset := range pen.backing {
		c.writeGlyphs(pen.In(Black), x+offset.X, y+offset.Y, text)
	}
	return c.writeGlyphs(pen, x, y, text)
}

func (c *Canvas) writeGlyphs(pen Pen, x, y int, text []byte) int {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		box, mask, corner, advance, _ := pen.Font.Glyph(dot.P(0, pen.Font.CapHeight), r)
		c.stamp(pen, x, y, mask.(*image.Alpha), box.Add(corner))
		x += advance.Round() * pen.scale
	}
	return x
}

// stamp colours the pixels that are set in part of a mask.
func (c *Canvas) stamp(pen Pen, x, y int, mask *image.Alpha, part image.Rectangle) {
	area := c.visible(x, y, part.Dx(), part.Dy())
	whole := pen.scale == 1 && area.Size() == part.Size()
	for row := range part.Dy() {
		bits := mask.Pix[mask.PixOffset(part.Min.X, part.Min.Y+row):][:part.Dx()]
		if whole {
			to := c.row(area, area.Min.Y+row)[:len(bits)]
			for i, set := range bits {
				to[i] = to[i]&^set | uint8(pen.Color)&set
			}
			continue
		}
		for i, set := range bits {
			if set != 0 {
				c.Fill(x+i*pen.scale, y+row*pen.scale, pen.scale, pen.scale, pen.Color)
			}
		}
	}
}

func appendNumbers(text []byte, format string, numbers []int) []byte {
	for {
		before, verb, found := strings.Cut(format, "%")
		text = append(text, before...)
		if rest, escaped := strings.CutPrefix(verb, "%"); escaped {
			text, format = append(text, '%'), rest
			continue
		}
		if !found || len(numbers) == 0 {
			return text
		}
		flags, rest, _ := strings.Cut(verb, "d")
		text, format, numbers = appendNumber(text, flags, numbers[0]), rest, numbers[1:]
	}
}

func appendNumber(text []byte, flags string, n int) []byte {
	flags, signed := strings.CutPrefix(flags, "+")
	if signed && n >= 0 {
		text = append(text, '+')
	}
	var room [20]byte
	digits := strconv.AppendInt(room[:0], int64(n), 10)
	if flags != "" {
		pad := byte(' ')
		if flags[0] == '0' {
			pad = '0'
		}
		for width, _ := strconv.Atoi(flags); width > len(digits); width-- {
			text = append(text, pad)
		}
	}
	return append(text, digits...)
}
