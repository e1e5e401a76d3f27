// Package bricks is the brick breaker.
package bricks

import (
	"sync"

	assets "scanline/assets/bricks"
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/bricks/classic"
)

// Entry is the game's line in the catalogue.
var Entry = &engine.Entry{
	Name:   "bricks",
	Title:  "Bricks",
	Accent: gfx.Amber,
	Logo: sync.OnceValue(func() *gfx.Sprite {
		return gfx.Lettering("BRICKS", gfx.Style{Font: gfx.Bold, Scale: 3, Face: []gfx.Color{gfx.Amber4}})
	}),
	PanelLogo: sync.OnceValue(func() *gfx.Sprite {
		return gfx.Lettering("BRICKS", gfx.Style{Font: gfx.Bold, Face: []gfx.Color{gfx.Amber4}})
	}),
	Sounds: assets.Sounds,
	Modes:  []*engine.Mode{classic.Mode},
	Daily:  "classic",
}
