package view

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

// ledBricks gives each brick its colours on a panel: its top row, the rest, and
// any dot in the middle. None is white, which is the ball's.
var ledBricks = [level.BrickKinds]struct{ top, body, dot gfx.Color }{
	level.Red:      {top: gfx.Ruby3, body: gfx.Ruby2},
	level.Orange:   {top: gfx.Amber2, body: gfx.Amber1},
	level.Yellow:   {top: gfx.Amber4, body: gfx.Amber3},
	level.Green:    {top: gfx.Leaf4, body: gfx.Leaf2},
	level.Cyan:     {top: gfx.Teal3, body: gfx.Teal2},
	level.Blue:     {top: gfx.Sky3, body: gfx.Sky2},
	level.Violet:   {top: gfx.Violet3, body: gfx.Violet2},
	level.Pink:     {top: gfx.Pink3, body: gfx.Pink2},
	level.Armour1:  {top: gfx.Slate6, body: gfx.Slate5},
	level.Armour2:  {top: gfx.Slate5, body: gfx.Slate4, dot: gfx.Slate3},
	level.Armour3:  {top: gfx.Slate4, body: gfx.Slate3, dot: gfx.Slate6},
	level.Healing1: {top: gfx.Leaf2, body: gfx.Leaf1, dot: gfx.Pink2},
	level.Healing2: {top: gfx.Leaf4, body: gfx.Pink1, dot: gfx.Pink3},
	level.Healing3: {top: gfx.Leaf5, body: gfx.Pink2, dot: gfx.Pink4},
	level.Bomb:     {top: gfx.Red, body: gfx.Ruby2, dot: gfx.Yellow},
	level.Seed:     {top: gfx.Wood2, body: gfx.Wood1, dot: gfx.Green},
	level.Wall:     {top: gfx.Wood4, body: gfx.Wood3},
	level.Chaos:    {top: gfx.Wood4, body: gfx.Wood3, dot: gfx.Magenta},
	level.Bedrock:  {top: gfx.Slate3, body: gfx.Slate2},
}

var ledEnemies = [level.EnemyKinds]gfx.Color{level.Drifter: gfx.Violet4, level.Diver: gfx.Pink3, level.Mason: gfx.Amber3}

// panel is a small canvas, with the field placed so that every brick is the
// same whole number of LEDs.
type panel struct {
	*gfx.Canvas
	gfx.Layout
	inside image.Rectangle // the walls
}

func newPanel(c *gfx.Canvas) panel {
	const rows = rules.Bottom/rules.BrickHeight - 1 // of bricks, from the top wall to the paddle
	area := c.Layout().Field
	w, h := max(1, (area.Dx()-2)/level.Columns), (area.Dy()-1)/rows
	height := h * rows
	if h < 2 { // on a low panel the room matters more than even rows
		height = area.Dy() - 1
	}
	inside := gfx.Box(area.Min.X+(area.Dx()-w*level.Columns)/2, area.Max.Y-height, w*level.Columns, height)
	whole := gfx.Box(inside.Min.X-w, inside.Min.Y-height/rows, w*gfx.Width/rules.BrickWidth, height*gfx.Height/rules.BrickHeight/rows)
	return panel{Canvas: c, Layout: gfx.Layout{Field: whole}, inside: inside}
}

// led returns the LED under a point.
func (p panel) led(at fixed.Vec) (x, y int) { return p.Layout.At(at) }

func (p panel) dot(at fixed.Vec, color gfx.Color) {
	x, y := p.led(at)
	p.Set(x, y, color)
}

func (v *View) drawPanel(c *gfx.Canvas) {
	p := newPanel(c)
	v.game.Effects.Draw(c, p.Layout)
	v.drawLEDWalls(p)
	v.drawLEDBricks(p)
	v.drawLEDEnemies(p)
	for _, capsule := range &v.game.Capsules {
		if capsule.Drop != level.NoDrop {
			x, y := p.led(capsule.At)
			c.DrawCentered(v.art.drops[capsule.Drop].mark, x, y)
		}
	}
	v.drawLEDPaddles(p)
	v.drawLEDBalls(p)
	v.drawPanelHUD(c)
}

// drawLEDWalls makes the top wall the gauge of progress.
func (v *View) drawLEDWalls(p panel) {
	trim, in := looks[v.game.Level().Look].trim, p.inside
	p.Fill(in.Min.X-1, in.Min.Y-1, in.Dx()+2, 1, trim.Shade(1))
	p.Fill(in.Min.X-1, in.Min.Y, 1, in.Dy(), trim.Shade(1))
	p.Fill(in.Max.X, in.Min.Y, 1, in.Dy(), trim.Shade(1))
	filled, ramp := v.gauge(in.Dx(), trim)
	p.Fill(in.Min.X, in.Min.Y-1, filled, 1, ramp.FromTop(2))
	if v.shows(p.Canvas, level.Floor) {
		p.Fill(in.Min.X, in.Max.Y-1, in.Dx(), 1, gfx.Teal2)
	}
}

