package host_test

import (
	"testing"

	"scanline/engine/gfx"
	"scanline/internal/host"
)

func TestExpanderShowsOnlyWhatChanged(t *testing.T) {
	var expander host.Expander
	canvas := gfx.NewCanvas(4, 2)
	if expander.Show(canvas) == nil {
		t.Fatal("the first picture was not shown")
	}
	if expander.Show(canvas) != nil {
		t.Error("the same picture was shown twice")
	}
	if expander.Show(gfx.NewCanvas(2, 4)) == nil {
		t.Error("the same pixels in a new shape were not shown")
	}
	canvas.Pix[5] = uint8(gfx.Teal3)
	if got := expander.Show(canvas).RGBAAt(1, 1); got != gfx.Palette[gfx.Teal3] {
		t.Errorf("the changed pixel is %v", got)
	}
}
