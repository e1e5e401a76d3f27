package scene

import (
	"scanline/engine/gfx"
	"scanline/engine/random"
)

// levels is the number of steps in which dither mixes two colours.
const levels = 16

var bayer = [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// dither is true at so many pixels in every sixteen.
func dither(x, y, level int) bool { return bayer[y&3][x&3] < level }

// graded picks from shades by a level, in which each sixteen is one shade.
func (s *shades) graded(x, y, level int) gfx.Color {
	level = max(0, min(level, shine*levels))
	if dither(x, y, level%levels) {
		return s[level/levels+1]
	}
	return s[level/levels]
}

// clouds is smooth noise from 0 to 255, with features twice as wide as they are tall.
func clouds(x, y int) int {
	const w, h = 32, 16
	y += Top
	column, row, across, down := x/w, y/h, x%w, y%h
	along := func(row int) int {
		return random.At(column, row)%256*(w-across) + random.At(column+1, row)%256*across
	}
	return (along(row)*(h-down) + along(row+1)*down) / (w * h)
}

// tuft is true on a small V in some of the 8x8 squares.
func tuft(x, y int) bool {
	y += Top
	chance := random.At(x/8, y/8+100)
	dx, dy := x%8-1-chance%6, y%8-1-chance/8%6
	return chance/64%3 == 0 && (dx == 0 && dy == 0 || dy == -1 && dx*dx == 1)
}

func meadow(x, y int) gfx.Color {
	color := gfx.Leaf2
	if dither(x, y, (100-clouds(x, y))/3) {
		color = gfx.Leaf1
	}
	if tuft(x, y) {
		color++
	}
	return color
}

func snowfield(x, y int) gfx.Color {
	switch drift := clouds(x, y); {
	case tuft(x, y) && drift < 110:
		return gfx.Slate6
	case dither(x, y, (drift-160)/2):
		return gfx.White
	case dither(x, y, (90-drift)/2):
		return gfx.Sky6
	}
	return gfx.Slate7
}

// bricks lays courses of stones, lit from above.
func bricks(x, y, w, h int, face gfx.Color) gfx.Color {
	y += Top
	x += y / h * (w/2 + 1)
	if random.At(x/w, y/h)%4 == 0 && dither(x, y, levels/2) {
		face--
	}
	switch {
	case y%h == h-1 || x%w == w-1:
		return face - 1
	case y%h == 0 && x%w < w-3:
		return face + 1
	}
	return face
}

func flagstones(x, y int) gfx.Color {
	color := bricks(x, y, 22, 13, gfx.Slate2)
	if dither(x, y, (130-clouds(x, y))/5) {
		return gfx.Darker.Of(color)
	}
	return color
}

func masonry(x, y int) gfx.Color { return bricks(x, y, 10, 6, gfx.Slate4) }

func packedIce(x, y int) gfx.Color { return bricks(x, y, 11, 7, gfx.Sky5) }

// hedge is rows of small round leaves.
func hedge(x, y int) gfx.Color {
	y += Top
	x += y / 4 * 3
	height := 3 - y%4 - (x%6-2)*(x%6-2)/4 + random.At(x/6, y/4)%2
	return gfx.Leaf1 + gfx.Color(max(0, min(height, 4))*2/3)
}
