package view

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

// weather is a look's drifting specks. Each is worked out from the tick, and is
// small and dim enough never to pass for the ball.
type weather struct {
	count        int
	top          int // the highest row that they reach
	across, down int // pixels in 10 seconds, of the slowest
	sway         int // pixels to each side
	shades       [4]gfx.Color
	ring         bool
}

var (
	fireflies = weather{count: 14, top: 130, across: 30, down: -8, sway: 8, shades: [...]gfx.Color{gfx.Leaf2, gfx.Leaf4, gfx.Leaf6, gfx.Leaf4}}
	bubbles   = weather{count: 12, down: -110, sway: 3, shades: [...]gfx.Color{gfx.Teal1, gfx.Teal2, gfx.Teal1, gfx.Teal1}, ring: true}
	embers    = weather{count: 22, top: 80, across: 25, down: -150, sway: 5, shades: [...]gfx.Color{gfx.Ruby2, gfx.Amber1, gfx.Amber3, gfx.Amber1}}
	snow      = weather{count: 36, across: -45, down: 110, sway: 6, shades: [...]gfx.Color{gfx.Slate4, gfx.Slate5, gfx.Slate5, gfx.Slate5}}
	stars     = weather{count: 26, across: -22, shades: [...]gfx.Color{gfx.Slate3, gfx.Slate4, gfx.Slate6, gfx.Slate4}}
)

// drift returns how far speck n has gone along an axis, from a start of its own.
func (v *View) drift(n, speed, span int) int {
	const cycle, tenSeconds = 1 << 20, 600 // ticks; the cycle keeps the product in 32 bits
	tick := int(v.game.Tick) % cycle
	return fixed.Wrap(random.At(n, span)+tick*(speed*(3+n%3)/3)/tenSeconds, span)
}

// open reports whether a pixel shows the backdrop, so that weather stays behind the bricks.
func (v *View) open(x, y int) bool {
	cell := rules.CellAt(fixed.Pt(x, y))
	return !cell.Inside() || v.art.bricks[v.game.Board().Tile(cell).Brick] == nil
}

func (v *View) drawWeather(c *gfx.Canvas) {
	look := v.game.Level().Look
	w := &looks[look].weather
	area := field.Inset(w.sway + 2)
	area.Min.Y = max(area.Min.Y, w.top)
	for n := range w.count {
		sway := fixed.Turns(int(v.game.Tick)+37*n, 170).Sin() * fixed.Num(w.sway)
		x, y := area.Min.X+v.drift(n, w.across, area.Dx())+sway.Round(), area.Min.Y+v.drift(n, w.down, area.Dy())
		color := w.shades[(v.beat(16)+n)%len(w.shades)]
		switch {
		case !v.open(x, y):
		case w.ring:
			c.Circle(x, y, 1+n%2, color)
		default:
			c.Set(x, y, color)
		}
	}
	if look == level.Reef {
		v.drawShoal(c)
	}
}

func (v *View) drawShoal(c *gfx.Canvas) {
	const fishes, speed, top = 5, -90, 138
	for n := range fishes {
		fish := v.art.Frame("fish", v.beat(14)+n)
		x, y := field.Min.X+v.drift(n, speed, field.Dx()-fish.W), top+9*n
		if v.open(x, y) && v.open(x+fish.W, y+fish.H) {
			c.DrawTinted(fish, x, y, gfx.Darker)
		}
	}
}
