package scene

import (
	"scanline/engine/gfx"
	"scanline/games/golf/course"
)

// shades are the colours of one material, from its outline to its highlight.
type shades [5]gfx.Color

const (
	outline = iota
	dark
	body
	light
	shine
)

// theme is a course's look.
type theme struct {
	turf, liquid, rail, mover, bumper, post shades
	// surround and block colour a pixel outside the greens, and on top of a block.
	surround, block func(x, y int) gfx.Color
	// props are scattered round the hole. Each spot gets a large one if it fits, or else a small one.
	large, small []string
	weather      func(c *gfx.Canvas, sheet gfx.Sheet, age int)

	panelTurf, panelRail, panelLiquid gfx.Color
}

var (
	timber = shades{gfx.Wood0, gfx.Wood2, gfx.Wood3, gfx.Wood4, gfx.Wood5}
	stone  = shades{gfx.Slate0, gfx.Slate3, gfx.Slate4, gfx.Slate5, gfx.Slate6}
	paint  = shades{gfx.Ruby0, gfx.Ruby2, gfx.Ruby3, gfx.Ruby4, gfx.Ruby5}
	brass  = shades{gfx.Wood0, gfx.Amber1, gfx.Amber3, gfx.Amber4, gfx.Amber5}
)

var themes = [...]theme{
	course.Park: {
		turf:   shades{gfx.Leaf2, gfx.Leaf3, gfx.Leaf4, gfx.Leaf5, gfx.Leaf6},
		liquid: shades{gfx.Wood1, gfx.Sky2, gfx.Sky3, gfx.Sky4, gfx.Sky6},
		rail:   timber, mover: timber, bumper: paint, post: timber,
		surround: meadow, block: hedge, weather: butterflies,
		large:     []string{"tree", "tree", "tree", "bush"},
		small:     []string{"bush", "flowers", "flowers", "flowers", "flowers", "rock", "mushroom", "bush", "bench"},
		panelTurf: gfx.Leaf1, panelRail: gfx.Wood3, panelLiquid: gfx.Sky2,
	},
	course.Frost: {
		turf:   shades{gfx.Teal0, gfx.Teal1, gfx.Teal2, gfx.Teal3, gfx.Teal4},
		liquid: shades{gfx.Sky6, gfx.Sky0, gfx.Sky1, gfx.Sky2, gfx.Sky4},
		rail:   shades{gfx.Wood0, gfx.Wood2, gfx.Slate7, gfx.White, gfx.White},
		mover:  paint, bumper: brass, post: stone,
		surround: snowfield, block: packedIce, weather: snowfall,
		large:     []string{"pine", "pine", "pine", "pine", "pine", "snowman"},
		small:     []string{"rock", "crystal", "crystal", "penguin", "crate"},
		panelTurf: gfx.Teal0, panelRail: gfx.Slate5, panelLiquid: gfx.Sky2,
	},
	course.Keep: {
		turf:   shades{gfx.Violet0, gfx.Violet1, gfx.Violet2, gfx.Violet3, gfx.Violet4},
		liquid: shades{gfx.Ruby0, gfx.Ruby3, gfx.Amber2, gfx.Amber3, gfx.Amber5},
		rail:   stone, mover: brass, post: stone,
		bumper:   shades{gfx.Teal0, gfx.Teal1, gfx.Teal2, gfx.Teal3, gfx.Teal4},
		surround: flagstones, block: masonry, weather: embers,
		large:     []string{"pillar", "pillar", "brazier"},
		small:     []string{"barrel", "gold", "skull", "rock"},
		panelTurf: gfx.Violet0, panelRail: gfx.Slate4, panelLiquid: gfx.Amber1,
	},
}

// tubeRamps tell a hole's tubes apart.
var tubeRamps = [...]gfx.Ramp{gfx.Amber, gfx.Sky, gfx.Pink, gfx.Teal, gfx.Ruby, gfx.Slate}

func tubeRamp(index int) gfx.Ramp { return tubeRamps[index%len(tubeRamps)] }

// SplashRamp returns the colours of what a ball can fall into on a hole.
func SplashRamp(hole *course.Hole) gfx.Ramp {
	if hole.Look == course.Keep {
		return gfx.Amber
	}
	return gfx.Sky
}
