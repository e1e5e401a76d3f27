// Package bricks is the brick breaker. Its arcade mode is put together from
// packages level, rules, view and bot; package classic is Cantneroid.
package bricks

import (
	"sync"

	assets "scanline/assets/bricks"
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/bricks/classic"
	"scanline/games/bricks/view"
)

// Entry is the game's line in the catalogue.
var Entry = &engine.Entry{
	Name:      "bricks",
	Title:     "Bricks",
	Accent:    gfx.Amber,
	Logo:      sync.OnceValue(view.Logo),
	PanelLogo: sync.OnceValue(view.PanelLogo),
	Sounds:    assets.Sounds,
	Goals: [3]engine.Goal{
		{Title: "Running riot", Task: "Break 20 bricks in one chain"},
		{Title: "Jailbreak", Task: "Beat the Watcher"},
		{Title: "Skyward", Task: "Win from level 1 on hard"},
	},
	Modes:  []*engine.Mode{arcadeMode, sprintMode, classic.Mode},
	Daily:  sprintMode.Name,
	Levels: levelFormat,
}
