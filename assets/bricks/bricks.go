// Package bricks embeds the brick breaker's levels, sprites and sounds.
package bricks

import (
	_ "embed"
	"sync"

	"scanline/engine/synth"
)

// The level sets, in the LBreakout format.
var (
	//go:embed levels/Skyward
	Campaign []byte
	//go:embed levels/Skyward.manifest
	CampaignManifest []byte
	//go:embed levels/Cantneroid
	Cantneroid []byte
)

// Sprites is a sheet for engine/gfx.
//
//go:embed sprites.txt
var Sprites string

//go:embed sounds.txt
var sounds string

// Sounds returns the tunes and effects of both modes.
var Sounds = sync.OnceValue(func() *synth.Bank { return synth.MustParse(sounds) })
