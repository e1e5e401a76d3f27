package device

import (
	"time"

	"scanline/engine/gfx"
)

// Size is a width and height in pixels.
type Size struct{ W, H int }

// Pixels is the area.
func (s Size) Pixels() int { return s.W * s.H }

// Palette holds the three bytes to send for each colour index, with the
// device's gamma, brightness and colour order already applied.
type Palette [gfx.Colors][3]byte

// Frame is one tick, made ready for one device.
type Frame struct {
	Size Size
	// Pix holds palette indices in the order in which the device is wired.
	Pix     []uint8
	Palette Palette
	// Brightness, a percentage, is for a device that Dims, and Gamma for one that Curves.
	Brightness int
	Gamma      float64
	// Music is what should be playing. Effect is the most important one that
	// has started since the last frame.
	Music, Effect Track
}

// Track is a sound as a file on a player's card. The zero Track is silence.
type Track struct {
	Folder, File     uint8
	Length           time.Duration
	Loops, Important bool
}

// AppendRGB appends three bytes for each pixel.
func (f *Frame) AppendRGB(dst []byte) []byte {
	for _, index := range f.Pix {
		colour := &f.Palette[int(index)%len(f.Palette)]
		dst = append(dst, colour[0], colour[1], colour[2])
	}
	return dst
}
