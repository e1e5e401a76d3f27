package scene

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/golf/course"
)

// Weather is kept to specks, so that none is taken for the ball.

func butterflies(c *gfx.Canvas, sheet gfx.Sheet, age int) {
	for i := range 2 {
		x := (age/3 + i*190) % (course.Width + 40)
		y := 40 + i*120 + sway(age+i*70, 400, 30) + sway(age, 50, 3)
		c.Draw(sheet.Frame("butterfly", age/7+i), x-20, y)
	}
}

func snowfall(c *gfx.Canvas, _ gfx.Sheet, age int) {
	for i := range 36 {
		x := random.At(i, 0) + age/5 + sway(age+i*17, 160, 5)
		c.Set(x%course.Width, (random.At(i, 1)+age*(2+i%3)/8)%course.Height, gfx.Sky6)
	}
}

func embers(c *gfx.Canvas, _ gfx.Sheet, age int) {
	const life = 160
	for i := range 16 {
		generation, lived := (age+i*31)/life, (age+i*31)%life
		x := random.At(i, generation)%course.Width + sway(lived+i*9, 90, 3)
		c.Set(x, random.At(generation, i+50)%course.Height+20-lived/3, gfx.Amber.FromTop(1+lived*5/life))
	}
}

// sway swings from -reach to reach and back in a period.
func sway(age, period, reach int) int {
	return fixed.Turns(age%period, period).Sin().Mul(fixed.FromInt(reach)).Round()
}
