package classic

import (
	"testing"

	"pgregory.net/rapid"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
)

func start(seed uint64, level int) *game {
	return newGame(engine.Setup{Seed: seed, Level: level, Tuning: newTuning()}).(*game)
}

func hold(g *game, buttons input.Buttons, ticks int) {
	enginetest.Play(g, enginetest.Hold{{Buttons: buttons}}, ticks)
}

func TestTheBallRidesUntilServed(t *testing.T) {
	for _, serve := range []input.Buttons{input.A, input.B} {
		g := start(0, 1)
		hold(g, input.Left, 10)
		if g.Phase != serving || g.Ball.X != g.PaddleX+paddleWidth/2 {
			t.Fatalf("the ball left the paddle: %+v", g.Trace())
		}
		from := g.Ball
		hold(g, serve, 6)
		if want := (ball{from.X - 5, from.Y - 5, -1, -1}); g.Ball != want {
			t.Errorf("the ball is at %+v, want %+v", g.Ball, want)
		}
	}
}

func TestAMovingPaddleSendsTheBallItsWay(t *testing.T) {
	for buttons, want := range map[input.Buttons]int32{0: 1, input.Left: -1, input.Right: 1} {
		g := start(0, 1)
		g.Phase, g.Ball.DX, g.Ball.DY = playing, 1, 1
		hold(g, buttons, 1)
		if g.Ball.DX != want || g.Ball.DY != -1 {
			t.Errorf("with buttons %b the ball is %+v", buttons, g.Ball)
		}
	}
}

func TestThreeMissesEndTheGame(t *testing.T) {
	g := start(0, 1)
	for lives := int32(3); lives > 0; lives-- {
		if g.Phase != serving || g.Lives != lives {
			t.Fatalf("with %d lives: %+v", lives, g.Trace())
		}
		g.Phase, g.Ball = playing, ball{X: 5, Y: paddleY - 3, DX: 1, DY: 1}
		hold(g, 0, 10)
	}
	if status := g.Status(); !status.Over || status.Won {
		t.Errorf("the game ends as %+v", status)
	}
}

func TestTheBallKeepsToDarkPixelsAndDiagonals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		g := start(seed, rapid.IntRange(1, levelCount).Draw(t, "level"))
		g.Lives = 1000
		masher := enginetest.NewMasher(seed)
		for range 3000 {
			before := g.state
			enginetest.Play(g, masher, 1)
			if g.Phase != playing || before.Phase != playing {
				continue
			}
			if fixed.Abs(g.Ball.X-before.Ball.X) != 1 || fixed.Abs(g.Ball.Y-before.Ball.Y) != 1 {
				t.Fatalf("the ball went from %+v to %+v", before.Ball, g.Ball)
			}
			if probe := g.state; probe.strike(g.Ball.X, g.Ball.Y) {
				t.Fatalf("the ball is on a lit pixel: %+v", g.Ball)
			}
		}
	})
}

func TestTheBotClearsEveryWall(t *testing.T) {
	for seed := range uint64(2) { // the seed only picks the side of the first serve
		g := start(seed, 1)
		ticks := enginetest.Play(g, engine.NewBots(g, 1, 0), 60_000)
		if !g.Won || g.Lives != 3 {
			t.Errorf("seed %d after %d ticks: %+v", seed, ticks, g.Trace())
		}
	}
}

func TestPictures(t *testing.T) {
	playing, won := start(0, 2), start(0, 3)
	enginetest.Play(playing, engine.NewBots(playing, 1, 0), 640)
	enginetest.Play(won, engine.NewBots(won, 1, 0), 60_000)
	enginetest.Golden(t, "screens", enginetest.ContactSheet(2, 1,
		enginetest.BothViews(func(c *gfx.Canvas) { drawTitle(c, 0) }),
		enginetest.BothViews(start(0, 1).Draw),
		enginetest.BothViews(playing.Draw),
		enginetest.BothViews(won.Draw),
	))
}
