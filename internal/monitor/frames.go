package monitor

import (
	"io"
	"math"

	"scanline/internal/link"
)

// Frames is a Display that writes raw RGB24: the levels that a board would
// drive, after brightness and gamma. Going dark writes a black picture.
type Frames struct {
	To  io.Writer
	rgb []byte
}

// Show implements Display.
func (f *Frames) Show(picture Picture) error {
	levels := driven(picture)
	f.rgb = f.rgb[:0]
	for _, index := range picture.Pixels {
		colour := &levels[index]
		f.rgb = append(f.rgb, colour[0], colour[1], colour[2])
	}
	_, err := f.To.Write(f.rgb)
	return err
}

// Dark implements Display.
func (f *Frames) Dark() error {
	clear(f.rgb)
	_, err := f.To.Write(f.rgb)
	return err
}

func driven(picture Picture) (levels link.Palette) {
	gamma := float64(picture.Gamma) / link.LinearGamma
	full := math.MaxUint8 * float64(picture.Brightness) / link.FullBrightness
	for i, colour := range picture.Palette {
		for channel, level := range colour {
			levels[i][channel] = uint8(math.Round(full * math.Pow(float64(level)/math.MaxUint8, gamma)))
		}
	}
	return levels
}
