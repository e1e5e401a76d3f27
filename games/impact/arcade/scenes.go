package arcade

import (
	"scanline/assets/impact"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/impact/waves"
)

// scenery is a backdrop, from back to front. It keeps to dark shades, so that
// nothing in it looks solid, and its layers move by whole pixels and overlap
// little, so that a display's link can code them as copies.
type scenery struct {
	sky    []band
	stars  specks
	layers []layer
	motes  specks
	// ramp colours the terrain on a panel.
	ramp gfx.Ramp
}

// band is a run of colours down to a row.
type band struct {
	bottom int
	colors []gfx.Color
}

// layer is a sprite that repeats every pitch pixels, or edge to edge if that is zero.
type layer struct {
	name        string
	y, speed    int // speed is in 64ths of the terrain's
	pitch, lead int // lead is where the first one starts
}

// specks are stars, bubbles or snow: three depths of single pixels.
type specks struct {
	count, bottom int
	drift, fall   int // of the nearest, in 64ths of a pixel a tick
	colors        [3]gfx.Color
}

var starlight = [3]gfx.Color{gfx.Slate2, gfx.Slate3, gfx.Slate5}

func bands(bottom int, colors ...gfx.Color) band { return band{bottom, colors} }

var sceneries = [waves.SceneKinds]scenery{
	waves.Orbit: {
		sky: []band{
			bands(96, gfx.Slate0), bands(146, gfx.Slate0, gfx.Sky0, gfx.Sky0, gfx.Sky1), bands(149, gfx.Sky2),
			bands(151, gfx.Sky3), bands(152, gfx.Sky5), bands(155, gfx.Sky3), bands(216, gfx.Sky2, gfx.Sky1, gfx.Sky1, gfx.Sky1, gfx.Sky1),
		},
		stars: specks{count: 70, bottom: 140, drift: 24, colors: starlight},
		layers: []layer{
			{"moon", 18, 1, 520, 236}, {"station", 62, 6, 760, 210},
			{"earth1", 153, 8, 0, 0}, {"earth2", 159, 16, 0, 0}, {"earth3", 170, 32, 0, 0}, {"earth4", 188, 48, 0, 0},
		},
		ramp: gfx.Slate,
	},
	waves.Belt: {
		sky:    []band{bands(216, gfx.Slate0)},
		stars:  specks{count: 80, bottom: 216, drift: 24, colors: starlight},
		layers: []layer{{"nebula", 6, 4, 0, 0}, {"planet", 40, 2, 560, 170}, {"far", 130, 16, 0, 0}, {"near", 170, 32, 0, 0}},
		motes:  specks{count: 14, bottom: 216, drift: 192, colors: [3]gfx.Color{gfx.Wood1, gfx.Wood1, gfx.Wood2}},
		ramp:   gfx.Wood,
	},
	waves.Ocean: {
		sky:    []band{bands(66, gfx.Sky2, gfx.Sky1, gfx.Sky1), bands(110, gfx.Sky1, gfx.Teal0), bands(216, gfx.Teal0, gfx.Sky1, gfx.Sky1)},
		layers: []layer{{"shafts", 0, 8, 0, 0}, {"surface", 0, 24, 0, 0}, {"ruins", 100, 16, 0, 0}, {"kelp", 124, 32, 0, 0}},
		motes:  specks{count: 30, bottom: 216, drift: 48, fall: -36, colors: [3]gfx.Color{gfx.Sky2, gfx.Teal1, gfx.Sky3}},
		ramp:   gfx.Teal,
	},
	waves.City: {
		sky:   []band{bands(170, gfx.Sky0, gfx.Violet0, gfx.Violet1, gfx.Violet1, gfx.Ruby1, gfx.Ruby2, gfx.Amber1), bands(216, gfx.Violet1)},
		stars: specks{count: 24, bottom: 50, drift: 3, colors: [3]gfx.Color{gfx.Violet2, gfx.Violet2, gfx.Slate5}},
		layers: []layer{
			{"sun", 62, 0, 400, 150}, {"clouds", 30, 4, 0, 0}, {"far", 92, 8, 0, 0}, {"mid", 112, 16, 0, 0}, {"near", 146, 32, 0, 0},
		},
		ramp: gfx.Slate,
	},
	waves.Magma: {
		sky:    []band{bands(100, gfx.Slate0, gfx.Ruby0, gfx.Ruby0), bands(216, gfx.Ruby0, gfx.Ruby1, gfx.Ruby1)},
		layers: []layer{{"falls", 20, 12, 0, 0}, {"lake", 170, 20, 0, 0}, {"spikes", 124, 32, 0, 0}, {"fangs", 8, 32, 0, 0}},
		motes:  specks{count: 24, bottom: 216, drift: 72, fall: -48, colors: [3]gfx.Color{gfx.Amber0, gfx.Amber1, gfx.Amber1}},
		ramp:   gfx.Ruby,
	},
	waves.Frost: {
		sky:   []band{bands(216, gfx.Slate0, gfx.Slate0, gfx.Sky0, gfx.Sky0, gfx.Sky1, gfx.Sky1)},
		stars: specks{count: 50, bottom: 120, drift: 3, colors: starlight},
		layers: []layer{
			{"aurora", 6, 4, 0, 0}, {"moon", 20, 0, 400, 250}, {"peaks", 88, 8, 0, 0}, {"hills", 142, 16, 0, 0}, {"pines", 154, 32, 0, 0},
		},
		motes: specks{count: 40, bottom: 216, drift: 96, fall: 48, colors: [3]gfx.Color{gfx.Slate3, gfx.Slate4, gfx.Slate5}},
		ramp:  gfx.Sky,
	},
	waves.Hive: {
		layers: []layer{{"comb", 0, 16, 0, 0}, {"roots", 12, 32, 0, 0}, {"stalks", 140, 32, 0, 0}},
		motes:  specks{count: 20, bottom: 216, drift: 72, fall: 18, colors: [3]gfx.Color{gfx.Leaf2, gfx.Leaf2, gfx.Leaf3}},
		ramp:   gfx.Violet,
	},
	waves.Core: {
		layers: []layer{
			{"wall", 0, 8, 0, 0}, {"wall", 140, 8, 0, 50}, {"conduit", 76, 16, 0, 0},
			{"girder", 0, 32, 210, 0}, {"pipes", 14, 48, 0, 0}, {"pipes", 168, 48, 0, 20},
		},
		ramp: gfx.Slate,
	},
}

