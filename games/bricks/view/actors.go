package view

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

// ballLooks are in the order of the ball sprite's frames. The first is the plain ball.
var ballLooks = [...]struct {
	effect level.Drop
	trail  gfx.Ramp
	onLED  gfx.Color
}{
	{level.NoDrop, gfx.Slate, gfx.White},
	{level.Energy, gfx.Teal, gfx.Cyan},
	{level.Explosive, gfx.Amber, gfx.Yellow},
	{level.Weak, gfx.Slate, gfx.Slate6},
	{level.Wild, gfx.Pink, gfx.Pink4},
}

func (v *View) ballLook(c *gfx.Canvas) int {
	for i, look := range ballLooks {
		if v.shows(c, look.effect) {
			return i
		}
	}
	return 0
}

func (v *View) drawBalls(c *gfx.Canvas) {
	look := v.ballLook(c)
	for i := range v.game.Balls {
		ball := &v.game.Balls[i]
		switch {
		case ball.Mode == rules.Gone:
			continue
		case ball.Held():
			v.drawAim(c, ball)
		default:
			for age := len(ball.Trail) - 1; age >= 0; age-- {
				x, y := ball.Trail[age].Round()
				c.Disc(x, y, 2-age/2, ballLooks[look].trail.Shade(4-age))
			}
		}
		x, y := ball.At.Round()
		drawFloating(c, v.art.Frames("ball")[look], x, y)
	}
}

// drawAim marches dots the way that a held ball will go.
func (v *View) drawAim(c *gfx.Canvas, ball *rules.Ball) {
	const dots, gap = 5, 6
	for dot := range dots {
		x, y := ball.At.Add(ball.Heading.Scale(fixed.FromInt((dot+1)*gap + v.beat(3)%gap))).Round()
		if x > rules.Left && x < rules.Right {
			c.Fill(x-1, y-1, 2, 2, gfx.Amber.FromTop(dot/2))
		}
	}
}

// paddleBody is the steel between a paddle's ends, from top to bottom.
var paddleBody = [rules.PaddleHeight]gfx.Color{gfx.Slate6, gfx.White, gfx.Slate7, gfx.Slate6, gfx.Slate5, gfx.Slate4, gfx.Slate3}

func (v *View) drawPaddles(c *gfx.Canvas) {
	if !v.paddlesShow() {
		return
	}
	for seat, paddle := range v.game.OnField() {
		width := int(paddle.Width)
		x, y := paddle.X.Round()-width/2, rules.PaddleTop+int(paddle.Recoil+2)/3
		if v.game.Vanished(paddle) {
			for dash := 0; dash < width; dash += 4 {
				c.Fill(x+dash, y+rules.PaddleHeight/2, 2, 1, rules.SeatRamps[seat].Shade(2))
			}
			continue
		}
		v.drawPaddle(c, seat, x, y, width)
		v.drawPaddleEffects(c, paddle, x, y)
	}
}

func (v *View) drawPaddle(c *gfx.Canvas, seat, x, y, width int) {
	left, right := v.art.caps[seat][0], v.art.caps[seat][1]
	c.Rounded(x, y-1, width, rules.PaddleHeight+2, gfx.Slate0)
	for row, color := range paddleBody {
		c.Fill(x+left.W, y+row, width-2*left.W, 1, color)
	}
	pulse := [...]int{0, 1, 2, 1}[v.beat(9)%4]
	c.Fill(x+left.W+3, y+3, width-2*left.W-6, 2, gfx.Slate1)
	c.Fill(x+left.W+4, y+3, width-2*left.W-8, 1, rules.SeatRamps[seat].FromTop(pulse))
	c.Draw(left, x, y)
	c.Draw(right, x+width-right.W, y)
}

func (v *View) drawPaddleEffects(c *gfx.Canvas, paddle *rules.Paddle, x, y int) {
	width := int(paddle.Width)
	if v.shows(c, level.Sticky) {
		c.Rounded(x+2, y-1, width-4, 3, gfx.Leaf5)
		c.Fill(x+4, y-1, width-8, 1, gfx.Leaf6)
		for drip := 5; drip < width-5; drip += 6 {
			c.Fill(x+drip, y+2, 2, 1+(drip+v.beat(20))%3, gfx.Leaf4)
		}
	}
	if v.shows(c, level.Gun) {
		c.DrawCentered(v.art.Sprite("barrel"), x+rules.BarrelInset, y-1)
		c.DrawCentered(v.art.Sprite("barrel"), x+width-rules.BarrelInset, y-1)
	}
	if v.game.Active(level.Frozen) {
		c.Shade(x-2, y-3, width+4, rules.PaddleHeight+5, v.art.glare)
		c.Bevel(x-2, y-3, width+4, rules.PaddleHeight+5, gfx.Sky6, gfx.Sky4)
	}
	if paddle.Stunned > 0 { // arcs crawl along it
		c.Shade(x, y, width, rules.PaddleHeight, v.art.gloom)
		for along := 0; along+5 <= width; along += 5 {
			from, to := random.At(along, v.beat(4))%11, random.At(along+5, v.beat(4))%11
			c.Line(x+along, y-3+from, x+along+5, y-3+to, gfx.Pink4)
		}
	}
}

func (v *View) drawFloor(c *gfx.Canvas) {
	if !v.shows(c, level.Floor) {
		return
	}
	const gap = 10
	c.Fill(rules.Left, rules.FloorTop, field.Dx(), 3, gfx.Teal2)
	c.Fill(rules.Left, rules.FloorTop, field.Dx(), 1, gfx.Teal4)
	for x := rules.Left + v.beat(2)%gap; x < rules.Right; x += gap {
		c.Fill(x, rules.FloorTop+1, 1, 2, gfx.Teal4)
	}
}

func (v *View) drawMissiles(c *gfx.Canvas) {
	for _, shot := range &v.game.Shots {
		if shot.Alive {
			x, y := shot.At.Round()
			c.DrawCentered(v.art.Sprite("shot"), x, y)
		}
	}
	for _, bolt := range &v.game.Bolts {
		if bolt.Alive {
			x, y := bolt.At.Round()
			c.DrawCentered(v.art.Frame("bolt", v.beat(5)), x, y)
		}
	}
}
