package host

import (
	"bytes"
	"image"

	"scanline/engine/gfx"
)

// Expander turns an App's canvases into its pictures. The zero value is ready.
type Expander struct {
	last    []uint8
	picture *image.RGBA
}

// Show returns the canvas in full colour, or nil if it is the same as the last one.
func (e *Expander) Show(canvas *gfx.Canvas) *image.RGBA {
	if e.picture == nil || e.picture.Rect != canvas.Bounds() {
		e.picture = image.NewRGBA(canvas.Bounds())
	} else if bytes.Equal(e.last, canvas.Pix) {
		return nil
	}
	e.last = append(e.last[:0], canvas.Pix...)
	canvas.ExpandRGBA(e.picture.Pix)
	return e.picture
}
