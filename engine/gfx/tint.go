package gfx

import (
	"image/color"
	"math"
	"sync"
)

// Tint replaces each colour with another. It is how an indexed picture gets
// shadows, glows, hit flashes and team colours.
type Tint [Colors]Color

// NewTint tabulates a replacement.
func NewTint(replace func(Color) Color) *Tint {
	var tint Tint
	for c := range tint {
		tint[c] = replace(Color(c))
	}
	return &tint
}

// Of returns the replacement for c.
func (t *Tint) Of(c Color) Color { return t[c%Colors] }

// Then returns the tint that applies t and then next.
func (t *Tint) Then(next *Tint) *Tint {
	return NewTint(func(c Color) Color { return next.Of(t.Of(c)) })
}

// Darker and Lighter move every colour one step along its ramp.
var (
	Darker  = &Tint{Black, Ruby2, Leaf3, Amber3, Sky2, Pink1, Teal2, Slate6}
	Lighter = &Tint{Slate1, Ruby4, Leaf6, Amber5, Sky4, Pink3, Teal4, White}
)

func init() {
	for _, ramp := range ramps {
		for c := ramp.Darkest; c <= ramp.Lightest; c++ {
			Darker[c], Lighter[c] = c-1, c+1
		}
		Darker[ramp.Darkest], Lighter[ramp.Lightest] = Slate0, White
	}
	Darker[Slate0], Darker[Amber0], Darker[Pink0] = Black, Wood0, Ruby0
}

// Recolor returns the tint that turns one ramp into another.
func Recolor(from, to Ramp) *Tint {
	return NewTint(func(c Color) Color {
		if c < from.Darkest || c > from.Lightest {
			return c
		}
		steps := from.Len() - 1
		return to.Shade((int(c-from.Darkest)*(to.Len()-1) + steps/2) / steps)
	})
}

// Towards returns the tint that mixes a percentage of one colour into all.
func Towards(target Color, percent int) *Tint {
	return NewTint(func(c Color) Color { return blend(c, target, percent) })
}

func blend(a, b Color, percent int) Color {
	mix := func(from, to uint8) uint8 { return uint8((int(from)*(100-percent) + int(to)*percent) / 100) }
	from, to := Palette[a], Palette[b]
	return nearest(color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B)})
}

func nearest(want color.RGBA) (best Color) {
	least := math.MaxInt
	for i, have := range &Palette {
		r, g, b := int(have.R)-int(want.R), int(have.G)-int(want.G), int(have.B)-int(want.B)
		// The eye weighs green most.
		if distance := 3*r*r + 4*g*g + 2*b*b; distance < least {
			best, least = Color(i), distance
		}
	}
	return best
}

// halfway tabulates the even mix of any two colours.
var halfway = sync.OnceValue(func() *[Colors]Tint {
	var table [Colors]Tint
	for a := range Color(Colors) {
		for b := range a + 1 {
			mixed := blend(a, b, 50)
			table[a][b], table[b][a] = mixed, mixed
		}
	}
	return &table
})
