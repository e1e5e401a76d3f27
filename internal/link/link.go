// Package link is the adapter link, which carries pictures from a host to a
// display and controls back: docs/adapter-link.md is its specification.
//
// Sender and Receiver are the two ends. They turn pictures into bytes and bytes
// into pictures, and leave ports and clocks to their callers.
package link

import (
	"fmt"

	"scanline/internal/link/delta"
)

// Version is the version of the link that this package speaks.
const Version = 1

// MaxSide is the longest side of a picture, in pixels.
const MaxSide = delta.MaxSide

// Kind is a type of display.
type Kind uint8

// The kinds of display.
const (
	NTSC Kind = 1 + iota
	VGA
	HUB75
)

func (k Kind) String() string {
	switch k {
	case NTSC:
		return "NTSC"
	case VGA:
		return "VGA"
	case HUB75:
		return "HUB75"
	}
	return fmt.Sprintf("type %d", uint8(k))
}

// Size is a picture's width and height in pixels.
type Size struct{ W, H uint16 }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.W, s.H) }

// Valid reports whether the link can carry pictures of this size.
func (s Size) Valid() bool { return min(s.W, s.H) >= 1 && max(s.W, s.H) <= MaxSide }

// Palette is the red, green and blue of each pixel value.
type Palette [delta.Colours][3]byte
