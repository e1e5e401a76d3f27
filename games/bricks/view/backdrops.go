package view

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
)

// The backdrops keep to the dark end of each ramp, so that bricks and ball stand out.

func paintGarden(c *gfx.Canvas) {
	c.Bands(0, 0, gfx.Width, 190, gfx.Sky0, gfx.Sky0, gfx.Sky1, gfx.Violet1, gfx.Pink0, gfx.Ruby2)
	sprinkle(c, 40, 90, gfx.Slate4)
	c.Disc(222, 170, 24, gfx.Amber1)
	c.Disc(222, 170, 20, gfx.Amber2)
	for i, cloud := range [...]image.Point{{60, 118}, {250, 104}, {196, 150}, {110, 142}, {270, 156}} {
		paintCloud(c, cloud.X, cloud.Y, 26+random.At(i, 1)%16)
	}
	ridge{base: 182, height: 34, scale: 60, body: gfx.Violet0, crest: gfx.Violet1}.paint(c)
	middle := ridge{base: 200, height: 26, scale: 84, body: gfx.Leaf0, crest: gfx.Leaf1}
	for _, x := range [...]int{36, 62, 128, 262, 288} {
		paintTree(c, x, middle.top(x), 7+random.At(x, 2)%6)
	}
	middle.paint(c)
	near := ridge{base: 210, height: 12, scale: 47, body: gfx.Slate0, crest: gfx.Leaf0}
	for x := 0; x < gfx.Width; x += 7 {
		c.Fill(x, near.top(x)-9, 2, 10, gfx.Wood0)
		c.Line(x, near.top(x)-6, x+7, near.top(x+7)-6, gfx.Wood0)
	}
	near.paint(c)
	for x := 0; x < gfx.Width; x += 2 {
		c.Line(x, near.top(x)+3, x+random.At(x, 3)%3-1, near.top(x)-random.At(x, 4)%3, gfx.Leaf1)
	}
}

func paintCloud(c *gfx.Canvas, x, y, width int) {
	c.Rounded(x-width/2, y-4, width*2/3, 4, gfx.Violet2)
	c.Rounded(x-width, y-2, 2*width, 4, gfx.Violet2)
	c.Rounded(x-width+4, y+1, 2*width-2, 2, gfx.Pink1)
}

func paintTree(c *gfx.Canvas, x, ground, size int) {
	c.Fill(x-1, ground-size, 3, size+2, gfx.Wood0)
	for _, clump := range [...]image.Point{{0, -2 * size}, {-size * 2 / 3, -size * 4 / 3}, {size * 2 / 3, -size * 4 / 3}} {
		c.Disc(x+clump.X, ground+clump.Y, size*3/4, gfx.Leaf1)
		c.Disc(x+clump.X-1, ground+clump.Y+2, size*3/4-1, gfx.Leaf0)
	}
}

func paintReef(c *gfx.Canvas) {
	c.Bands(0, 0, gfx.Width, 222, gfx.Teal1, gfx.Teal0, gfx.Teal0, gfx.Sky0, gfx.Sky0, gfx.Sky0)
	for shaft := range 6 { // sunlight, which thins with depth
		length := 90 + random.At(shaft, 5)%70
		for y := range length {
			if y < length/2 || y%2 == 0 {
				x, width := 60+shaft*52-y/2, 6+shaft%3*5+y/12
				c.Shade(x, y, width*min(length-y, 30)/30, 1, gfx.Lighter)
			}
		}
	}
	ridge{base: 196, height: 56, scale: 38, body: gfx.Slate1, crest: gfx.Sky1}.paint(c)
	sand := ridge{base: 212, height: 16, scale: 55, body: gfx.Slate0, crest: gfx.Slate2}
	for _, x := range [...]int{28, 37, 47, 120, 131, 268, 279, 291} {
		paintKelp(c, x, sand.top(x), 45+random.At(x, 6)%50)
	}
	for i, x := range [...]int{78, 166, 205, 240} {
		paintCoral(c, fixed.Pt(x, sand.top(x)+2), 3*fixed.QuarterTurn, 12-i%2*3, [...]gfx.Color{gfx.Pink0, gfx.Violet1}[i%2])
	}
	sand.paint(c)
}

