package clip_test

import (
	"bytes"
	"image/draw"
	"image/gif"
	"testing"

	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/internal/clip"
)

func TestTheStandardDecoderSeesEveryPictureAtItsTime(t *testing.T) {
	const w, h, ticks = 40, 30, 120
	var file bytes.Buffer
	var pictures []*gfx.Canvas
	animation, canvas, chance := clip.NewGIF(&file, w, h), gfx.NewCanvas(w, h), random.New(1)
	for tick := range ticks {
		if tick%6 == 0 {
			canvas.Disc(chance.Below(w), chance.Below(h), 9, gfx.Color(1+len(pictures)))
			pictures = append(pictures, canvas.Clone())
		}
		animation.Tick(func() *gfx.Canvas { return canvas })
	}
	if err := animation.Close(); err != nil {
		t.Fatal(err)
	}

	decoded, err := gif.DecodeAll(&file)
	if err != nil || len(decoded.Image) != len(pictures) {
		t.Fatalf("error %v, or not %d pictures", err, len(pictures))
	}
	shown := gfx.NewCanvas(w, h)
	for i, patch := range decoded.Image {
		draw.Draw(shown.Image(), patch.Rect, patch, patch.Rect.Min, draw.Over)
		if !bytes.Equal(shown.Pix, pictures[i].Pix) || decoded.Delay[i] != 10 {
			t.Errorf("picture %d is wrong, or its delay of %d is", i, decoded.Delay[i])
		}
	}
}
