package enginetest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"scanline/engine/gfx"
)

// Picture returns what draw paints on a view.
func Picture(w, h int, draw func(*gfx.Canvas)) *gfx.Canvas { return gfx.NewView(w, h).Render(draw) }

// BothViews returns the screen, with the 64x64 panel tripled beside it.
func BothViews(draw func(*gfx.Canvas)) *gfx.Canvas {
	const side, scale, gap = 64, 3, 4
	both := gfx.NewCanvas(gfx.Width+side*scale+2*gap, gfx.Height)
	both.Clear(gfx.Slate2)
	both.Blit(Picture(gfx.Width, gfx.Height, draw), 0, 0)
	both.BlitScaled(Picture(side, side, draw), gfx.Width+gap, (gfx.Height-side*scale)/2, scale)
	return both
}

// ContactSheet lays out pictures of one size in a grid, enlarged.
func ContactSheet(columns, scale int, pictures ...*gfx.Canvas) *gfx.Canvas {
	const gap = 4
	w, h := pictures[0].W*scale+gap, pictures[0].H*scale+gap
	sheet := gfx.NewCanvas(columns*w+gap, (len(pictures)+columns-1)/columns*h+gap)
	sheet.Clear(gfx.Slate3)
	for i, picture := range pictures {
		sheet.BlitScaled(picture, gap+i%columns*w, gap+i/columns*h, scale)
	}
	return sheet
}

// SavePNG writes a picture to a file.
func SavePNG(t testing.TB, path string, picture *gfx.Canvas) {
	t.Helper()
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture.Image()); err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, encoded.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// Updating reports whether tests are to rewrite their reference files, as they
// do under `make update`.
func Updating() bool { return os.Getenv("SCANLINE_UPDATE") != "" }

// Golden compares a picture with testdata/NAME.png.
func Golden(t testing.TB, name string, got *gfx.Canvas) {
	t.Helper()
	path := filepath.Join("testdata", name+".png")
	if Updating() {
		SavePNG(t, path, got)
	}
	encoded, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; `make update` writes it", err)
	}
	decoded, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	want, ok := decoded.(*image.Paletted)
	if !ok || want.Rect != got.Bounds() {
		t.Fatalf("%s is not an indexed picture of %dx%d", path, got.W, got.H)
	}
	for i, index := range got.Pix {
		if index != want.Pix[i] {
			t.Errorf("%s differs, first at %d,%d; run `make update` and look at the change", path, i%got.W, i/got.W)
			return
		}
	}
}
