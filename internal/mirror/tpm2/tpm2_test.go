package tpm2

import (
	"bytes"
	"slices"
	"testing"
	"testing/synctest"

	"scanline/internal/mirror/mirrortest"
)

func TestAFrameOnTheWire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		port := new(mirrortest.Port)
		display, err := port.Connect(t, Kind, "size=16x16")
		mirrortest.Check(t, err)
		port.Incoming.WriteString("\xAC\xAC")
		mirrortest.Check(t, display.Show(mirrortest.RedAndBlue(16, 16)))

		want := slices.Concat([]byte{0xC9, 0xDA, 0x03, 0x00, 0xFF, 0, 0, 0, 0, 0xFF}, make([]byte, 3*254), []byte{0x36})
		if got := bytes.TrimLeft(port.Take(), "\x00"); !bytes.Equal(got, want) {
			t.Errorf("got % X", got)
		}
		if port.Incoming.Len() > 0 {
			t.Error("the receiver's answers were left unread")
		}
	})
}
