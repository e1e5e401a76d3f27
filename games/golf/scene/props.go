package scene

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/golf/course"
)

// Props stand on a loose grid.
const (
	propSpacing = 17
	propColumns = course.Width/propSpacing + 2
	propRows    = course.Height/propSpacing + 3
)

type prop struct {
	sprite *gfx.Sprite
	area   image.Rectangle
	burns  bool
}

// props is the scenery round a hole, from the back to the front.
type props struct {
	all   [propColumns * propRows]prop
	count int
}

// plant scatters scenery wherever it fits. The same hole always gets the same.
func (p *props) plant(hole *course.Hole, r *relief, sheet gfx.Sheet, look *theme) {
	const largePercent, smallPercent = 42, 40
	chance := random.New(uint64(hole.Tee.X) + uint64(hole.Cup.Y)<<20 + uint64(len(hole.Walls)))
	p.count = 0
	try := func(names []string, foot image.Point) bool {
		name := names[chance.Below(len(names))]
		sprite := sheet.Frame(name, chance.Below(12))
		area := gfx.Box(foot.X-sprite.W/2, foot.Y-sprite.H, sprite.W, sprite.H)
		if !r.vacant(area) || p.crowds(area) {
			return false
		}
		p.all[p.count] = prop{sprite, area, name == "brazier"}
		p.count++
		return true
	}
	for spot := range len(p.all) {
		foot := image.Pt(spot%propColumns, spot/propColumns).Mul(propSpacing)
		foot = foot.Add(image.Pt(chance.Between(-7, 7), chance.Between(-4, 4)))
		if planted := chance.Chance(largePercent) && try(look.large, foot); !planted && chance.Chance(smallPercent) {
			try(look.small, foot)
		}
	}
}

// crowds lets only large props overlap, and only at their edges.
func (p *props) crowds(area image.Rectangle) bool {
	core := func(r image.Rectangle) image.Rectangle { return r.Inset(r.Dx()/3 - 6) }
	for _, other := range p.all[:p.count] {
		if core(other.area).Overlaps(core(area)) {
			return true
		}
	}
	return false
}

// vacant reports whether an area, and a margin for rails, is clear of the greens.
func (r *relief) vacant(area image.Rectangle) bool {
	const margin, step = 3, 2
	area = area.Inset(-margin)
	for y := area.Min.Y; y < area.Max.Y; y += step {
		for x := area.Min.X; x < area.Max.X; x += step {
			if r.cover(x, y) >= bareGreen {
				return false
			}
		}
	}
	return true
}

var firelight = &gfx.Tint{gfx.Slate0: gfx.Wood0, gfx.Slate1: gfx.Wood0, gfx.Slate2: gfx.Wood1, gfx.Slate3: gfx.Wood2}

func (p *props) paint(c *gfx.Canvas) {
	for _, prop := range p.all[:p.count] {
		c.DrawShadow(prop.sprite, prop.area.Min.X+1+prop.area.Dx()/8, prop.area.Min.Y+1+prop.area.Dy()/10, gfx.Darker)
		if prop.burns {
			glow(c, prop.area.Min.Add(prop.area.Max).Div(2))
		}
	}
	for _, prop := range p.all[:p.count] {
		c.Draw(prop.sprite, prop.area.Min.X, prop.area.Min.Y)
	}
}

// glow warms the flagstones round a fire.
func glow(c *gfx.Canvas, centre image.Point) {
	const radius = 18
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			x, y := centre.X+dx, centre.Y+dy
			if warm := firelight.Of(c.At(x, y)); warm != gfx.Black && dither(x, y, (radius*radius-dx*dx-dy*dy)/14) {
				c.Set(x, y, warm)
			}
		}
	}
}

func (p *props) animate(c *gfx.Canvas, sheet gfx.Sheet, age int) {
	for i, prop := range p.all[:p.count] {
		if prop.burns {
			flame := sheet.Frame("flame", age/6+i)
			c.Draw(flame, prop.area.Min.X+1, prop.area.Min.Y-flame.H+1)
		}
	}
}

// foliage heaps round clumps of leaves, each lit from the top left, within a radius.
func foliage(c *gfx.Canvas, seed uint64, radius int, ramp gfx.Ramp, base int) {
	chance := random.New(seed)
	c.Disc(radius, radius, radius-1, ramp.Shade(base-1))
	for layer := range 4 {
		reach := fixed.FromInt(radius * (7 - 3*layer/2) / 10)
		for clump := range 9 - layer {
			p := pixel((fixed.Turns(clump, 9-layer) + chance.Angle()/8).Vec(reach))
			x, y, size := radius+p.X-layer, radius+p.Y-layer, max(1, radius/3-layer*2/3)
			c.Disc(x, y+1, size, ramp.Shade(base+layer-1))
			c.Disc(x, y, size, ramp.Shade(base+layer))
		}
	}
}

func tree(seed uint64, ramp gfx.Ramp, base int) *gfx.Sprite {
	const radius, trunk = 13, 5
	return gfx.PaintSprite(2*radius+1, 2*radius+trunk, func(c *gfx.Canvas) {
		c.Fill(radius-2, radius, 5, radius+trunk, gfx.Wood1)
		c.Fill(radius-2, radius, 2, radius+trunk, gfx.Wood2)
		foliage(c, seed, radius, ramp, base)
	}).Outlined(gfx.Leaf0)
}

func bush(seed uint64) *gfx.Sprite {
	const radius = 7
	return gfx.PaintSprite(2*radius+1, 2*radius-1, func(c *gfx.Canvas) { foliage(c, seed, radius, gfx.Leaf, 2) }).Outlined(gfx.Leaf0)
}
