package arcade

import (
	"strings"
	"sync"

	"scanline/engine/gfx"
	"scanline/games/pong/court"
	"scanline/games/pong/media"
)

const portraitSize = 32

// contender is the pictures of an opponent, or of the people on one side.
type contender struct {
	name          string
	small, large  [3]*gfx.Sprite // by mood
	title, winner *gfx.Sprite
}

// banner is an announcement, lettered for the screen and plain for a panel.
type banner struct {
	text   string
	color  gfx.Color
	sprite *gfx.Sprite
}

// art is everything that is made once, and shared by every run.
type art struct {
	sprites gfx.Sheet

	opponents [court.OpponentCount]contender
	people    [2]contender
	fans      [2][2]*gfx.Sprite // by side, seated and cheering
	tokens    [court.PowerCount]*gfx.Sprite
	bumper    *gfx.Sprite
	trophy    *gfx.Sprite

	ready, deuce, versus, replay, champion banner
	matchPoint                             [2]banner
	arenas                                 [court.ArenaCount]banner
}

var loadArt = sync.OnceValue(func() *art {
	a := &art{sprites: media.Sprites(), bumper: paintBumper()}
	for i, opponent := range cast {
		a.opponents[i] = newContender(opponent.name, strings.ToLower(opponent.name), nil, gfx.Sky)
	}
	for side, ramp := range sideRamps {
		kit := gfx.Recolor(gfx.Ruby, ramp)
		a.people[side] = newContender(sideNames[side], "player", kit, ramp)
		a.matchPoint[side] = newBanner("MATCH POINT", 2, ramp)
		for pose, fan := range a.sprites.Frames("fan") {
			a.fans[side][pose] = fan.Tinted(kit)
		}
	}
	for power, look := range powerLooks {
		a.tokens[power] = paintToken(a.sprites.Frame("powers", power), look.ramp)
	}
	for arena := range a.arenas {
		a.arenas[arena] = newBanner(strings.ToUpper(arenaNames[arena]), 2, gfx.Amber)
	}
	a.trophy = a.sprites.Sprite("trophy").Doubled()
	a.ready, a.deuce = newBanner("READY", 2, gfx.Amber), newBanner("DEUCE", 2, gfx.Amber)
	a.replay, a.versus = newBanner("REPLAY", 1, gfx.Amber), newBanner("VS", 4, gfx.Amber)
	a.champion = newBanner("CHAMPION", 3, gfx.Amber)
	return a
})

func newContender(name, portrait string, kit *gfx.Tint, ramp gfx.Ramp) contender {
	c := contender{name: name, title: lettered(name, 2, ramp), winner: lettered(name+" WINS", 3, gfx.Amber)}
	for mood, frame := range media.Portraits().Frames(portrait) {
		c.small[mood] = frame.Tinted(kit)
		c.large[mood] = c.small[mood].Doubled()
	}
	return c
}

func newBanner(text string, scale int, ramp gfx.Ramp) banner {
	return banner{text: text, color: ramp.FromTop(1), sprite: lettered(text, scale, ramp)}
}

func lettered(text string, scale int, ramp gfx.Ramp) *gfx.Sprite {
	return gfx.Lettering(text, gfx.Style{
		Font: gfx.Bold, Scale: scale, Slant: 6, Depth: scale, Side: ramp.Shade(1), Outline: gfx.Slate0,
		Face: []gfx.Color{gfx.White, ramp.FromTop(0), ramp.FromTop(1), ramp.FromTop(2)},
	})
}

// paintOrb draws a disc that is lit from the top left, with a dark rim.
func paintOrb(c *gfx.Canvas, x, y, radius int, ramp gfx.Ramp) {
	c.Disc(x, y, radius, gfx.Slate0)
	c.Disc(x, y, radius-1, ramp.Shade(1))
	c.Disc(x-1, y-1, radius-2, ramp.FromTop(1))
	c.Disc(x, y, radius-2, ramp.Shade(ramp.Len()/2))
}

func paintToken(icon *gfx.Sprite, ramp gfx.Ramp) *gfx.Sprite {
	const radius = 10
	return gfx.PaintSprite(2*radius+1, 2*radius+1, func(c *gfx.Canvas) {
		paintOrb(c, radius, radius, radius, ramp)
		c.DrawCentered(icon, radius, radius)
	})
}

func paintBumper() *gfx.Sprite {
	const radius = court.BumperRadius + 1
	return gfx.PaintSprite(2*radius+1, 2*radius+1, func(c *gfx.Canvas) {
		paintOrb(c, radius, radius, radius, gfx.Pink)
		paintOrb(c, radius, radius, radius-4, gfx.Amber)
		c.Print(gfx.Text.Pen(gfx.Amber0).Centered(), radius, radius-3, "★")
	})
}

// contender returns who is playing a side.
func (g *game) contender(side court.Side) *contender {
	if g.human(side) {
		return &g.art.people[side]
	}
	return &g.art.opponents[g.Opponent]
}
