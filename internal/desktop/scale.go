package desktop

import (
	"image"
	"math"
)

// The full-size picture, in pixels.
const (
	fullWidth  = 320
	fullHeight = 240
)

// openingSize returns the largest whole multiple of the picture that fits a
// monitor, up to 960x720. Sizes are in device-independent pixels, but the
// multiple is whole in real ones, so that 125% scaling leaves no borders.
func openingSize(monitorWidth, monitorHeight int, deviceScale float64) (width, height int) {
	const largest, titleBar = 3, 48
	fits := min(float64(monitorWidth)/fullWidth, float64(monitorHeight-titleBar)/fullHeight, largest)
	scale := max(math.Floor(fits*deviceScale), 1) / deviceScale
	return int(math.Ceil(fullWidth * scale)), int(math.Ceil(fullHeight * scale))
}

// placement is where a picture lies on the window, in real pixels.
type placement struct {
	scale     float64
	left, top float64
}

// place centres a picture as large as it fits. A window smaller than the
// picture shrinks it even when the scale should be whole.
func place(picture, window image.Point, whole bool) placement {
	scale := min(float64(window.X)/float64(picture.X), float64(window.Y)/float64(picture.Y))
	if whole && scale >= 1 {
		scale = math.Floor(scale)
	}
	return placement{
		scale: scale,
		left:  math.Floor((float64(window.X) - float64(picture.X)*scale) / 2),
		top:   math.Floor((float64(window.Y) - float64(picture.Y)*scale) / 2),
	}
}

// pointAt converts a place on the window to 320x240 pixels, whatever the picture's size.
func (p placement) pointAt(x, y float64, picture image.Point) image.Point {
	return image.Pt(
		int(math.Floor((x-p.left)/p.scale*fullWidth/float64(picture.X))),
		int(math.Floor((y-p.top)/p.scale*fullHeight/float64(picture.Y))),
	)
}
