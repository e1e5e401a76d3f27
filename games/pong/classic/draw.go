package classic

import (
	"image"

	"scanline/engine/gfx"
	"scanline/games/pong/segments"
)

// window is a shape as the VHDL tests for it: the pixels strictly between these
// columns and rows of its 640x480 picture.
type window struct{ left, top, right, bottom int }

func (w window) moved(x, y int) window {
	return window{w.left + x, w.top + y, w.right + x, w.bottom + y}
}

// onScreen returns its even rows and columns.
func (w window) onScreen() image.Rectangle {
	return image.Rect(w.left/2+1, w.top/2+1, (w.right+1)/2, (w.bottom+1)/2)
}

var (
	colors       = [2]gfx.Color{gfx.Red, gfx.Blue}
	ballWindow   = window{0, 0, ballSize, ballSize}
	netWindow    = window{317, 0, 323, 479}
	batWindows   = [2]window{{0, 0, 15, batLength}, {624, 0, 639, batLength}}
	scoreColumns = [2]int{245, 360}

	segmentWindows = [segments.Count]window{
		{5, 15, 30, 20}, {30, 20, 35, 45}, {30, 50, 35, 75}, {5, 75, 30, 80},
		{0, 50, 5, 75}, {0, 20, 5, 45}, {5, 45, 30, 50},
	}
)

func (g *game) Draw(c *gfx.Canvas) {
	if c.Panel() {
		g.drawPanel(c)
	} else {
		g.drawScreen(c)
	}
	if g.Circuit.over() {
		g.drawWinner(c)
	}
}

// drawScreen paints in the circuit's order of priority, so the ball passes behind all else.
func (g *game) drawScreen(c *gfx.Canvas) {
	c.FillRect(g.ball(), gfx.White)
	for side, color := range colors {
		score, x := int(g.Circuit.Scores[side]), scoreColumns[side]
		if score == winningScore {
			// The circuit has no digit for ten. The two grow away from the net.
			const pitch = 50
			x += (side - 1) * pitch
			drawDigit(c, x, 1, color)
			score, x = 0, x+pitch
		}
		drawDigit(c, x, score, color)
		c.FillRect(g.bat(side), color)
	}
	c.FillRect(netWindow.onScreen(), gfx.White)
}

func drawDigit(c *gfx.Canvas, x, digit int, color gfx.Color) {
	for segment, w := range segmentWindows {
		if segments.Lit(digit, segment) {
			c.FillRect(w.moved(x, 0).onScreen(), color)
		}
	}
}

func (g *game) ball() image.Rectangle {
	return ballWindow.moved(int(g.Circuit.BallX), int(g.Circuit.BallY)).onScreen()
}

func (g *game) bat(side int) image.Rectangle {
	return batWindows[side].moved(0, int(g.Circuit.Bats[side])).onScreen()
}

// drawPanel dims the net and lifts the scores off the field, so that neither hides the ball.
func (g *game) drawPanel(c *gfx.Canvas) {
	layout := c.Layout()
	field := layout.Field
	c.Fill(layout.X(gfx.Width/2), field.Min.Y, 1, field.Dy(), gfx.Slate3)
	c.Fill(field.Min.X, field.Min.Y-1, field.Dx(), 1, gfx.Slate3)
	c.Fill(field.Max.X, field.Min.Y, 1, field.Dy(), gfx.Slate3)
	segments.Scores(c, layout.HUD, [2]int{int(g.Circuit.Scores[left]), int(g.Circuit.Scores[right])}, colors)

	size := max(2, layout.Len(ballSize/2))
	ball := g.ball()
	c.Fill(layout.X(ball.Min.X), min(layout.Y(ball.Min.Y), field.Max.Y-size), size, size, gfx.White)
	length := max(2, batLength/2*field.Dy()/gfx.Height)
	for side, x := range [2]int{field.Min.X, field.Max.X - size} {
		c.Fill(x, layout.Y(g.bat(side).Min.Y), size, length, colors[side])
	}
}

func (g *game) drawWinner(c *gfx.Canvas) {
	winner := left
	if g.Circuit.Scores[right] >= winningScore {
		winner = right
	}
	font, scale := gfx.Bold, 2
	if c.Panel() {
		font, scale = gfx.Tiny, 1
	}
	text, field := [2]string{"RED WINS", "BLUE WINS"}[winner], c.Layout().Field
	x, y := (field.Min.X+field.Max.X)/2, (field.Min.Y+field.Max.Y)/2
	w, h := (font.Width(text)+font.CapHeight+1)*scale, (2*font.CapHeight+1)*scale
	c.Fill(x-w/2, y-h/2, w, h, gfx.Black)
	c.Frame(x-w/2, y-h/2, w, h, colors[winner])
	c.Print(font.Pen(gfx.White).Scaled(scale).Centered(), x, y-font.CapHeight*scale/2, text)
}
