package classic

import (
	"image"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
)

// screenScale is how many times the screen enlarges the original's pixels.
const screenScale = 2

// stage places the original's pixels on a canvas. It counts in bricks, so that
// every row of them is the same height on a panel.
type stage struct {
	*gfx.Canvas
	left, top   int // where the corner of the field falls
	across      int // canvas pixels for the field's width
	brickHeight int
}

func newStage(c *gfx.Canvas) stage {
	if !c.Panel() {
		const w, h = width * screenScale, height * screenScale
		return stage{c, (c.W - w) / 2, (c.H - h) / 2, w, brickHeight * screenScale}
	}
	const rows = height / brickHeight
	field := c.Layout().Field
	rowHeight := max(1, (field.Dy()-1)/(rows-gridTop/brickHeight))
	return stage{c, field.Min.X, field.Max.Y - rows*rowHeight, field.Dx(), rowHeight}
}

// box returns the canvas pixels of a box in the field: at least one.
func (s stage) box(x, y, w, h int) image.Rectangle {
	left, top := x*s.across/width, y*s.brickHeight/brickHeight
	right, bottom := (x+w)*s.across/width, (y+h)*s.brickHeight/brickHeight
	return gfx.Box(s.left+left, s.top+top, max(1, right-left), max(1, bottom-top))
}

func (s stage) light(x, y, w, h int) { s.FillRect(s.box(x, y, w, h), gfx.White) }

func (s stage) brick(x, y int) {
	if s.Panel() { // a dark edge tells it from its neighbours
		box := s.box(x, y, brickWidth, brickHeight)
		s.Fill(box.Min.X, box.Min.Y, max(1, box.Dx()-1), max(1, box.Dy()-1), gfx.White)
		return
	}
	s.light(x, y, brickWidth, brickHeight)
	s.FillRect(s.box(x+1, y+1, brickWidth-2, brickHeight-2), gfx.Black)
}

func (s stage) pen() gfx.Pen {
	if s.Panel() {
		return gfx.Tiny.Pen(gfx.White)
	}
	return gfx.Tiny.Pen(gfx.White).Scaled(screenScale)
}

func (g *game) Draw(c *gfx.Canvas) {
	s := newStage(c)
	if g.Phase == over {
		g.drawFinal(s)
		return
	}
	s.light(0, ceiling, width, 1)
	s.light(0, ceiling, 1, height-ceiling)
	s.light(width-1, ceiling, 1, height-ceiling)
	for cell := range level.Grid() {
		if g.Wall[cell.Row][cell.Column] {
			s.brick(gridLeft+cell.Column*brickWidth, gridTop+cell.Row*brickHeight)
		}
	}
	s.light(int(g.PaddleX), paddleY, paddleWidth, paddleHeight)
	s.light(int(g.Ball.X), int(g.Ball.Y), 1, 1)
	g.drawHUD(s)
}

func (g *game) drawHUD(s stage) {
	pen := s.pen()
	if !s.Panel() {
		s.Printf(pen, s.left, s.top, "LEVEL %d", int(g.Level))
		s.Printf(pen.Right(), s.left+s.across, s.top, "LIVES %d", int(g.Lives))
		return
	}
	hud := s.Layout().HUD
	x, y := (hud.Min.X+hud.Max.X+1)/2, hud.Min.Y+1
	if hud.Dx() < gfx.Tiny.Width("LEVEL 0") {
		s.Printf(pen.Centered(), x, y, "LV %d", int(g.Level))
		s.Print(pen.Centered(), x, y+14, "LIFE")
		s.Printf(pen.Centered(), x, y+21, "%d", int(g.Lives))
		return
	}
	s.Printf(pen.Centered(), x, y, "LEVEL %d", int(g.Level))
	s.Printf(pen.Centered(), x, y+7, "LIVES %d", int(g.Lives))
}

func (g *game) drawFinal(s stage) {
	verdict := "GAME OVER"
	if g.Won {
		verdict = "YOU WIN"
	}
	y := s.drawCard(verdict)
	s.Printf(s.pen().Centered(), s.W/2, y, "SCORE %d", int(g.Score))
}

func drawTitle(c *gfx.Canvas, tick int) {
	s := newStage(c)
	y := s.drawCard("CANTNEROID")
	if tick%engine.TicksPerSecond < engine.TicksPerSecond*2/3 {
		c.Print(s.pen().Centered(), c.W/2, y, "PRESS START")
	}
}

// drawCard sets a heading between two courses of bricks, and returns the row
// for one more line.
func (s stage) drawCard(heading string) int {
	if s.Panel() {
		y := (s.H-engine.PanelEndingMargin)/2 - 6
		for x := range s.W/4 + 1 {
			s.Fill(4*x, y-4, 3, 1, gfx.White)
			s.Fill(4*x, y+16, 3, 1, gfx.White)
		}
		s.Print(s.pen().Centered(), s.W/2, y, heading)
		return y + 8
	}
	for x := 0; x < width; x += brickWidth {
		for _, y := range [...]int{12, 16, 72, 76} {
			s.brick(x, y)
		}
	}
	s.Print(gfx.Bold.Pen(gfx.White).Scaled(screenScale).Centered(), s.W/2, s.top+34*screenScale, heading)
	return s.top + 52*screenScale
}
