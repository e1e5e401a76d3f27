package arcade

import (
	"sync"

	"scanline/assets/impact"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/impact/waves"
)

// art is every picture, looked up once so that drawing need not build names.
type art struct {
	screen, panel cast
	bosses        [waves.BossKinds]bossArt
	scenes        [waves.SceneKinds]*sceneArt

	flames            [2]frames // by seat
	bullet            frames
	bolt, heavyBolt   *gfx.Sprite
	missiles          [16]*gfx.Sprite // by heading
	warning, clear    *gfx.Sprite
	victory, gameOver *gfx.Sprite

	struck, flushed, faded *gfx.Tint
}

// cast is what has a picture at each of the two sizes.
type cast struct {
	ships   [2]frames // by seat
	enemies [waves.EnemyKinds]figure
	eelBody figure
	items   [waves.ItemKinds]frames
}

type frames []*gfx.Sprite

// at returns frame n of a loop.
func (f frames) at(n int) *gfx.Sprite { return f[fixed.Wrap(n, len(f))] }

func (f frames) each(change func(*gfx.Sprite) *gfx.Sprite) (changed frames) {
	for _, frame := range f {
		changed = append(changed, change(frame))
	}
	return changed
}

// figure is an enemy facing left, facing right, and hanging from the ceiling.
type figure struct{ left, right, hanging frames }

func newFigure(f frames) figure {
	return figure{f, f.each((*gfx.Sprite).FlippedX), f.each((*gfx.Sprite).FlippedY)}
}

type bossArt struct {
	body, core  frames
	limb, small *gfx.Sprite
}

var seatRamps = [2]gfx.Ramp{gfx.Sky, gfx.Leaf}

var loadArt = sync.OnceValue(func() *art {
	ships, panel, bosses := impact.Sheet("ships"), impact.Sheet("panel"), impact.Sheet("bosses")
	a := &art{
		screen: newCast(ships, impact.Sheet("enemies"), impact.Sheet("pickups")),
		panel:  newCast(panel, panel, panel),
		flames: seatColours(ships.Frames("flame")),
		bullet: ships.Frames("bullet"),
		bolt:   ships.Sprite("bolt"), heavyBolt: ships.Sprite("bolt-heavy"),

		warning: banner("WARNING", gfx.Ruby), clear: banner("STAGE CLEAR", gfx.Sky),
		victory: banner("VICTORY", gfx.Amber), gameOver: banner("GAME OVER", gfx.Ruby),

		struck: gfx.Towards(gfx.White, 75), flushed: gfx.Towards(gfx.Ruby4, 55), faded: gfx.Darker.Then(gfx.Darker),
	}
	for i := range a.missiles {
		a.missiles[i] = ships.Sprite("missile").Rotated(fixed.Turns(i, len(a.missiles)))
	}
	for kind := waves.Warden; kind < waves.BossKinds; kind++ {
		name := waves.BossNames[kind]
		a.bosses[kind] = bossArt{body: bosses.Frames(name), core: bosses.Frames(name + "-core"), small: bosses.Sprite(name + "-small")}
		if anatomies[kind].limbs > 0 {
			a.bosses[kind].limb = bosses.Sprite(name + "-limb")
		}
	}
	for scene := range waves.SceneKinds {
		a.scenes[scene] = loadScene(scene)
	}
	return a
})

func newCast(ships, enemies, items gfx.Sheet) cast {
	c := cast{ships: seatColours(ships.Frames("ship")), eelBody: newFigure(enemies.Frames("eel-body"))}
	for kind := waves.Dart; kind < waves.EnemyKinds; kind++ {
		c.enemies[kind] = newFigure(enemies.Frames(waves.EnemyNames[kind]))
	}
	for item := waves.Gun; item < waves.ItemKinds; item++ {
		c.items[item] = items.Frames(waves.ItemNames[item])
	}
	return c
}

func seatColours(blue frames) [2]frames {
	second := gfx.Recolor(seatRamps[0], seatRamps[1])
	return [2]frames{blue, blue.each(func(s *gfx.Sprite) *gfx.Sprite { return s.Tinted(second) })}
}

func banner(text string, ramp gfx.Ramp) *gfx.Sprite {
	return gfx.Lettering(text, gfx.Style{
		Font: gfx.Bold, Scale: 3, Slant: 4, Depth: 3, Side: ramp.Shade(1), Outline: gfx.Slate0,
		Face: []gfx.Color{ramp.FromTop(0), ramp.FromTop(1), ramp.FromTop(1), ramp.FromTop(2), ramp.FromTop(3)},
	})
}
