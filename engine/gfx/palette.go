package gfx

import (
	"image/color"
	"strconv"
	"strings"
)

// Color is an index into Palette.
type Color uint8

// Colors is the size of the palette.
const Colors = 64

// Transparent marks the pixels that a sprite leaves alone. It never reaches a display.
const Transparent Color = 0xff

// The corners of the RGB cube, which are all that the originals could show.
// Red is bit 0, green bit 1 and blue bit 2.
const (
	Black Color = iota
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White
)

// The designed colours. Each ramp runs from dark to light, so Ruby0 + n shades.
//
//nolint:revive // A ramp reads best on one line.
const (
	Slate0, Slate1, Slate2, Slate3, Slate4, Slate5, Slate6, Slate7 Color = 8, 9, 10, 11, 12, 13, 14, 15
	Ruby0, Ruby1, Ruby2, Ruby3, Ruby4, Ruby5                       Color = 16, 17, 18, 19, 20, 21
	Amber0, Amber1, Amber2, Amber3, Amber4, Amber5                 Color = 22, 23, 24, 25, 26, 27
	Wood0, Wood1, Wood2, Wood3, Wood4, Wood5                       Color = 28, 29, 30, 31, 32, 33
	Leaf0, Leaf1, Leaf2, Leaf3, Leaf4, Leaf5, Leaf6                Color = 34, 35, 36, 37, 38, 39, 40
	Teal0, Teal1, Teal2, Teal3, Teal4                              Color = 41, 42, 43, 44, 45
	Sky0, Sky1, Sky2, Sky3, Sky4, Sky5, Sky6                       Color = 46, 47, 48, 49, 50, 51, 52
	Violet0, Violet1, Violet2, Violet3, Violet4, Violet5           Color = 53, 54, 55, 56, 57, 58
	Pink0, Pink1, Pink2, Pink3, Pink4                              Color = 59, 60, 61, 62, 63
)

var rgb = [Colors]uint32{
	0x000000, 0xff0000, 0x00ff00, 0xffff00, 0x0000ff, 0xff00ff, 0x00ffff, 0xffffff,
	0x0b0c1a, 0x171a2e, 0x262b47, 0x3b4466, 0x5a688c, 0x8794b3, 0xb4bfd6, 0xe0e6f2,
	0x2e0f24, 0x5c1630, 0x96203a, 0xd4343f, 0xf56b5b, 0xffab94,
	0x6b2e14, 0xa84a18, 0xe07422, 0xf9a52e, 0xffd447, 0xfff3a3,
	0x2b1a1c, 0x4d2f26, 0x7a4c32, 0xa8744a, 0xd1a46e, 0xf0d6a0,
	0x0b2420, 0x12402c, 0x1b6335, 0x2a8a3c, 0x45ad45, 0x7fd455, 0xc4f07e,
	0x0d3340, 0x14606b, 0x1f9a96, 0x45d6bd, 0xa6fbe3,
	0x0c1440, 0x15256b, 0x1f3fa3, 0x2c68d9, 0x459bf5, 0x7cc8ff, 0xc7ecff,
	0x1c0f38, 0x361a61, 0x5b2a94, 0x8a45c7, 0xb878ec, 0xe0b8ff,
	0x5e1650, 0x9c2270, 0xdc3b93, 0xff74b8, 0xffc2de,
}

// Palette holds the only colours there are.
var Palette = func() (palette [Colors]color.RGBA) {
	for i, c := range rgb {
		palette[i] = color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
	}
	return palette
}()

// Ramp is a run of shades of one hue.
type Ramp struct{ Darkest, Lightest Color }

// The ramps of the palette.
var (
	Slate  = Ramp{Slate0, Slate7}
	Ruby   = Ramp{Ruby0, Ruby5}
	Amber  = Ramp{Amber0, Amber5}
	Wood   = Ramp{Wood0, Wood5}
	Leaf   = Ramp{Leaf0, Leaf6}
	Teal   = Ramp{Teal0, Teal4}
	Sky    = Ramp{Sky0, Sky6}
	Violet = Ramp{Violet0, Violet5}
	Pink   = Ramp{Pink0, Pink4}
)

var ramps = map[string]Ramp{
	"slate": Slate, "ruby": Ruby, "amber": Amber, "wood": Wood, "leaf": Leaf,
	"teal": Teal, "sky": Sky, "violet": Violet, "pink": Pink,
}

var corners = map[string]Color{
	"black": Black, "red": Red, "green": Green, "yellow": Yellow,
	"blue": Blue, "magenta": Magenta, "cyan": Cyan, "white": White,
}

// Len returns the number of shades.
func (r Ramp) Len() int { return int(r.Lightest-r.Darkest) + 1 }

// Shade returns the nth shade from the darkest, stopping at either end.
func (r Ramp) Shade(n int) Color { return r.Darkest + Color(max(0, min(n, r.Len()-1))) }

// FromTop returns the nth shade from the lightest, stopping at either end.
func (r Ramp) FromTop(n int) Color { return r.Shade(r.Len() - 1 - n) }

// ColorNamed finds a colour by its lower-case name, such as "white" or "ruby3".
func ColorNamed(name string) (Color, bool) {
	if corner, ok := corners[name]; ok {
		return corner, true
	}
	hue := strings.TrimRight(name, "0123456789")
	ramp, ok := ramps[hue]
	n, err := strconv.Atoi(name[len(hue):])
	return ramp.Shade(n), ok && err == nil && n < ramp.Len()
}