// sceneArt is a scenery with its pictures.
type sceneArt struct {
	*scenery
	sprites        []*gfx.Sprite // by layer
	floor, ceiling texture
}

// texture is terrain by columns: the ground fills it, and the crust follows its surface.
type texture struct{ ground, crust [][]gfx.Color }

func loadScene(scene waves.Scene) *sceneArt {
	sheet := impact.Sheet("scenes/" + waves.SceneNames[scene])
	ground, crust := sheet.Sprite("ground"), sheet.Sprite("crust")
	a := &sceneArt{
		scenery: &sceneries[scene],
		floor:   texture{ground.Columns(), crust.Columns()},
		ceiling: texture{ground.Columns(), crust.FlippedY().Tinted(gfx.Darker).Columns()},
	}
	for _, l := range a.layers {
		a.sprites = append(a.sprites, sheet.Sprite(l.name))
	}
	return a
}

const fullSpeed = 64

func (a *sceneArt) drawBackdrop(c *gfx.Canvas, scroll int) {
	top := 0
	for _, b := range a.sky {
		c.Bands(0, top, c.W, b.bottom-top, b.colors...)
		top = b.bottom
	}
	a.stars.draw(c, scroll)
	for i, l := range a.layers {
		sprite := a.sprites[i]
		pitch := max(l.pitch, sprite.W)
		for x := fixed.Wrap(l.lead-scroll*l.speed/fullSpeed, pitch) - pitch; x < c.W; x += pitch {
			c.Draw(sprite, x, l.y)
		}
	}
	a.motes.draw(c, scroll)
}

func (s *specks) draw(c *gfx.Canvas, scroll int) {
	chance := random.New(uint64(s.count))
	for i := range s.count {
		depth := i % len(s.colors)
		moved := scroll * (depth + 1) / len(s.colors)
		x := fixed.Wrap(chance.Below(c.W)-moved*s.drift/fullSpeed, c.W)
		y := fixed.Wrap(chance.Below(s.bottom)+moved*s.fall/fullSpeed, s.bottom)
		c.Set(x, y, s.colors[depth])
	}
}

func (a *sceneArt) drawTerrain(c *gfx.Canvas, stage *waves.Stage, scroll int) {
	for x := range waves.FieldWidth {
		along := scroll + x
		if depth := stage.Depth(stage.Floor, along); depth > 0 {
			ground, crust := a.floor.column(along)
			c.DrawColumn(ground[len(ground)-depth:], x, waves.FieldHeight-depth)
			c.DrawColumn(crust, x, waves.FieldHeight-depth)
		}
		if depth := stage.Depth(stage.Ceiling, along); depth > 0 {
			ground, crust := a.ceiling.column(along)
			c.DrawColumn(ground[:depth], x, 0)
			c.DrawColumn(crust, x, depth-len(crust))
		}
	}
}

func (t *texture) column(along int) (ground, crust []gfx.Color) {
	return t.ground[along%len(t.ground)], t.crust[along%len(t.crust)]
}