func paintKelp(c *gfx.Canvas, x, ground, height int) {
	for up := range height {
		stem := x + (4 * fixed.Degrees(up*7+x*40).Sin()).Round()
		c.Fill(stem, ground-up, 2, 1, gfx.Leaf1)
		if up%6 == 0 {
			side := up/6%2*2 - 1
			c.Line(stem, ground-up, stem+5*side, ground-up-5, gfx.Leaf1)
			c.Line(stem+1, ground-up, stem+5*side, ground-up-4, gfx.Leaf1)
		}
	}
}

// paintCoral draws a branch that forks into shorter ones.
func paintCoral(c *gfx.Canvas, from fixed.Vec, heading fixed.Angle, length int, color gfx.Color) {
	to := from.Add(heading.Vec(fixed.FromInt(length)))
	x0, y0 := from.Round()
	x1, y1 := to.Round()
	for thickness := range length/4 + 1 {
		c.Line(x0+thickness, y0, x1+thickness, y1, color)
	}
	if length < 4 {
		c.Fill(x1, y1, 2, 2, gfx.Lighter.Of(color))
		return
	}
	for _, turn := range [...]int{-32, 27} {
		paintCoral(c, to, heading+fixed.Degrees(turn), length*7/10, color)
	}
}

func paintFoundry(c *gfx.Canvas) {
	c.Clear(gfx.Slate0)
	for row := range 28 { // sooty masonry, lit from below
		for column := range 21 {
			heat := row + random.At(column, row)%9
			color := [...]gfx.Color{gfx.Slate1, gfx.Slate1, gfx.Wood0, gfx.Ruby0, gfx.Ruby1}[heat/8]
			c.Fill(column*16-row%2*8, row*8, 15, 7, color)
		}
	}
	paintGear(c, 52, 140, 34)
	paintGear(c, 104, 172, 22)
	paintGear(c, 280, 92, 28)
	for _, chain := range [...]image.Point{{150, 120}, {212, 142}, {236, 142}} {
		for y := 0; y < chain.Y; y += 7 {
			c.Frame(chain.X-1, y, 4, 5, gfx.Slate2)
			c.Fill(chain.X, y+4, 2, 4, gfx.Slate3)
		}
	}
	c.Fill(200, 148, 3, 56, gfx.Amber0) // a ladle, pouring
	c.Fill(201, 148, 1, 56, gfx.Amber1)
	c.Polygon(gfx.Slate0, image.Pt(202, 143), image.Pt(246, 140), image.Pt(240, 172), image.Pt(212, 172))
	c.Line(202, 144, 245, 140, gfx.Amber1)
	c.Line(204, 148, 212, 171, gfx.Amber0)
	c.Line(206, 155, 243, 153, gfx.Slate2)
	c.Bands(0, 196, gfx.Width, 10, gfx.Ruby1, gfx.Amber0, gfx.Amber1)
	c.Fill(0, 204, gfx.Width, 20, gfx.Slate0)
	c.Fill(0, 204, gfx.Width, 1, gfx.Slate2)
	for x := 0; x < gfx.Width; x += 20 {
		c.Line(x, 205, x+10, 222, gfx.Slate1)
		c.Line(x+10, 222, x+20, 205, gfx.Slate1)
	}
}

func paintGear(c *gfx.Canvas, x, y, radius int) {
	around := func(n, of, distance int) (int, int) {
		return fixed.Pt(x, y).Add(fixed.Turns(n, of).Vec(fixed.FromInt(distance))).Round()
	}
	teeth := radius / 2
	for lift, color := range [...]gfx.Color{gfx.Wood1, gfx.Slate0} { // a glow under the rim, then the iron
		c.Disc(x, y-2*lift, radius, color)
		for tooth := range teeth {
			tx, ty := around(tooth, teeth, radius+2)
			c.Disc(tx, ty-2*lift, 3, color)
		}
	}
	for hole := range 5 {
		hx, hy := around(hole, 5, radius*3/5)
		c.Disc(hx, hy-2, radius/5, gfx.Wood0)
	}
	c.Circle(x, y-2, radius/5, gfx.Slate2)
}

