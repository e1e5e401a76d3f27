// Package golf embeds mini-golf's courses, sprites and sounds.
package golf

import "embed"

// Courses holds the arcade courses, under courses/.
//
//go:embed courses/*.txt
var Courses embed.FS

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

// Sprites is the sprite sheet.
//
//go:embed sprites.txt
var Sprites string
