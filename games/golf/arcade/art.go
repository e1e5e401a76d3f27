package arcade

import (
	"sync"

	"scanline/engine/gfx"
	"scanline/engine/input"
)

var (
	playerRamps = [input.MaxPlayers]gfx.Ramp{gfx.Slate, gfx.Pink, gfx.Sky, gfx.Leaf}
	// playerColors are also the balls on a panel, where each must stand out from the ground.
	playerColors = [input.MaxPlayers]gfx.Color{gfx.White, gfx.Magenta, gfx.Cyan, gfx.Green}
)

// art is made once, so that drawing need not allocate.
type art struct {
	banners       [len(results)]*gfx.Sprite
	balls, idlers [input.MaxPlayers]*gfx.Tint // for the ball in play, and for one that waits
	dusk          *gfx.Tint
}

var loadArt = sync.OnceValue(func() *art {
	a := &art{dusk: gfx.Towards(gfx.Slate0, 72)}
	for i, result := range results {
		ramp := result.ramp
		a.banners[i] = gfx.Lettering(result.name, gfx.Style{
			Font: gfx.Bold, Scale: 2 + min(1, int(result.bursts)), Slant: 6, Depth: 3, Side: ramp.Shade(1), Outline: gfx.Slate0,
			Face: []gfx.Color{ramp.FromTop(0), ramp.FromTop(1), ramp.FromTop(1), ramp.FromTop(2)},
		})
	}
	for i, ramp := range playerRamps {
		a.balls[i] = gfx.NewTint(func(c gfx.Color) gfx.Color {
			if i > 0 && c == gfx.White {
				return ramp.FromTop(1)
			}
			if i > 0 && c > gfx.Slate1 {
				return ramp.FromTop(min(3, int(gfx.Slate7-c)+1))
			}
			return c
		})
		a.idlers[i] = a.balls[i].Then(gfx.Darker)
	}
	return a
})

// ink is a player's colour for text.
func ink(c *gfx.Canvas, player int) gfx.Color {
	if c.Panel() || player == 0 {
		return playerColors[player]
	}
	return playerRamps[player].FromTop(1)
}
