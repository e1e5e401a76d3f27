package ddp

import (
	"bytes"
	"testing"

	"scanline/internal/mirror/mirrortest"
)

func TestPacketsOnTheWire(t *testing.T) {
	port := new(mirrortest.Port)
	display, err := port.Connect(t, Kind, "size=32x16")
	mirrortest.Check(t, err)
	frame := mirrortest.RedAndBlue(32, 16)
	for i := range 8 {
		frame.Pix[10+i] = 1
		mirrortest.Check(t, display.Show(frame))
	}
	for packet, want := range map[int]string{
		0:  "\x40\x01\x0B\x01\x00\x00\x00\x00\x05\xA0\xFF\x00\x00\x00\x00\xFF",
		1:  "\x41\x02\x0B\x01\x00\x00\x05\xA0\x00\x60",
		14: "\x40\x0F",
		15: "\x41\x01",
	} {
		if got := port.Writes[packet].Data; !bytes.HasPrefix(got, []byte(want)) {
			t.Errorf("packet %d begins % X, want % X", packet, got[:len(want)], want)
		}
	}
	if first, last := len(port.Writes[0].Data), len(port.Writes[1].Data); first != 1450 || last != 106 {
		t.Errorf("packets of %d and %d bytes", first, last)
	}
}
