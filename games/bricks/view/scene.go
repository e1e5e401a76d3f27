package view

import (
	"math"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

const (
	lastBricks = 3  // that are pointed out
	lampRadius = 40 // of the light round a ball in the dark
)

// sceneKey is all that the cached scene depends on.
type sceneKey struct {
	painted bool
	look    level.Look
	tiles   [level.Rows][level.Columns]struct {
		brick   level.Brick
		cracked bool
	}
}

func (v *View) drawScene(c *gfx.Canvas) {
	v.refreshScene()
	c.Blit(v.scene, 0, 0)
	if v.game.Active(level.Darkness) {
		v.drawDarkness(c)
	} else {
		v.drawWeather(c)
		v.animateBricks(c)
	}
	v.pointOutLastBricks(c)
}

func (v *View) refreshScene() {
	key := sceneKey{painted: true, look: v.game.Level().Look}
	board := v.game.Board()
	for cell := range level.Grid() {
		tile, shown := board.Tile(cell), &key.tiles[cell.Row][cell.Column]
		shown.brick = tile.Brick
		shown.cracked = !tile.Brick.Heals() && int32(tile.Worth) > tile.Brick.Points()
	}
	if key == v.sceneKey {
		return
	}
	v.sceneKey = key
	v.scene.Blit(v.art.backdrop(key.look), 0, 0)
	v.scene.Clip(field)
	for cell := range level.Grid() {
		shown := key.tiles[cell.Row][cell.Column]
		if frames := v.art.bricks[shown.brick]; frames != nil {
			// Bricks further right and down come later, and cover this shadow.
			x, y := rules.Corner(cell)
			v.scene.Shade(x+rules.BrickWidth, y+shadowDrop, shadowDrop, rules.BrickHeight-shadowDrop, gfx.Darker)
			v.scene.Shade(x+shadowDrop, y+rules.BrickHeight, rules.BrickWidth, shadowDrop, gfx.Darker)
			v.scene.Draw(frames[0], x, y)
			if shown.cracked {
				v.scene.Draw(v.art.Sprite("cracks"), x, y)
			}
		}
	}
	v.scene.Reset()
}

// animateBricks draws over the scene what moves: sparking fuses, the flash of a
// hit, and a glint that sweeps across the wall now and then.
func (v *View) animateBricks(c *gfx.Canvas) {
	const glintPeriod = 110 // diagonals; it crosses 32 of them and rests
	board, glint := v.game.Board(), v.beat(3)%glintPeriod
	for cell := range level.Grid() {
		tile := board.Tile(cell)
		frames := v.art.bricks[tile.Brick]
		if frames == nil {
			continue
		}
		x, y := rules.Corner(cell)
		if len(frames) > 1 {
			c.Draw(frames[(v.beat(10)+cell.Column)%len(frames)], x, y)
		}
		switch {
		case tile.Flash > rules.FlashTicks/2 && !c.NoFlash:
			c.Shade(x, y, rules.BrickWidth-1, rules.BrickHeight-1, v.art.glare)
		case tile.Flash > 0 || cell.Column+cell.Row == glint && tile.Brick != level.Bedrock:
			c.Shade(x, y, rules.BrickWidth-1, rules.BrickHeight-1, gfx.Lighter)
		}
	}
}

// wanted reports whether a cell holds one of the last few bricks.
func wanted(board *rules.Board, cell level.Cell) bool {
	return board.Left <= lastBricks && !board.Boss.Present() && board.Tile(cell).Brick.Breakable()
}

func (v *View) pointOutLastBricks(c *gfx.Canvas) {
	for cell := range level.Grid() {
		if wanted(v.game.Board(), cell) {
			x, y := rules.Corner(cell)
			gap := 3 - v.beat(10)%3
			c.Frame(x-gap, y-gap, rules.BrickWidth-1+2*gap, rules.BrickHeight-1+2*gap, gfx.Amber.FromTop(gap-1))
		}
	}
}

// drawDarkness leaves a pool of light round each ball, with a dim rim.
func (v *View) drawDarkness(c *gfx.Canvas) {
	c.FillRect(field, gfx.Black)
	for _, radius := range [...]int{lampRadius, lampRadius * 3 / 4} {
		for i := range v.game.Balls {
			if ball := &v.game.Balls[i]; ball.Mode != rules.Gone {
				v.relight(c, ball.At, radius, radius == lampRadius)
			}
		}
	}
}

func (v *View) relight(c *gfx.Canvas, at fixed.Vec, radius int, dim bool) {
	x, y := at.Round()
	for dy := 1 - radius; dy < radius; dy++ {
		reach := int(math.Sqrt(float64(radius*radius - dy*dy)))
		row := gfx.Box(x-reach, y+dy, 2*reach, 1).Intersect(field)
		c.BlitPart(v.scene, row)
		if dim {
			c.Shade(row.Min.X, row.Min.Y, row.Dx(), row.Dy(), v.art.gloom)
		}
	}
}
