package scene

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/sweep"
	"scanline/games/golf/course"
)

func drawRaft(c *gfx.Canvas, raft sweep.Box) {
	const logWidth = 6
	corner, size := pixel(raft.Min), pixel(raft.Max.Sub(raft.Min))
	c.Shade(corner.X+1, corner.Y+size.Y, size.X-1, 3, gfx.Darker)
	c.Rounded(corner.X, corner.Y, size.X, size.Y+1, timber[outline])
	for y := 1; y < size.Y-1; y++ {
		shade := [logWidth]int{outline, light, body, body, body, dark}[y%logWidth]
		c.Fill(corner.X+1, corner.Y+y, size.X-2, 1, timber[shade])
	}
	for _, x := range [...]int{size.X / 6, size.X - size.X/6 - 1} {
		c.Fill(corner.X+x, corner.Y+1, 1, size.Y-2, timber[shine])
		c.Fill(corner.X+x+1, corner.Y+1, 1, size.Y-2, timber[dark])
	}
}

func drawMovers(c *gfx.Canvas, hole *course.Hole, look *theme, phase course.Phase) {
	for i := range hole.Movers {
		mover := &hole.Movers[i]
		if mover.Spin == 0 {
			drawSlider(c, mover.At(phase), &look.mover)
			continue
		}
		drawSails(c, mover.At(phase), look)
		hub := pixel(mover.Hub())
		c.Disc(hub.X, hub.Y, 6, paint[outline])
		c.Disc(hub.X, hub.Y, 5, paint[dark])
		c.Disc(hub.X-1, hub.Y-1, 3, paint[light])
		c.Disc(hub.X, hub.Y, 1, brass[light])
	}
}

func drawSlider(c *gfx.Canvas, slider sweep.Segment, color *shades) {
	radius, up := slider.Radius.Round(), fixed.Pt(-1, -1)
	Bar(c, slider.A, slider.B, radius+1, color[outline])
	Bar(c, slider.A, slider.B, radius, color[dark])
	Bar(c, slider.A.Add(up), slider.B.Add(up), radius-2, color[body])
	a, b := pixel(slider.A.Add(up).Add(up)), pixel(slider.B.Add(up).Add(up))
	c.Line(a.X, a.Y, b.X, b.Y, color[shine])
	for _, end := range [...]fixed.Vec{slider.A, slider.B} {
		x, y := end.Round()
		c.Disc(x, y, 1, color[light])
	}
}

// drawSails is a white spar with bands at its tips, over its shadow.
func drawSails(c *gfx.Canvas, sails sweep.Segment, look *theme) {
	shadow := fixed.Pt(2, 4)
	Bar(c, sails.A.Add(shadow), sails.B.Add(shadow), 2, look.turf[outline])
	Bar(c, sails.A, sails.B, 3, timber[outline])
	Bar(c, sails.A, sails.B, 2, gfx.Slate7)
	aside := sails.B.Sub(sails.A).Perp().WithLen(2 * fixed.One)
	length := sails.B.Sub(sails.A).Len().Floor() + 1
	for along := 0; along <= length; along += 2 {
		if fromTip := min(along, length-along); fromTip%12 < 6 {
			at := sails.A.Lerp(sails.B, fixed.Ratio(along, length))
			a, b := pixel(at.Add(aside)), pixel(at.Sub(aside))
			c.Line(a.X, a.Y, b.X, b.Y, paint[body])
		}
	}
}
