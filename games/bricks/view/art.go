package view

import (
	"sync"

	assets "scanline/assets/bricks"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

// shadowDrop is how far right of and below a thing its shadow falls.
const shadowDrop = 3

var loadArt = sync.OnceValue(newArt)

// art is every picture that is made once and shared by all games.
type art struct {
	gfx.Sheet
	bricks  [level.BrickKinds][]*gfx.Sprite // none for Empty and Hidden
	drops   [level.DropKinds]dropArt
	caps    [rules.MaxPlayers][2]*gfx.Sprite // left and right
	boss    *gfx.Sprite
	stages  [level.Looks]stage
	banners banners

	gloom, glare *gfx.Tint
}

func newArt() *art {
	sheet := gfx.MustParseSheet("bricks/sprites.txt", assets.Sprites)
	a := &art{Sheet: sheet, gloom: gfx.Darker.Then(gfx.Darker), glare: gfx.Lighter.Then(gfx.Lighter)}
	for brick := level.Red; brick <= level.Pink; brick++ {
		a.bricks[brick] = []*gfx.Sprite{a.Sprite("plain").Tinted(glaze(rules.BrickRamps[brick]))}
	}
	for strength := range level.Brick(3) {
		a.bricks[level.Armour1+strength] = a.Frames("armour")[strength : strength+1]
		a.bricks[level.Healing1+strength] = a.Frames("healing")[strength : strength+1]
	}
	for brick, name := range map[level.Brick]string{
		level.Bomb: "bomb", level.Seed: "seed", level.Wall: "wall", level.Chaos: "chaos", level.Bedrock: "bedrock",
	} {
		a.bricks[brick] = a.Frames(name)
	}
	for seat, ramp := range rules.SeatRamps {
		left := a.Sprite("cap").Tinted(gfx.Recolor(gfx.Sky, ramp))
		a.caps[seat] = [...]*gfx.Sprite{left, left.FlippedX()}
	}
	for look := range a.stages {
		a.stages[look].prepare(a.Sprite(level.LookNames[look] + "_wall"))
	}
	a.drops, a.boss, a.banners = newDropArt(a.Sheet), newBossSprite(a.Sheet), newBanners()
	return a
}

// glaze colours a slate brick, and leaves its mortar dark.
func glaze(ramp gfx.Ramp) *gfx.Tint {
	tint := gfx.Recolor(gfx.Slate, ramp)
	tint[gfx.Slate0] = gfx.Slate0
	return tint
}

// drawFloating centres a sprite on a point, above its shadow.
func drawFloating(c *gfx.Canvas, sprite *gfx.Sprite, x, y int) {
	c.DrawShadow(sprite, x-sprite.W/2+shadowDrop, y-sprite.H/2+shadowDrop, gfx.Darker)
	c.DrawCentered(sprite, x, y)
}
