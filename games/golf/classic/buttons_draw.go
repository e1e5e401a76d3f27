package classic

import (
	"image"

	"scanline/engine"
	"scanline/engine/gfx"
)

// Draw implements engine.Game.
func (g *Buttons) Draw(c *gfx.Canvas) {
	s, b := newScreen(c), g.board()
	switch g.Phase {
	case scorecard:
		g.drawScorecard(s)
		return
	case settingUp:
		s.walls(b.Walls[:len(b.Walls)*int(g.Ticks)/drawingTicks])
		return
	case erasing:
		s.walls(b.Walls[len(b.Walls)*int(g.Ticks)/drawingTicks:])
		return
	}
	s.walls(b.Walls)
	s.box(b.cup.Sub(image.Pt(1, 1)), b.cup.Add(image.Pt(1, 1)), s.accent(gfx.Green))
	shot := int(g.Strokes[g.Hole])
	if g.Phase == aiming || g.Phase == powering {
		shot++
		marker := g.Ball.at().Add(increments(g.Angle))
		s.box(marker, marker, s.accent(gfx.Red))
	}
	s.plot(g.Ball.at())
	s.captions(int(g.Hole)+1, b.Par, shot)
	switch g.Phase {
	case powering:
		s.meter(int(g.Power), topSpeed)
	case finished:
		s.notice("GOOD JOB")
	}
}

func (g *Buttons) coursePar() (par int) {
	for i := range g.boards {
		par += g.boards[i].Par
	}
	return par
}

func (g *Buttons) drawScorecard(s screen) {
	if s.Panel() {
		g.drawPanelScorecard(s)
		return
	}
	const top, rowHeight, holeX, parX, scoreX = 44, 14, 112, 176, 240
	pen := s.pen().Right()
	s.Print(s.pen().Centered(), s.W/2, top-22, "SCORECARD")
	s.Print(pen, holeX, top, "HOLE")
	s.Print(pen, parX, top, "PAR")
	s.Print(pen, scoreX, top, "SCORE")
	y := top + rowHeight + 4
	s.Fill(holeX-40, y-6, scoreX-holeX+40, 2, gfx.White)
	for i, strokes := range g.Strokes {
		s.Printf(pen, holeX, y, "%d", i+1)
		s.Printf(pen, parX, y, "%d", g.boards[i].Par)
		s.Printf(pen, scoreX, y, "%d", int(strokes))
		y += rowHeight
	}
	s.Fill(holeX-40, y-2, scoreX-holeX+40, 2, gfx.White)
	s.Print(pen, holeX, y+4, "TOTAL")
	s.Printf(pen, parX, y+4, "%d", g.coursePar())
	s.Printf(pen, scoreX, y+4, "%d", int(g.total()))
}

// drawPanelScorecard has a column for each hole, with rows for its number, par and score.
func (g *Buttons) drawPanelScorecard(s screen) {
	pen := s.pen().Centered()
	row := min(10, (s.H-engine.PanelEndingMargin)/4)
	top := (s.H - engine.PanelEndingMargin - 4*row + 2) / 2
	for i, strokes := range g.Strokes {
		x := (2*i+1)*s.W/(2*Holes) + 1
		s.Printf(pen.In(gfx.Cyan), x, top, "%d", i+1)
		s.Printf(pen.In(gfx.Green), x, top+row, "%d", g.boards[i].Par)
		s.Printf(pen, x, top+2*row, "%d", int(strokes))
	}
	s.Printf(s.pen().In(gfx.Green), 1, top+3*row, "PAR %d", g.coursePar())
	s.Printf(s.pen().Right(), s.W, top+3*row, "YOU %d", int(g.total()))
}
