package view

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

const (
	eyeRadius  = 12
	hatchWidth = 20
)

// irises follow the boss's stages.
var irises = [...]gfx.Ramp{gfx.Teal, gfx.Amber, gfx.Ruby}

func (v *View) drawEnemies(c *gfx.Canvas) {
	if v.game.Level().Enemies > 0 {
		for _, x := range rules.Hatches {
			c.Fill(x-hatchWidth/2, 1, hatchWidth, rules.Top-1, gfx.Slate0)
			c.Bevel(x-hatchWidth/2-1, 0, hatchWidth+2, rules.Top, gfx.Slate6, gfx.Slate4)
			for bar := 2; bar < hatchWidth; bar += 4 {
				c.Fill(x-hatchWidth/2+bar, 2, 1, rules.Top-4, gfx.Slate3)
			}
		}
	}
	for i := range v.game.Enemies {
		enemy := &v.game.Enemies[i]
		if !enemy.Alive {
			continue
		}
		x, y := enemy.At.Round()
		sprite := v.art.Frame(level.EnemyNames[enemy.Kind], int(enemy.Age)/12)
		drawFloating(c, sprite, x, y)
		if enemy.Menacing() && v.blink(c) {
			c.Circle(x, y, sprite.W/2+2, gfx.Pink4)
		}
	}
}

// newBossSprite is the boss without its eye: a steel sphere between two wings, under a crown.
func newBossSprite(sheet gfx.Sheet) *gfx.Sprite {
	const r = rules.BossRadius
	wing, crown := sheet.Sprite("wing"), sheet.Sprite("crown")
	w, h := 2*(wing.W+r-6)+1, 2*(r+crown.H-4)+1
	x, y := w/2, h/2
	return gfx.PaintSprite(w, h, func(c *gfx.Canvas) {
		c.Draw(wing, 0, y-wing.H*2/3)
		c.Draw(wing.FlippedX(), w-wing.W, y-wing.H*2/3)
		c.Disc(x, y, r+1, gfx.Slate0)
		for step := range 5 { // each lighter disc is smaller, and nearer the light
			c.Disc(x-step, y-step*3/2, r-2*step, gfx.Slate2+gfx.Color(step))
		}
		c.Draw(crown, x-crown.W/2, 0)
		for rivet := range 12 {
			rx, ry := fixed.Pt(x, y).Add(fixed.Turns(rivet, 12).Vec((r - 4) * fixed.One)).Round()
			c.Fill(rx, ry, 2, 2, gfx.Slate1)
			c.Set(rx, ry, gfx.Slate7)
		}
		c.Disc(x, y, eyeRadius+3, gfx.Amber1)
		c.Disc(x, y-1, eyeRadius+2, gfx.Amber3)
		c.Disc(x, y, eyeRadius+1, gfx.Slate0)
	})
}

func (v *View) drawBoss(c *gfx.Canvas) {
	if !v.bossShows() {
		return
	}
	boss, body := &v.game.Board().Boss, v.art.boss
	x, y := boss.At.Round()
	drawFloating(c, body, x, y)
	if boss.Charging() {
		drawShutEye(c, x, y, int(boss.Volley))
	} else {
		v.drawOpenEye(c, boss)
	}
	if boss.Wounded > 0 && v.blink(c) {
		c.DrawShadow(body, x-body.W/2, y-body.H/2, gfx.Lighter)
	}
}

// drawOpenEye watches the first ball, from under a brow that lowers at each stage.
func (v *View) drawOpenEye(c *gfx.Canvas, boss *rules.Boss) {
	x, y := boss.At.Round()
	var gaze fixed.Vec
	if ball := v.game.FirstBall(); ball != nil {
		gaze = ball.At.Sub(boss.At).WithLen(4 * fixed.One)
	}
	c.Disc(x, y, eyeRadius, gfx.Slate6)
	c.Disc(x, y+1, eyeRadius-2, gfx.White)
	iris := irises[boss.Stage()]
	px, py := boss.At.Add(gaze).Round()
	c.Disc(px, py, 7, iris.Shade(1))
	c.Disc(px, py+1, 5, iris.Shade(3))
	c.Rounded(px-1, py-4, 3, 10, gfx.Black)
	c.Fill(px-4, py-3, 2, 2, gfx.White)
	for dx := -eyeRadius + 2; dx <= eyeRadius-2; dx++ {
		top, depth := y-eyeRadius+dx*dx/20, 5+boss.Stage()*2-fixed.Abs(dx)/3-dx*dx/20
		c.Fill(x+dx, top, 1, depth, gfx.Violet2)
		c.Set(x+dx, top+max(depth, 0), gfx.Slate0)
	}
}

// drawShutEye shows a ring that closes in until the volley, some ticks away.
func drawShutEye(c *gfx.Canvas, x, y, ticks int) {
	c.Disc(x, y, eyeRadius, gfx.Violet1)
	c.Disc(x-1, y-2, eyeRadius-3, gfx.Violet2)
	c.Fill(x-eyeRadius, y, 2*eyeRadius+1, 2, gfx.Pink3)
	c.Circle(x, y, 2+ticks/2, gfx.Pink3)
}
