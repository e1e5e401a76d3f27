package classic

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/bricks/level"
)

// The field, in the original's pixels. The side walls are its first and last columns.
const (
	width, height           = 128, 100
	ceiling                 = 7 // the row of the top wall; the lives are above it
	brickWidth, brickHeight = 8, 4
	gridLeft, gridTop       = brickWidth, 2 * brickHeight
	paddleY                 = height - paddleHeight
	paddleWidth             = 20
	paddleHeight            = 2
	paddleSpeed             = 2 // pixels a tick
	brickPoints             = 10
)

func (g *game) Step(in *input.Frame, cues *engine.Cues) {
	if g.Phase == over {
		return
	}
	g.Buttons.Update(in[0].Buttons)
	g.movePaddle(in[0])
	if g.Phase == playing {
		g.moveBall(cues)
		return
	}
	g.ride()
	if g.Buttons.Pressed(input.A | input.B) {
		g.Phase = playing
		cues.Play(g.sounds.Get("beep_paddle"))
	}
}

func (g *game) begin(number int32) {
	g.Level, g.Wall, g.Bricks = number, g.tuning.Walls[number-1], 0
	for cell := range level.Grid() {
		if g.Wall[cell.Row][cell.Column] {
			g.Bricks++
		}
	}
	g.ride()
}

func (g *game) movePaddle(pad input.Pad) {
	move := int32((pad.Steer().X * paddleSpeed).Round())
	if pad.Pointing && move == 0 {
		target := (int32(pad.PX)-gfx.Width/2)/screenScale + (width-paddleWidth)/2
		move = fixed.Clamp(target-g.PaddleX, -paddleSpeed, paddleSpeed)
	}
	before := g.PaddleX
	g.PaddleX = fixed.Clamp(before+move, 1, width-1-paddleWidth)
	g.PaddleMove = g.PaddleX - before
}

// ride sets the ball on the paddle, ready to leave the way that it last moved.
func (g *game) ride() {
	g.Phase = serving
	g.Ball.X, g.Ball.Y, g.Ball.DY = g.PaddleX+paddleWidth/2, paddleY-1, -1
	g.followPaddle()
}

func (s *state) followPaddle() {
	if s.PaddleMove != 0 {
		s.Ball.DX = fixed.Sign(s.PaddleMove)
	}
}

func (g *game) moveBall(cues *engine.Cues) {
	before := g.state
	g.fly()
	x := int(g.Ball.X) * gfx.Width / width
	switch {
	case g.Bricks == 0:
		cues.Play(g.sounds.Get("beep_level"))
		g.advance()
	case g.Ball.Y == paddleY:
		cues.Play(g.sounds.Get("beep_miss"))
		cues.Rumble(0, 60, 15)
		g.loseLife()
	case g.Bricks < before.Bricks:
		cues.PlayAt(g.sounds.Get("beep_brick"), x, 0)
	case before.Ball.Y == paddleY-1 && before.Ball.DY > 0:
		cues.PlayAt(g.sounds.Get("beep_paddle"), x, 0)
	case g.Ball.DX != before.Ball.DX || g.Ball.DY != before.Ball.DY:
		cues.PlayAt(g.sounds.Get("beep_wall"), x, 0)
	}
}

func (g *game) advance() {
	if g.Level == levelCount {
		g.Phase, g.Won = over, true
		return
	}
	g.begin(g.Level + 1)
}

func (g *game) loseLife() {
	if g.Lives--; g.Lives == 0 {
		g.Phase = over
		return
	}
	g.ride()
}

// fly turns the ball until its way is clear, and moves it one pixel on each
// axis. Every turn erases a brick or faces away from a wall, so the turns end.
func (s *state) fly() {
	for s.rebound() {
		continue
	}
	s.Ball.X += s.Ball.DX
	s.Ball.Y += s.Ball.DY
}

// rebound turns the ball from the lit pixels beside it or, with none there,
// from one straight ahead. It reports whether there were any.
func (s *state) rebound() bool {
	b := &s.Ball
	side, end := s.strike(b.X+b.DX, b.Y), s.strike(b.X, b.Y+b.DY)
	if !side && !end && s.strike(b.X+b.DX, b.Y+b.DY) {
		side, end = true, true
	}
	offPaddle := end && b.Y+b.DY == paddleY
	if side {
		b.DX = -b.DX
	}
	if end {
		b.DY = -b.DY
	}
	if offPaddle {
		s.followPaddle()
	}
	return side || end
}

// strike reports whether a pixel is lit, and erases any brick that lights it.
func (s *state) strike(x, y int32) bool {
	cell := level.Cell{Column: int(x/brickWidth - gridLeft/brickWidth), Row: int(y/brickHeight - gridTop/brickHeight)}
	if cell.Inside() && s.Wall[cell.Row][cell.Column] {
		s.Wall[cell.Row][cell.Column] = false
		s.Bricks--
		s.Score += brickPoints
		return true
	}
	onPaddle := y >= paddleY && x >= s.PaddleX && x < s.PaddleX+paddleWidth
	return onPaddle || x == 0 || x == width-1 || y == ceiling
}
