// Package icon holds the program's icon, a 32x32 picture.
package icon

import (
	"bytes"
	_ "embed"
	"image"
	"image/png"

	"golang.org/x/image/draw"
)

//go:embed icon.png
var file []byte

// Sized returns the icon as a square of the given side, in pixels.
func Sized(side int) image.Image {
	drawn, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		panic(err) // the file is built in
	}
	var scaler draw.Scaler = draw.NearestNeighbor
	if side%drawn.Bounds().Dx() != 0 {
		scaler = draw.BiLinear
	}
	sized := image.NewNRGBA(image.Rect(0, 0, side, side))
	scaler.Scale(sized, sized.Rect, drawn, drawn.Bounds(), draw.Src, nil)
	return sized
}
