// Package pong is the game of two bats and a ball.
//
// Package classic is the original circuit. The other modes are package arcade,
// which stages the matches that package court plays out.
package pong

import (
	"sync"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/pong/arcade"
	"scanline/games/pong/classic"
	"scanline/games/pong/media"
)

// Entry describes Pong to the engine.
var Entry = &engine.Entry{
	Name:      "pong",
	Title:     "Pong",
	Accent:    gfx.Sky,
	Logo:      sync.OnceValue(logo),
	PanelLogo: sync.OnceValue(panelLogo),
	Sounds:    media.Sounds,
	Goals:     arcade.Goals,
	Modes:     []*engine.Mode{arcade.Arcade, arcade.Ladder, arcade.Party, classic.Mode},
	Daily:     arcade.Ladder.Name,
}
