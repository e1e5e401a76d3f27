package view

import (
	"slices"

	"scanline/engine/gfx"
	"scanline/games/bricks/level"
)

// dropLooks gives each drop its name and, unless it is harmful, its colours.
var dropLooks = [level.DropKinds]struct {
	name string
	ramp gfx.Ramp
}{
	level.Points200:   {"200", gfx.Wood},
	level.Points500:   {"500", gfx.Slate},
	level.Points1000:  {"1K", gfx.Amber},
	level.Points2000:  {"2K", gfx.Leaf},
	level.Points5000:  {"5K", gfx.Sky},
	level.Points10000: {"10K", gfx.Violet},
	level.GoldRush:    {"GOLD RUSH", gfx.Amber},
	level.Longer:      {"LONGER", gfx.Sky},
	level.Sticky:      {"GLUE", gfx.Leaf},
	level.Gun:         {"GUN", gfx.Violet},
	level.ExtraBall:   {"EXTRA BALL", gfx.Teal},
	level.Slow:        {"SLOW BALL", gfx.Leaf},
	level.Energy:      {"ENERGY BALL", gfx.Sky},
	level.Explosive:   {"EXPLOSIVE", gfx.Amber},
	level.ExtraLife:   {"EXTRA LIFE", gfx.Pink},
	level.Floor:       {"FLOOR", gfx.Teal},
	level.Magnet:      {"MAGNET", gfx.Sky},
	level.MoreTime:    {"MORE TIME", gfx.Slate},
	level.Joker:       {"JOKER", gfx.Violet},
	level.Mystery:     {"MYSTERY", gfx.Slate},
	level.Shorter:     {"SHORTER", gfx.Ruby},
	level.Frozen:      {"FROZEN", gfx.Ruby},
	level.Ghost:       {"GHOST PADDLE", gfx.Ruby},
	level.Fast:        {"FAST BALL", gfx.Ruby},
	level.Weak:        {"WEAK BALL", gfx.Ruby},
	level.Wild:        {"WILD BALL", gfx.Ruby},
	level.Darkness:    {"DARKNESS", gfx.Ruby},
	level.BadMagnet:   {"BAD MAGNET", gfx.Ruby},
	level.Cancel:      {"EFFECTS OFF", gfx.Ruby},
}

// dropArt is a drop's pictures. Coins have no icon.
type dropArt struct {
	falling    [2]*gfx.Sprite
	icon, mark *gfx.Sprite
}

func newDropArt(sheet gfx.Sheet) (drops [level.DropKinds]dropArt) {
	icons := slices.Concat(sheet.Frames("helpful"), sheet.Frames("curious"), sheet.Frames("harmful"))
	marks := slices.Concat(sheet.Frames("helpful_marks"), sheet.Frames("curious_marks"), sheet.Frames("harmful_marks"))
	for drop := level.Points200; drop < level.DropKinds; drop++ {
		if drop.Coin() {
			drops[drop] = newCoinArt(sheet, drop)
			continue
		}
		art := &drops[drop]
		art.icon, art.mark = icons[drop-level.GoldRush], marks[drop-level.GoldRush]
		orb := sheet.Sprite("orb").Tinted(gfx.Recolor(gfx.Slate, dropLooks[drop].ramp))
		shells := []*gfx.Sprite{orb, orb.Tinted(gfx.Lighter)}
		if drop.Harmful() {
			shells = sheet.Frames("spikes")
		}
		for i, shell := range shells {
			art.falling[i] = gfx.PaintSprite(shell.W, shell.H, func(c *gfx.Canvas) {
				c.Draw(shell, 0, 0)
				c.DrawCentered(art.icon, shell.W/2, shell.H/2)
			})
		}
	}
	return drops
}

func newCoinArt(sheet gfx.Sheet, drop level.Drop) dropArt {
	look := dropLooks[drop]
	blank := sheet.Sprite("coin").Tinted(gfx.Recolor(gfx.Amber, look.ramp))
	coin := gfx.PaintSprite(blank.W, blank.H, func(c *gfx.Canvas) {
		c.Draw(blank, 0, 0)
		c.Print(gfx.Tiny.Pen(look.ramp.Darkest).Centered(), blank.W/2, 3, look.name)
	})
	mark := gfx.NewSprite(2, 2, func(x, y int) gfx.Color {
		if x == y {
			return gfx.Amber4
		}
		return look.ramp.FromTop(2)
	})
	return dropArt{falling: [...]*gfx.Sprite{coin, coin}, mark: mark}
}

func (v *View) drawCapsules(c *gfx.Canvas) {
	for _, capsule := range &v.game.Capsules {
		if capsule.Drop != level.NoDrop {
			x, y := capsule.At.Round()
			drawFloating(c, v.art.drops[capsule.Drop].falling[v.beat(12)%2], x, y)
		}
	}
}
