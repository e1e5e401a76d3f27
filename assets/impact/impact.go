// Package impact holds Space Impact's waves, sprites and sounds.
package impact

import (
	"embed"
	"sync"

	"scanline/engine/gfx"
	"scanline/engine/synth"
)

// Campaign is the built-in wave file.
//
//go:embed campaign.txt
var Campaign []byte

//go:embed sounds.txt
var sounds string

//go:embed sprites
var sprites embed.FS

// Sounds returns the tunes and effects of every mode.
var Sounds = sync.OnceValue(func() *synth.Bank { return synth.MustParse(sounds) })

// Sheet parses sprites/NAME.txt. A name with no file is a bug, and panics.
func Sheet(name string) gfx.Sheet {
	path := "sprites/" + name + ".txt"
	text, err := sprites.ReadFile(path)
	if err != nil {
		panic(err)
	}
	return gfx.MustParseSheet(path, string(text))
}
