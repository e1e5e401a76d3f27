// Package scene paints golf holes: shaded and with scenery on the screen, and
// as plain bright marks on a panel. It knows nothing of the rules of a round.
package scene

import (
	"image"
	"sync"

	assets "scanline/assets/golf"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/golf/course"
)

// Top is the row of the screen at which a hole's field starts.
const Top = (gfx.Height - course.Height) / 2

var sprites = sync.OnceValue(func() gfx.Sheet {
	sheet := gfx.MustParseSheet("golf/sprites.txt", assets.Sprites)
	sheet["tree"] = []*gfx.Sprite{tree(1, gfx.Leaf, 2), tree(2, gfx.Leaf, 2), tree(3, gfx.Leaf, 1), tree(4, gfx.Pink, 1)}
	sheet["bush"] = []*gfx.Sprite{bush(1), bush(2)}
	return sheet
})

// Scene draws holes, and remembers the still parts of the last one.
type Scene struct {
	sheet  gfx.Sheet
	still  gfx.Layer[*course.Hole]
	relief relief
	props  props
}

// New returns a scene. It is for one goroutine.
func New() *Scene { return &Scene{sheet: sprites()} }

// Moment is when a hole is seen.
type Moment struct {
	Clock int32 // of the hole's moving parts
	Age   int   // ticks, for what moves only to please the eye
	// Struck is the bumper that is lit up, or nil.
	Struck *course.Wall
	// Near is true when a ball is so near the cup that the flag is lifted out of its way.
	Near bool
}

// Draw covers the canvas with a hole.
func (s *Scene) Draw(v View, hole *course.Hole, now Moment) {
	look := &themes[hole.Look]
	if v.Panel() {
		s.still.Draw(v.Canvas, hole, func(c *gfx.Canvas) { paintPanel(ViewOf(c), hole, look) })
		animatePanel(v, hole, look, now)
		return
	}
	s.still.Draw(v.Canvas, hole, func(c *gfx.Canvas) { s.paint(c, hole, look) })
	v.Origin.Y += Top
	s.animate(v.Canvas, hole, look, now)
	v.Origin.Y -= Top
}

func (s *Scene) paint(c *gfx.Canvas, hole *course.Hole, look *theme) {
	c.Origin.Y = Top
	s.relief.survey(hole)
	s.relief.paintSurroundings(c, look)
	paintPipes(c, hole)
	s.relief.paintGround(c, hole, look)
	paintMarks(c, hole, look)
	s.relief.paintRails(c, look)
	paintUprights(c, hole, look)
	s.props.plant(hole, &s.relief, s.sheet, look)
	s.props.paint(c)
}

func (s *Scene) animate(c *gfx.Canvas, hole *course.Hole, look *theme, now Moment) {
	phase := hole.PhaseAt(now.Clock)
	s.relief.ripple(c, look, now.Age)
	drawArrows(c, hole, now.Age)
	for i := range hole.Rafts {
		drawRaft(c, hole.Rafts[i].At(phase))
	}
	drawTubeMouths(c, hole, now.Age)
	drawMovers(c, hole, look, phase)
	if now.Struck != nil {
		x, y := now.Struck.A.Round()
		drawBumper(c, x, y, now.Struck.Radius.Round()+2, look)
	}
	s.drawFlag(c, hole, now)
	s.props.animate(c, s.sheet, now.Age)
	look.weather(c, s.sheet, now.Age)
}

// View is a canvas and the place of a hole on it.
type View struct {
	*gfx.Canvas
	gfx.Layout
}

// ViewOf shares out a canvas. A low panel has no rows to spare, so there the
// hole fills the height and the screen's top and bottom bars fall outside.
func ViewOf(c *gfx.Canvas) View {
	layout := c.Layout()
	if c.Panel() && layout.HUD.Dx() < c.W {
		const hudWidth = 26 // columns for six Tiny letters
		w := max(layout.Field.Dx(), min(c.W-hudWidth, c.H*course.Width/course.Height))
		bar := c.H * Top / course.Height
		layout = gfx.Layout{Field: gfx.Box(0, -bar, w, c.H+2*bar), HUD: gfx.Box(w, 0, c.W-w, c.H)}
	}
	return View{c, layout}
}

// OnScreen converts a place on a hole to one on the 320x240 screen.
func OnScreen(at fixed.Vec) fixed.Vec { return at.Add(fixed.Pt(0, Top)) }

// Place returns the canvas pixel that shows a place on the hole.
func (v View) Place(at fixed.Vec) (x, y int) {
	x, y = OnScreen(at).Round()
	return v.X(x), v.Y(y)
}

// Plot colours the pixel that shows a place on the hole.
func (v View) Plot(at fixed.Vec, color gfx.Color) {
	x, y := v.Place(at)
	v.Set(x, y, color)
}

// Ball draws a ball, recoloured unless tint is nil. Spin picks the frame, and lift raises it over its shadow.
func (s *Scene) Ball(v View, at fixed.Vec, tint *gfx.Tint, spin, lift int) {
	x, y := v.Place(at)
	ball := s.sheet.Frame("ball", spin)
	v.ShadeDisc(x+1, y+2, ball.W/2, gfx.Darker)
	v.DrawTinted(ball, x-ball.W/2, y-ball.H/2-lift, tint)
}

func pixel(at fixed.Vec) image.Point { return image.Pt(at.Round()) }
