// Package shell embeds the sounds of the menus.
package shell

import (
	_ "embed"
	"sync"

	"scanline/engine/synth"
)

//go:embed sounds.txt
var sounds string

// Sounds returns the menu's tune and effects.
var Sounds = sync.OnceValue(func() *synth.Bank { return synth.MustParse(sounds) })
