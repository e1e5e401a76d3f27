package zedmd

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"slices"

	"scanline/internal/mirror/device"
)

const (
	// Every panel is a grid of 16 by 8 zones, whatever its size.
	zoneColumns = 16
	zoneRows    = 8
	// blackZone is added to the number of a zone that is sent without pixels.
	blackZone = 128
	// blockLimit is the most zone data in a block. With it a block fits the
	// firmware's 1152-byte buffer even if it does not compress.
	blockLimit = 1040
)

// Encoder turns frames into messages by the rules of libzedmd, the panel's own
// host library: changed zones in RGB565, gathered into zlib blocks.
type Encoder struct {
	zone device.Size
	// next and shown hold RGB565 zone after zone.
	next, shown []byte
	// known is false until shown holds what is on the panel.
	known    bool
	block    []byte
	deflater *zlib.Writer
	deflated bytes.Buffer
	message  []byte
}

// NewEncoder returns an encoder for a panel whose picture is not yet known.
func NewEncoder(size device.Size) *Encoder {
	return &Encoder{
		zone:     device.Size{W: size.W / zoneColumns, H: size.H / zoneRows},
		next:     make([]byte, 2*size.Pixels()),
		shown:    make([]byte, 2*size.Pixels()),
		deflater: zlib.NewWriter(nil),
	}
}

// Encode returns the message that brings the panel up to date, before padding
// to whole chunks. It is empty if nothing changed, and valid until the next call.
func (e *Encoder) Encode(frame *device.Frame) []byte {
	e.gatherZones(frame)
	e.message = append(e.message[:0], messageStart...)
	switch {
	case e.known && bytes.Equal(e.next, e.shown):
		return nil
	case black(e.next):
		e.message = appendBlock(e.message, clearScreen, nil, false)
	default:
		e.appendChangedZones()
		e.message = appendBlock(e.message, showZones, nil, false)
	}
	e.next, e.shown, e.known = e.shown, e.next, true
	return e.message
}

// Forget makes the next message a whole picture.
func (e *Encoder) Forget() { e.known = false }

func (e *Encoder) gatherZones(frame *device.Frame) {
	var colours [len(frame.Palette)]uint16
	for i, rgb := range frame.Palette {
		colours[i] = uint16(rgb[0]>>3)<<11 | uint16(rgb[1]>>2)<<5 | uint16(rgb[2]>>3)
	}
	e.next = e.next[:0]
	for zone := range zoneColumns * zoneRows {
		left, top := zone%zoneColumns*e.zone.W, zone/zoneColumns*e.zone.H
		for y := top; y < top+e.zone.H; y++ {
			for _, index := range frame.Pix[y*frame.Size.W+left:][:e.zone.W] {
				e.next = binary.LittleEndian.AppendUint16(e.next, colours[int(index)%len(colours)])
			}
		}
	}
}

func (e *Encoder) appendChangedZones() {
	length := 2 * e.zone.Pixels()
	for zone := range zoneColumns * zoneRows {
		pixels := e.next[zone*length:][:length]
		switch {
		case e.known && bytes.Equal(pixels, e.shown[zone*length:][:length]):
			continue
		case black(pixels):
			e.block = append(e.block, byte(zone+blackZone))
		default:
			e.block = append(append(e.block, byte(zone)), pixels...)
		}
		if len(e.block)+1+length > blockLimit {
			e.closeBlock()
		}
	}
	e.closeBlock()
}

func (e *Encoder) closeBlock() {
	if len(e.block) == 0 {
		return
	}
	e.deflated.Reset()
	e.deflater.Reset(&e.deflated)
	_, _ = e.deflater.Write(e.block) // A bytes.Buffer takes everything.
	_ = e.deflater.Close()
	if e.deflated.Len() <= len(e.block) {
		e.message = appendBlock(e.message, drawZones, e.deflated.Bytes(), true)
	} else {
		e.message = appendBlock(e.message, drawZones, e.block, false)
	}
	e.block = e.block[:0]
}

func black(pixels []byte) bool {
	return !slices.ContainsFunc(pixels, func(b byte) bool { return b != 0 })
}
