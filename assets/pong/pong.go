// Package pong holds Pong's art and sounds as text.
package pong

import _ "embed" // for the files below

// The texts, in the formats of gfx.Sheet and synth.Parse.
var (
	//go:embed sprites.txt
	Sprites string
	//go:embed portraits.txt
	Portraits string
	//go:embed sounds.txt
	Sounds string
)
