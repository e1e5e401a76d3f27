// Package games lists the games. A new one is a package and a line here.
package games

import (
	"scanline/engine"
	"scanline/games/bricks"
	"scanline/games/golf"
	"scanline/games/impact"
	"scanline/games/pong"
)

// All is in the order of the menu.
var All = engine.Catalogue{
	golf.Entry,
	bricks.Entry,
	pong.Entry,
	impact.Entry,
}