func paintGlacier(c *gfx.Canvas) {
	c.Bands(0, 0, gfx.Width, 200, gfx.Slate0, gfx.Slate0, gfx.Sky0, gfx.Sky0, gfx.Sky1)
	sprinkle(c, 70, 150, gfx.Slate4)
	for x := range gfx.Width { // two curtains of aurora, brightest at the hem
		for curtain := range 2 {
			hem := 50 + curtain*36 + noise(x, curtain*400, 56)/5
			height := 14 + noise(x, 900+curtain*40, 5)/9
			c.Fill(x, hem-height-x%2*8, 1, height, [...]gfx.Color{gfx.Violet0, gfx.Teal0}[curtain])
			c.Fill(x, hem-height/2, 1, height/2, [...]gfx.Color{gfx.Violet1, gfx.Teal1}[curtain])
			c.Fill(x, hem-2, 1, 2, [...]gfx.Color{gfx.Violet2, gfx.Leaf2}[curtain])
		}
	}
	for _, peak := range [...]image.Point{{112, 150}, {292, 148}, {48, 134}, {226, 126}, {164, 158}} {
		paintPeak(c, peak)
	}
	c.Bands(0, 196, gfx.Width, 28, gfx.Sky1, gfx.Sky0, gfx.Sky0, gfx.Slate0)
	for i := range 26 {
		c.Fill(random.At(i, 7)%gfx.Width, 198+i*2/3, 6+random.At(i, 8)%22, 1, gfx.Sky1)
	}
	for i := range 22 {
		x := (random.At(i, 9)%110 + 265) % gfx.Width // they crowd the sides
		for row := range 14 + random.At(i, 10)%14 {
			width := 1 + row/4 + row%4/2
			c.Fill(x-width, 172+i%5*2+row, 2*width-1, 1, gfx.Slate0)
		}
	}
}

// paintPeak draws a mountain lit from the left, with a ragged snow line.
func paintPeak(c *gfx.Canvas, top image.Point) {
	for down := range 198 - top.Y {
		y := top.Y + down
		reach := down + noise(top.X, y, 6)/48
		spine := top.X + noise(y, top.X, 7)*min(down, 20)/300 - down/6
		for x := top.X - reach; x <= top.X+reach; x++ {
			color := gfx.Slate2
			if down < 14+noise(x, top.Y, 4)/14 {
				color = gfx.Slate4
			}
			if x > spine {
				color--
			}
			c.Set(x, y, color)
		}
	}
}

func paintOrbit(c *gfx.Canvas) {
	nebula := [...]gfx.Color{gfx.Slate0, gfx.Slate0, gfx.Slate0, gfx.Violet0, gfx.Violet1, gfx.Pink0}
	for y := range field.Max.Y {
		for x := field.Min.X; x < field.Max.X; x += 2 {
			band := 170 - fixed.Abs(y+x/3-130) // thickest along a diagonal
			density := band + noise(x, 2*y, 44)/2 + noise(x, 2*y, 12)/6 + y%2*8
			c.Fill(x, y, 2, 1, nebula[fixed.Clamp(density/58, 0, len(nebula)-1)])
		}
	}
	sprinkle(c, 130, 200, gfx.Slate4)
	c.Disc(62, 142, 13, gfx.Slate3)
	c.Disc(65, 144, 11, gfx.Slate2)
	c.Disc(68, 146, 8, gfx.Slate1)
	c.Circle(57, 139, 2, gfx.Slate2)

	const planetX, planetY, radius = 200, 470, 300
	for y := planetY - radius; y < field.Max.Y; y++ {
		for x := field.Min.X; x < field.Max.X; x++ {
			if depth := radius - fixed.Pt(x-planetX, y-planetY).Len().Floor(); depth > 0 {
				c.Set(x, y, planetColor(depth, noise(x, 4*depth, 26)+noise(x, 4*depth, 9)/3))
			}
		}
	}
}

// planetColor shades from a bright atmosphere into night, under clouds.
func planetColor(depth, cloud int) gfx.Color {
	const overcast = 205
	color := gfx.Sky0
	for _, limit := range [...]int{3, 7, 18} {
		if depth < limit {
			color++
		}
	}
	if cloud > overcast && depth >= 7 {
		color++
	}
	return color
}
