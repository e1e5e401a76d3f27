package classic

import (
	"scanline/engine"
	"scanline/engine/input"
)

// bot waits where the ball will land, and at the last moment moves whichever
// way breaks more bricks. Given nothing to choose by, it stays still.
type bot struct {
	game     *game
	reaction int
	eyes     engine.Delay[int32]
}

func (g *game) Bot(_, reaction int) engine.Bot { return &bot{game: g, reaction: reaction} }

func (b *bot) Play() input.Pad {
	now := b.game.state
	landing := b.eyes.See(land(now).Ball.X, b.reaction)
	offset := landing - (now.PaddleX + paddleWidth/2)
	switch {
	case now.Phase == serving:
		return input.Pad{Buttons: input.B &^ now.Buttons.Now}
	case now.Ball.Y == paddleY-1 && now.Ball.DY > 0:
		return input.Pad{Buttons: bestFlick(now)}
	case offset < -paddleSpeed:
		return input.Pad{Buttons: input.Left}
	case offset > paddleSpeed:
		return input.Pad{Buttons: input.Right}
	}
	return input.Pad{}
}

// land plays on until the ball is about to reach the paddle's row.
func land(s state) state {
	for s.Ball.Y < paddleY-1 || s.Ball.DY < 0 {
		s.fly()
	}
	return s
}

func bestFlick(s state) input.Buttons {
	bricksLeft := func(dx int32) int32 {
		s.Ball.DX, s.Ball.DY = dx, -1
		return land(s).Bricks
	}
	left, right := bricksLeft(-1), bricksLeft(1)
	switch {
	case left < right:
		return input.Left
	case right < left:
		return input.Right
	}
	return 0
}
