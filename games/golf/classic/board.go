// Package classic is the two original golf games, both white on black on a
// 128x100 field: button golf, with a power meter, and putter golf, with a swing.
package classic

import (
	"image"
	"sync"

	assets "scanline/assets/golf"
	"scanline/engine"
	"scanline/games/golf/course"
)

const (
	fieldWidth  = 128
	fieldHeight = 100
	// courseHeight is the part of the field above the line of text.
	courseHeight = 90

	// Holes is the length of a round.
	Holes = 9
)

// board is a hole as the originals knew it: lit pixels.
type board struct {
	*course.Hole
	tee, cup image.Point
	lit      [fieldHeight][fieldWidth]bool
}

type boards [Holes]board

var (
	buttonBoards = sync.OnceValue(func() *boards { return mustLoad("buttons.txt", assets.Buttons) })
	putterBoards = sync.OnceValue(func() *boards { return mustLoad("putter.txt", assets.Putter) })
)

func mustLoad(name string, text []byte) *boards {
	parsed, err := course.Parse(name, text)
	if err != nil {
		panic(err)
	}
	var all boards
	for i, hole := range parsed.Holes {
		b := &all[i]
		b.Hole, b.tee, b.cup = hole, image.Pt(hole.Tee.Round()), image.Pt(hole.Cup.Round())
		for _, wall := range hole.Walls {
			span := image.Rectangle{image.Pt(wall.A.Round()), image.Pt(wall.B.Round())}.Canon()
			for y := span.Min.Y; y <= span.Max.Y; y++ {
				for x := span.Min.X; x <= span.Max.X; x++ {
					b.lit[y][x] = true
				}
			}
		}
	}
	return &all
}

func (b *board) wall(x, y int) bool { return b.lit[y][x] }

// Card is a round's progress.
type Card struct {
	Hole     uint8 // from 0
	Finished uint8 // the last hole completed, from 1
	Strokes  [Holes]int32
}

func (c *Card) total() (strokes int32) {
	for _, taken := range c.Strokes {
		strokes += taken
	}
	return strokes
}

func (c *Card) status(over bool) engine.Status {
	status := engine.Status{Over: over, Won: over, Players: 1, Level: int(c.Hole) + 1, Finished: int(c.Finished)}
	status.Score[0] = c.total()
	if c.Finished > 0 {
		status.FinishedScore = c.Strokes[c.Finished-1]
	}
	return status
}

// trace is what both games tell scripts.
type trace struct {
	State   string `json:"state"`
	Hole    int    `json:"hole"`
	Strokes int    `json:"strokes"`
	Angle   int    `json:"angle"`
	Power   int    `json:"power"`
	BallX   int    `json:"ball_x"`
	BallY   int    `json:"ball_y"`
}

func (c *Card) trace(state string, angle, power int16, ball image.Point) trace {
	return trace{state, int(c.Hole) + 1, int(c.Strokes[c.Hole]), int(angle), int(power), ball.X, ball.Y}
}
