package gfx_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font"
	dot "golang.org/x/image/math/fixed"
	"pgregory.net/rapid"

	"scanline/engine/enginetest"
	"scanline/engine/gfx"
)

const hearts = `ink 123 ruby2 w white
sprite heart mirror-x outline=slate0
.33. .22.
3w32 2321
.332 .221
..21 ..11
`

func TestSpecimen(t *testing.T) {
	c := gfx.NewCanvas(gfx.Width, 150)
	c.Bands(0, 0, c.W, c.H, gfx.Sky0, gfx.Violet0, gfx.Slate1)
	y := 2
	for _, face := range []*gfx.Font{gfx.Tiny, gfx.Text, gfx.Bold} {
		for _, line := range []string{"ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789", "abcdefghijklmnopqrstuvwxyz é ←↑→↓◀▶★♥✓×°"} {
			c.Print(face.Pen(gfx.White).Shadowed(), 2, y, line)
			y += face.LineHeight
		}
	}
	for color := range gfx.Colors {
		c.Fill(color*5, 60, 5, 10, gfx.Color(color))
	}
	c.Disc(20, 95, 15, gfx.Amber3)
	c.Circle(56, 95, 15, gfx.Teal3)
	c.Line(80, 80, 110, 110, gfx.White)
	c.Polygon(gfx.Leaf4, image.Pt(120, 110), image.Pt(135, 80), image.Pt(160, 105))
	c.Bevel(170, 80, 30, 30, gfx.Slate7, gfx.Slate3)
	for i, frame := range gfx.MustParseSheet("hearts", hearts).Frames("heart") {
		c.Draw(frame.Doubled(), 210+24*i, 88)
	}
	c.Draw(gfx.Lettering("LOGO", gfx.Style{Font: gfx.Bold, Scale: 3, Face: []gfx.Color{gfx.Amber4, gfx.Ruby3}, Slant: 4, Depth: 2}), 4, 117)
	enginetest.Golden(t, "specimen", c)
}

// Drawing across an edge must give just the part of the picture that is inside.
func TestEdgesOnlyCrop(t *testing.T) {
	const side, margin = 16, 40
	heart := gfx.MustParseSheet("hearts", hearts).Sprite("heart")
	rapid.Check(t, func(t *rapid.T) {
		place := rapid.IntRange(-20, side+10)
		x, y, size := place.Draw(t, "x"), place.Draw(t, "y"), rapid.IntRange(0, 12).Draw(t, "size")
		paint := func(c *gfx.Canvas) {
			c.Disc(x, y, size, gfx.Red)
			c.Shade(x, y, size, size, gfx.Lighter)
			c.Line(x, y, y, x+size, gfx.Green)
			c.Draw(heart, y, x)
			c.Print(gfx.Text.Pen(gfx.White).Outlined(), x, y, "Ag")
			c.Blit(enginetest.Picture(4, 4, func(c *gfx.Canvas) { c.Clear(gfx.Blue) }), x+size, y)
		}
		small, large := gfx.NewCanvas(side, side), gfx.NewCanvas(side+2*margin, side+2*margin)
		large.Origin = image.Pt(margin, margin)
		paint(small)
		paint(large)
		for i := range small.Pix {
			if x, y := i%side, i/side; small.At(x, y) != large.At(x, y) {
				t.Fatalf("pixel %d,%d differs", x, y)
			}
		}
	})
}

func TestFontsWorkAsFaces(t *testing.T) {
	const text = "Scanline 42"
	for _, face := range []*gfx.Font{gfx.Tiny, gfx.Text, gfx.Bold} {
		ours, theirs := gfx.NewCanvas(90, 16), gfx.NewCanvas(90, 16)
		ours.Print(face.Pen(gfx.White), 1, 2, text)
		(&font.Drawer{Dst: theirs.Image(), Src: image.White, Face: face, Dot: dot.P(1, 2+face.CapHeight)}).DrawString(text)
		if !slices.Equal(ours.Pix, theirs.Pix) {
			t.Errorf("x/image draws the font of height %d differently", face.CapHeight)
		}
	}
}

func TestPrintfSpellsAsFmtDoes(t *testing.T) {
	const format = "%d %+d %5d %05d 100%%"
	rapid.Check(t, func(t *rapid.T) {
		signed, count := rapid.IntRange(-999, 999).Draw(t, "signed"), rapid.IntRange(0, 999_999).Draw(t, "count")
		ours, theirs := gfx.NewCanvas(200, 8), gfx.NewCanvas(200, 8)
		ours.Printf(gfx.Tiny.Pen(gfx.White), 0, 0, format, signed, signed, count, count)
		theirs.Print(gfx.Tiny.Pen(gfx.White), 0, 0, fmt.Sprintf(format, signed, signed, count, count))
		if !slices.Equal(ours.Pix, theirs.Pix) {
			t.Fatal("the pictures differ")
		}
	})
}

func TestSheetMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"ink r rose":                      `art:1: there is no colour "rose"`,
		"ink r red\nsprite a\nrr\nr":      "art:4: frame 1 is 1 wide",
		"ink r red\nsprite a\nrx":         "art:3: no ink line gives 'x'",
		"ink r red\nsprite a sideways\nr": `art:2: "sideways" is not`,
		"sprite a\nsprite b":              "art:1: the sprite has no rows",
	} {
		if _, err := gfx.ParseSheet("art", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func FuzzParseSheet(f *testing.F) {
	f.Add(hearts)
	f.Fuzz(func(t *testing.T, text string) {
		sheet, _ := gfx.ParseSheet("art", text)
		for name := range sheet {
			c := gfx.NewCanvas(16, 16)
			if c.Draw(sheet.Sprite(name), 0, 0); slices.Max(c.Pix) >= gfx.Colors {
				t.Errorf("%s has a colour outside the palette", name)
			}
		}
	})
}
