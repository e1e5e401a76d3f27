package rules

import (
	"testing"

	"pgregory.net/rapid"

	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/bricks/level"
)

func TestASeamIsAFlatWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := gameOn("d", "", "EEEEEEEEEEEEEE")
		ball := g.throw(rapid.IntRange(120, 200).Draw(t, "x"), 50, -rapid.IntRange(20, 80).Draw(t, "degrees"))
		before := ball.Heading
		g.wait(15)
		if !ball.Heading.Within(fixed.Vec{X: before.X, Y: -before.Y}, fixed.One/500) {
			t.Fatalf("%v rebounds as %v", before, ball.Heading)
		}
	})
}

func TestThePaddleSteersTheBall(t *testing.T) {
	last := -fixed.One
	for offset := -25; offset <= 25; offset++ {
		g := gameOn("d")
		g.Board().Pace = g.Tuning.RampTicks
		ball := g.throw(Middle+offset, PaddleTop-5, 90)
		g.wait(2)
		if ball.Heading.Y >= 0 || ball.Heading.X <= last || ball.Heading.X == 0 {
			t.Fatalf("%d pixels from the middle it leaves as %v", offset, ball.Heading)
		}
		last = ball.Heading.X
	}
}

func TestThePaddleAnswersAtOnceAndStopsDead(t *testing.T) {
	g := gameOn("d")
	paddle := &g.Players[0].Paddle
	g.hover(input.Pad{Buttons: input.Left}, 1)
	expect(t, "moved on the first tick", paddle.X < Middle*pixel, true)
	g.hover(input.Pad{Buttons: input.Left}, 5)
	expect(t, "speed", paddle.Speed, -g.Tuning.PaddleSpeed)
	g.hover(input.Pad{}, 1)
	expect(t, "speed after letting go", paddle.Speed, 0)
	g.hover(input.Pad{X: 64}, 6)
	expect(t, "speed at half stick", paddle.Speed.Round(), 3)
	g.hover(input.Pad{Pointing: true, PX: 250}, 8)
	expect(t, "place under the mouse", paddle.X.Round(), 250)
}

func TestABallShutInWithSolidBricksComesBack(t *testing.T) {
	g := gameOn("d", "EEEEE", "E...E", "E...E", "EEEEE")
	ball := g.throw(70, 40, 45)
	g.wait(recallIdle)
	expect(t, "it is on the paddle", ball.Held(), true)
}

func TestOnlyTheLastBallCostsALife(t *testing.T) {
	g := gameOn("d")
	lives := g.Board().Lives
	g.apply(level.ExtraBall, 0)
	g.throw(30, Bottom, 90)
	g.wait(5)
	expect(t, "lives with a ball left", g.Board().Lives, lives)
	g.Balls[1].At, g.Balls[1].Heading = fixed.Pt(30, Bottom), fixed.Pt(0, 1)
	g.wait(second)
	expect(t, "lives", g.Board().Lives, lives-1)
	expect(t, "the next ball waits", g.Balls[0].Mode, Serving)
}

func TestPlayersInTurnKeepAWallEach(t *testing.T) {
	config := gameOn("dd").Config
	config.Seats, config.InTurn = 2, true
	g := New(config)
	g.throw(30, 30, -90)
	g.wait(10)
	g.throw(30, Bottom, 90)
	g.wait(second)
	expect(t, "turn", g.Turn, 1)
	expect(t, "bricks left", [2]int32{g.Boards[0].Left, g.Boards[1].Left}, [2]int32{1, 2})
}
