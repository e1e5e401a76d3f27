// Package media parses Pong's art and sounds, each when it is first needed.
package media

import (
	"sync"

	assets "scanline/assets/pong"
	"scanline/engine/gfx"
	"scanline/engine/synth"
)

// The parsed assets, which all modes share.
var (
	Sprites   = sync.OnceValue(func() gfx.Sheet { return gfx.MustParseSheet("sprites.txt", assets.Sprites) })
	Portraits = sync.OnceValue(func() gfx.Sheet { return gfx.MustParseSheet("portraits.txt", assets.Portraits) })
	Sounds    = sync.OnceValue(func() *synth.Bank { return synth.MustParse(assets.Sounds) })
)

// Sound returns a tune or an effect.
func Sound(name string) *synth.Sound { return Sounds().Get(name) }
