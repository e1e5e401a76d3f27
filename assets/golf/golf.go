// Package golf embeds mini-golf's courses, sprites and sounds.
package golf

import _ "embed"

// The holes of the two originals.
var (
	//go:embed buttons.txt
	Buttons []byte
	//go:embed putter.txt
	Putter []byte
)

// Sounds holds the tunes and effects.
//
//go:embed sounds.txt
var Sounds string
