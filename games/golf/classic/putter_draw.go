package classic

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/golf/swing"
)

const aimLength = 10 // pixels of the field

// Draw implements engine.Game.
func (g *Putter) Draw(c *gfx.Canvas) {
	s, b := newScreen(c), g.board()
	switch {
	case g.Phase == gameOver:
		s.notice("GAME OVER")
		s.Printf(s.pen().Centered(), s.field.Min.X+s.field.Dx()/2, s.field.Min.Y+s.field.Dy()/2+5*s.pixel, "%d PUTTS", int(g.total()))
		return
	case g.Phase == intermission && g.Ticks < redrawTicks && g.Finished > 0:
		s.putterHole(&g.boards[g.Finished-1])
		return
	case g.Phase == intermission && g.Ticks < intermissionTicks-redrawTicks:
		return
	}
	s.putterHole(b)
	shot := int(g.Strokes[g.Hole])
	if g.Phase != running {
		shot++
	}
	switch g.Phase {
	case turning:
		for length := range aimLength {
			p := image.Pt(g.Ball.At.Add(heading(g.Angle).Scale(fixed.FromInt(length + 1))).Round())
			s.box(p, p, s.accent(gfx.Red))
		}
	case locked:
		s.prompt("A OR B: GO", "GO?")
	case swinging:
		s.meter(int(g.Swing.Peak), swing.Full)
		s.countdown(swing.Window - int(g.Swing.Ticks))
	}
	s.plot(g.Ball.at())
	s.captions(int(g.Hole)+1, b.Par, shot)
}

func (s screen) putterHole(b *board) {
	s.walls(b.Walls)
	s.ring(b.Cup, putterCupRadius, s.accent(gfx.Green))
	for _, tube := range b.Tubes {
		in, out := image.Pt(tube.In.Round()), image.Pt(tube.Out.Round())
		s.box(in.Sub(image.Pt(2, 2)), in.Add(image.Pt(2, 2)), s.accent(gfx.Cyan))
		s.box(in, in, gfx.Black)
		across := image.Pt(tube.Facing.Perp().Round()).Mul(2)
		s.box(out.Sub(across), out.Add(across), s.accent(gfx.Cyan))
	}
}

func (s screen) ring(centre fixed.Vec, radius int, color gfx.Color) {
	const points = 16
	for i := range points {
		p := image.Pt(centre.Add(fixed.Turns(i, points).Vec(fixed.FromInt(radius) - fixed.One/4)).Round())
		s.box(p, p, color)
	}
}

// prompt says what to press next, in few letters on a panel.
func (s screen) prompt(long, short string) {
	if s.Panel() {
		s.Print(s.pen(), s.text.Min.X+1, s.text.Max.Y-gfx.Tiny.CapHeight, short)
		return
	}
	s.Print(s.pen().Centered(), s.W/2, s.field.Min.Y-8, long)
}

// countdown shows the whole seconds left to swing.
func (s screen) countdown(ticks int) {
	seconds := ticks/60 + 1
	if s.Panel() {
		s.Printf(s.pen().Right().In(gfx.Yellow), s.W, s.text.Max.Y-12, "%d", seconds)
		return
	}
	s.Print(s.pen(), s.field.Min.X+8, s.field.Min.Y-8, "SWING")
	s.Printf(s.pen().Right(), s.field.Max.X-8, s.field.Min.Y-8, "%d", seconds)
}

// PutterSplash draws putter golf's title screen.
func PutterSplash(c *gfx.Canvas, tick int) {
	s := newScreen(c)
	title := s.pen().Scaled(2 * s.pixel).Centered()
	line := 2 * s.pixel * gfx.Tiny.LineHeight
	top := max(0, c.H/2-3*line/2)
	c.Print(title, c.W/2, top, "PUTTER")
	c.Print(title, c.W/2, top+line, "GOLF")
	if tick%60 < 40 {
		c.Print(s.pen().Centered(), c.W/2, min(top+5*line/2, c.H-gfx.Tiny.LineHeight), "PRESS A")
	}
}
