// Package flash puts the adapter's firmware on an RP2040 board. In boot mode
// such a board is a USB drive, and copying a UF2 file to it is all it takes.
package flash

import (
	"fmt"
	"strings"

	"scanline/assets/firmware"
	"scanline/engine/lines"
)

// A Board is a kind of adapter with an image of its own.
type Board struct{ Name, Drives string }

// Boards lists every image.
var Boards = []Board{
	{"vga", "a VGA monitor, from a Pico on a VGA Demo Base or with 17 resistors"},
	{"ntsc", "an NTSC television, from a Pico with four resistors"},
	{"hub75", "a 64x64 LED panel, from an Interstate 75 or a Pico"},
	{"hub75-64x32", "a 64x32 LED panel"},
	{"hub75-128x32", "two 64x32 LED panels, chained"},
	{"hub75-128x64", "two 64x64 LED panels, chained"},
}

// Image returns the UF2 file of the board with that name.
func Image(name string) ([]byte, error) {
	var names []string
	for _, board := range Boards {
		if strings.EqualFold(name, board.Name) {
			return firmware.Images.ReadFile(board.Name + ".uf2")
		}
		names = append(names, board.Name)
	}
	return nil, fmt.Errorf("there is no board %s; choose one of %s", lines.Quote(name), strings.Join(names, ", "))
}
