// Package clip writes animated GIFs a picture at a time. The standard encoder
// wants every picture in memory at once, which a whole campaign would not fit.
package clip

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"io"
	"math"
	"slices"

	"scanline/engine"
	"scanline/engine/gfx"
)

const (
	// Browsers slow down anything faster than 50 pictures a second.
	ticksPerPicture = 2
	// The table has twice the palette's entries, to make room for one that is see-through.
	tableBits = 7
	unchanged = gfx.Colors
)

// GIF is an animation being written. Each picture holds only what changed.
type GIF struct {
	out          *bufio.Writer
	ticks        int
	shown, next  *gfx.Canvas
	nextTick     int // when next first appeared
	packer       lzw.Writer
	packed       bytes.Buffer
	row, scratch []byte
}

// NewGIF begins an endlessly looping animation.
func NewGIF(w io.Writer, width, height int) *GIF {
	g := &GIF{
		out: bufio.NewWriter(w), row: make([]byte, width),
		shown: gfx.NewCanvas(width, height), next: gfx.NewCanvas(width, height),
	}
	g.shown.Clear(unchanged)
	g.write([]byte("GIF89a"), uint16(width), uint16(height), []byte{0xf0 | (tableBits - 1), 0, 0})
	table := make([]byte, 3<<tableBits)
	for i, c := range gfx.Palette {
		copy(table[3*i:], []byte{c.R, c.G, c.B})
	}
	g.write(table, []byte("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"))
	return g
}

// Tick adds a sixtieth of a second. It calls picture only if it needs one.
func (g *GIF) Tick(picture func() *gfx.Canvas) {
	if g.ticks%ticksPerPicture == 0 {
		if c := picture(); !bytes.Equal(c.Pix, g.next.Pix) {
			if g.ticks > 0 {
				g.writePicture()
			}
			copy(g.next.Pix, c.Pix)
			g.nextTick = g.ticks
		}
	}
	g.ticks++
}

// Close ends the animation, and reports any error in writing it.
func (g *GIF) Close() error {
	g.writePicture()
	g.write([]byte{0x3b})
	return g.out.Flush()
}

func (g *GIF) writePicture() {
	const keepBelow, seeThrough = 1 << 2, 1
	hundredths := func(ticks int) int { return ticks * 100 / engine.TicksPerSecond }
	delay := min(max(hundredths(g.ticks)-hundredths(g.nextTick), 2), math.MaxUint16)
	area := g.changedArea()
	g.write([]byte{0x21, 0xf9, 4, keepBelow | seeThrough}, uint16(delay), []byte{unchanged, 0})
	g.write([]byte{0x2c}, uint16(area.Min.X), uint16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), []byte{0, tableBits})
	for block := range slices.Chunk(g.pack(area), math.MaxUint8) {
		g.write(uint8(len(block)), block)
	}
	g.write([]byte{0})
	copy(g.shown.Pix, g.next.Pix)
}

// changedArea spans the rows that differ, and is never empty.
func (g *GIF) changedArea() image.Rectangle {
	w := g.next.W
	same := func(y int) bool { return bytes.Equal(g.shown.Pix[y*w:][:w], g.next.Pix[y*w:][:w]) }
	area := g.next.Bounds()
	for area.Dy() > 1 && same(area.Min.Y) {
		area.Min.Y++
	}
	for area.Dy() > 1 && same(area.Max.Y-1) {
		area.Max.Y--
	}
	return area
}

func (g *GIF) pack(area image.Rectangle) []byte {
	g.packed.Reset()
	g.packer.Reset(&g.packed, lzw.LSB, tableBits)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		before, now := g.shown.Pix[y*len(g.row):], g.next.Pix[y*len(g.row):]
		last := byte(unchanged)
		for x := range g.row {
			// A run packs best unbroken, even where it could be see-through.
			if now[x] != last && now[x] == before[x] {
				last = unchanged
			} else {
				last = now[x]
			}
			g.row[x] = last
		}
		_, _ = g.packer.Write(g.row) // to memory
	}
	_ = g.packer.Close()
	return g.packed.Bytes()
}

// write leaves errors to the buffer, which keeps the first until Flush.
func (g *GIF) write(values ...any) {
	for _, value := range values {
		g.scratch, _ = binary.Append(g.scratch[:0], binary.LittleEndian, value)
		_, _ = g.out.Write(g.scratch)
	}
}
