package mirror

import (
	"slices"

	"scanline/engine/gfx"
	"scanline/internal/mirror/device"
)

// views renders each picture once a tick, however many devices show it.
type views []*view

type view struct {
	size    device.Size
	testing bool
	target  *gfx.View
	// pix is nil until the view has been rendered in this tick.
	pix []uint8
}

func (vs views) expire() {
	for _, v := range vs {
		v.pix = nil
	}
}

// render returns the pixels of the game, or of the test card, at a size.
func (vs *views) render(size device.Size, testing bool, draw func(*gfx.Canvas)) []uint8 {
	if size.Pixels() == 0 {
		return nil
	}
	i := slices.IndexFunc(*vs, func(v *view) bool { return v.size == size && v.testing == testing })
	if i < 0 {
		i = len(*vs)
		*vs = append(*vs, &view{size: size, testing: testing, target: gfx.NewView(size.W, size.H)})
	}
	if testing {
		draw = DrawTestCard
	}
	v := (*vs)[i]
	if v.pix == nil {
		v.pix = v.target.Render(draw).Pix
	}
	return v.pix
}
