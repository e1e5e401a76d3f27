package view

import (
	"scanline/engine/gfx"
	"scanline/engine/random"
)

// noise returns 0 to 255, changing smoothly over about scale pixels.
func noise(x, y, scale int) int {
	const whole = 256
	ease := func(n int) int {
		t := n % scale * whole / scale
		return t * t * (3*whole - 2*t) / (whole * whole)
	}
	mix := func(a, b, share int) int { return a + (b-a)*share/whole }
	along := func(row int) int {
		return mix(random.At(x/scale, row)%whole, random.At(x/scale+1, row)%whole, ease(x))
	}
	return mix(along(y/scale), along(y/scale+1), ease(y))
}

// ridge is a line of hills that rises by up to height above base.
type ridge struct {
	base, height, scale int
	body, crest         gfx.Color
}

func (r ridge) top(x int) int {
	return r.base - (noise(x, r.base, r.scale)*5+noise(x, r.base, r.scale/4))*r.height/(6*256)
}

func (r ridge) paint(c *gfx.Canvas) {
	for x := range c.W {
		top := r.top(x)
		c.Fill(x, top, 1, c.H-top, r.body)
		c.Fill(x, top, 1, 2, r.crest)
	}
}

// sprinkle scatters stars above a row.
func sprinkle(c *gfx.Canvas, count, above int, color gfx.Color) {
	for i := range count {
		c.Set(random.At(i, above)%c.W, random.At(above, i)%above, color-gfx.Color(i%2))
	}
}