func (v *View) drawLEDBricks(p panel) {
	board, dark := v.game.Board(), v.game.Active(level.Darkness)
	for cell := range level.Grid() {
		tile := board.Tile(cell)
		if tile.Brick == level.Empty || dark && !v.lit(rules.Centre(cell)) {
			continue
		}
		look := ledBricks[tile.Brick]
		if tile.Flash > 0 || wanted(board, cell) && v.blink(p.Canvas) {
			look.top, look.body = v.art.glare.Of(look.top), v.art.glare.Of(look.body)
		}
		x, y := rules.Corner(cell)
		box := p.Box(x, y, rules.BrickWidth, rules.BrickHeight)
		if tile.Brick.Breakable() && box.Dx() > 2 { // walls run together, and bricks do not
			box.Max.X--
		}
		p.FillRect(box, look.body)
		p.Fill(box.Min.X, box.Min.Y, box.Dx(), 1, look.top)
		if look.dot != gfx.Black {
			p.Set(box.Min.X+box.Dx()/2, box.Min.Y, look.dot)
		}
	}
}

// lit reports whether a point is in the light of a ball.
func (v *View) lit(at fixed.Vec) bool {
	for i := range v.game.Balls {
		if ball := &v.game.Balls[i]; ball.Mode != rules.Gone && ball.At.Within(at, lampRadius*fixed.One) {
			return true
		}
	}
	return false
}

func (v *View) drawLEDEnemies(p panel) {
	for i := range v.game.Enemies {
		if enemy := &v.game.Enemies[i]; enemy.Alive {
			color := ledEnemies[enemy.Kind]
			if enemy.Menacing() && v.blink(p.Canvas) {
				color = gfx.Magenta
			}
			x, y := p.led(enemy.At)
			p.Rounded(x-2, y-2, 5, 4, gfx.Black)
			p.Fill(x-1, y-1, 3, 2, color)
			p.Set(x-1+v.beat(12)%2*2, y+1, color)
		}
	}
	if v.bossShows() {
		v.drawLEDBoss(p, &v.game.Board().Boss)
	}
	for _, bolt := range &v.game.Bolts {
		if bolt.Alive {
			p.dot(bolt.At, gfx.Magenta)
		}
	}
}

func (v *View) drawLEDBoss(p panel, boss *rules.Boss) {
	x, y := p.led(boss.At)
	radius, shell := p.Len(rules.BossRadius), gfx.Slate4
	if boss.Wounded > 0 {
		shell = gfx.Slate6
	}
	for _, side := range [...]int{-1, 1} {
		p.Line(x, y+1, x+side*(2*radius+1), y-radius/2, gfx.Amber2)
		p.Line(x, y+2, x+side*2*radius, y+1, gfx.Slate3)
	}
	p.Disc(x, y, radius, shell)
	if boss.Charging() {
		p.Fill(x-radius/2, y, radius/2*2+1, 1, gfx.Magenta)
		return
	}
	p.Disc(x, y, radius/2, irises[boss.Stage()].Shade(3))
	p.Set(x, y, gfx.Black)
}

func (v *View) drawLEDPaddles(p panel) {
	if !v.paddlesShow() {
		return
	}
	for seat, paddle := range v.game.OnField() {
		ramp := rules.SeatRamps[seat]
		ends, middle := ramp.FromTop(2), ramp.FromTop(0)
		switch {
		case v.game.Vanished(paddle):
			ends, middle = ramp.Shade(1), gfx.Black
		case paddle.Stunned > 0 || v.game.Active(level.Frozen):
			ends, middle = gfx.Red, gfx.Ruby2
		case v.shows(p.Canvas, level.Sticky):
			middle = gfx.Leaf5
		}
		width := p.Len(int(paddle.Width))
		x, y := p.X(paddle.X.Round())-width/2, p.Y(rules.PaddleTop+1)
		p.Fill(x, y, width, 2, ends)
		p.Fill(x+1, y, width-2, 1, middle)
		if v.shows(p.Canvas, level.Gun) {
			p.Set(x, y-1, gfx.Amber3)
			p.Set(x+width-1, y-1, gfx.Amber3)
		}
	}
}

func (v *View) drawLEDBalls(p panel) {
	const aimDots, aimGap = 3, 11
	for _, shot := range &v.game.Shots {
		if shot.Alive {
			p.dot(shot.At, gfx.Amber3)
		}
	}
	for i := range v.game.Balls {
		switch ball := &v.game.Balls[i]; {
		case ball.Held():
			for dot := range aimDots {
				p.dot(ball.At.Add(ball.Heading.Scale(fixed.FromInt((dot+1)*aimGap))), gfx.Amber1)
			}
		case ball.Mode == rules.Flying:
			p.dot(ball.Trail[1], gfx.Slate3)
		}
	}
	for i := range v.game.Balls { // after every trail, so that none hides a ball
		if ball := &v.game.Balls[i]; ball.Mode != rules.Gone {
			p.dot(ball.At, ballLooks[v.ballLook(p.Canvas)].onLED)
		}
	}
}
