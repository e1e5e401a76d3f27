package gfx

import (
	"encoding/binary"
	"image"
	"image/color"
)

// packed holds each colour as the bytes R, G, B, A. Any byte may index it,
// which spares the loops below a bounds check.
var packed = func() (table [256]uint32) {
	for i, c := range Palette {
		table[i] = binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, c.A})
	}
	return table
}()

// ExpandRGBA writes four opaque bytes a pixel into dst, which must have room.
func (c *Canvas) ExpandRGBA(dst []byte) {
	pix := c.Pix
	for ; len(pix) >= 4 && len(dst) >= 16; pix, dst = pix[4:], dst[16:] {
		binary.LittleEndian.PutUint64(dst, uint64(packed[pix[0]])|uint64(packed[pix[1]])<<32)
		binary.LittleEndian.PutUint64(dst[8:], uint64(packed[pix[2]])|uint64(packed[pix[3]])<<32)
	}
	for i, index := range pix {
		binary.LittleEndian.PutUint32(dst[4*i:], packed[index])
	}
}

// AppendRGB appends three bytes a pixel to dst.
func (c *Canvas) AppendRGB(dst []byte) []byte {
	for _, index := range c.Pix {
		p := packed[index]
		dst = append(dst, byte(p), byte(p>>8), byte(p>>16))
	}
	return dst
}

// Image returns the canvas as an image that shares its pixels.
func (c *Canvas) Image() *image.Paletted {
	palette := make(color.Palette, Colors)
	for i, entry := range Palette {
		palette[i] = entry
	}
	return &image.Paletted{Pix: c.Pix, Stride: c.W, Rect: c.Bounds(), Palette: palette}
}

// Clone returns a copy of the picture.
func (c *Canvas) Clone() *Canvas {
	clone := NewCanvas(c.W, c.H)
	copy(clone.Pix, c.Pix)
	return clone
}
