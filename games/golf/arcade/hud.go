package arcade

import (
	"image"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
	"scanline/games/golf/scene"
)

const (
	tipTicks = 300
	// The rows at which the text of the top and bottom bars starts.
	headerText = 9
	footerText = gfx.Height - 16
)

var meterBox = gfx.Box(100, footerText-1, 2*physics.MaxPower, 9)

// plate draws a dark sign with a lit edge.
func plate(c *gfx.Canvas, x, y, w int) {
	const h = 16
	c.Rounded(x, y, w, h, gfx.Slate0)
	c.Rounded(x+1, y+1, w-2, h-2, gfx.Slate3)
	c.Fill(x+2, y+2, w-4, h-4, gfx.Slate1)
	c.Fill(x+2, y+1, w-4, 1, gfx.Slate4)
}

func (g *Game) drawHUD(v scene.View) {
	c, hole := v.Canvas, g.hole()
	label, figure := gfx.Text.Pen(gfx.Slate6), gfx.Bold.Pen(gfx.White)

	plate(c, 4, headerText-4, 36+gfx.Text.Width(hole.Name))
	c.Rounded(7, headerText-2, 22, 12, gfx.Ruby2)
	c.Printf(figure.Centered(), 18, headerText, "%d", int(g.Hole)+1)
	c.Print(label.In(gfx.White), 34, headerText, hole.Name)

	plate(c, 268, headerText-4, 48)
	c.Print(label, 275, headerText+1, "PAR")
	c.Printf(figure.In(gfx.Amber4), 301, headerText, "%d", hole.Par)
	if best := g.best(int(g.Hole)); best > 0 {
		plate(c, 210, headerText-4, 56)
		c.Print(label, 216, headerText+1, "BEST")
		c.Printf(figure.Centered(), 253, headerText, "%d", best)
	}

	plate(c, 4, footerText-4, 88)
	g.scene.Ball(v, fixed.Pt(13, footerText+3-scene.Top), g.art.balls[g.Turn], 0, 0)
	c.Print(label, 21, footerText+1, "STROKE")
	if g.strokeNumber() == g.limit() {
		figure = figure.In(gfx.Ruby4)
	}
	c.Printf(figure.Centered(), 75, footerText, "%d", g.strokeNumber())

	plate(c, meterBox.Min.X-4, footerText-4, meterBox.Dx()+8)
	g.drawMeter(c, meterBox)
	g.drawStandings(c)
	g.drawAnnouncement(c)
}

// strokeNumber is the stroke about to be played, or being played.
func (g *Game) strokeNumber() int {
	if g.addressing() {
		return g.strokes() + 1
	}
	return g.strokes()
}

func (g *Game) drawStandings(c *gfx.Canvas) {
	const left, width = 228, 88
	plate(c, left, footerText-4, width)
	if g.setup.Players == 1 {
		c.Print(gfx.Text.Pen(gfx.Slate6), left+8, footerText+1, "ROUND")
		printToPar(c, gfx.Bold.Pen(gfx.White).Right(), left+width-8, footerText, g.toPar(0))
		return
	}
	each := (width - 8) / g.setup.Players
	for player := range g.golfers() {
		x := left + 4 + each*player
		if player == int(g.Turn) {
			c.Rounded(x, footerText-2, each, 12, gfx.Slate3)
		}
		printToPar(c, gfx.Text.Pen(ink(c, player)).Centered(), x+each/2, footerText, g.toPar(player))
	}
}

// printToPar writes a score against par, as golfers do: E for even.
func printToPar(c *gfx.Canvas, pen gfx.Pen, x, y, score int) {
	if score == 0 {
		c.Print(pen, x, y, "E")
		return
	}
	c.Printf(pen, x, y, "%+d", score)
}

var meterColors = [...]gfx.Color{gfx.Leaf4, gfx.Leaf5, gfx.Amber4, gfx.Amber3, gfx.Amber2, gfx.Ruby3}

// drawMeter fills a box with the power, and marks the last stroke's and the hint's.
func (g *Game) drawMeter(c *gfx.Canvas, box image.Rectangle) {
	column := func(power int16) int { return box.Min.X + int(power)*box.Dx()/physics.MaxPower }
	const perColor = int16(physics.MaxPower / len(meterColors))
	for i, color := range meterColors {
		left, right := column(int16(i)*perColor), column(int16(i+1)*perColor)
		lit := fixed.Clamp(column(g.Grip.Power), left, right)
		c.Fill(left, box.Min.Y, right-left, box.Dy(), gfx.Slate2)
		c.Fill(left, box.Min.Y, lit-left, box.Dy(), color)
		if !c.Panel() {
			c.Fill(left, box.Min.Y, lit-left, 2, gfx.Lighter.Of(color))
			c.Fill(left, box.Max.Y-2, right-left, 2, gfx.Darker.Of(color))
			c.Fill(right-1, box.Min.Y, 1, box.Dy(), gfx.Slate1)
		}
	}
	if last := g.golfer().LastPower; last > 0 {
		c.Fill(column(last)-1, box.Min.Y, 1, box.Dy(), gfx.White)
	}
	if plan, ready := g.Caddie.hint(); ready && g.addressing() {
		width := max(1, box.Dx()/physics.MaxPower)
		c.Fill(column(plan.Power)-width, box.Min.Y-1, width, box.Dy()+2, gfx.Cyan)
	}
}

// timeToStart reports whether a meter started now would reach the hint's power at the hint's moment.
func (g *Game) timeToStart() bool {
	const earliest, latest = 20, 8 // ticks before it, allowing for a person's reaction
	plan, _ := g.Caddie.hint()
	wait := fixed.Wrap(plan.Clock-int32(plan.Power)-g.ball().Clock, g.hole().Beat)
	return wait >= latest && wait <= earliest
}

// advice is a line for the foot of the screen, and a word of it for a panel.
func (g *Game) advice() (line, word string) {
	_, hinted := g.Caddie.hint()
	switch {
	case g.Phase == fetching && g.ball().Motion == physics.Stranded:
		return "The ball would not settle: play it again", "AGAIN"
	case g.Phase == fetching && g.hole().Look == course.Keep:
		return "Lava! One stroke penalty", "+1"
	case g.Phase == fetching:
		return "Splash! One stroke penalty", "+1"
	case g.Phase == replaying:
		return "Replay", "REPLAY"
	case g.Phase == swinging:
		return "Swing! Trigger, stick, mouse, or hold B", "SWING"
	case g.Phase != aiming:
	case hinted && g.hole().Moves() && g.timeToStart():
		return "Now!", "NOW!"
	case hinted && g.hole().Moves():
		return "Strike at the blue mark. Start the meter...", "WAIT"
	case hinted:
		return "Strike at the blue mark", "HINT"
	case g.Caddie.Hinting:
		return "Reading the green...", "..."
	case g.strokeNumber() == g.limit():
		return "Last stroke", "LAST"
	case g.Age < tipTicks && g.strokes() == 0:
		return g.hole().Tip, ""
	case g.Practice:
		return "↑ hint    B undo", ""
	}
	return "", ""
}

// drawAnnouncement keeps to the half of the screen that the ball is not in.
func (g *Game) drawAnnouncement(c *gfx.Canvas) {
	low := g.ball().At.Y > fixed.FromInt(course.Height*3/4)
	if line, _ := g.advice(); line != "" {
		y, w := footerText-19, gfx.Text.Width(line)+12
		if low {
			y = headerText + 15
		}
		c.Shade((c.W-w)/2, y, w, 13, g.art.dusk)
		c.Print(gfx.Text.Pen(gfx.Amber5).Centered().Shadowed(), c.W/2, y+3, line)
	}
	if g.Phase == celebrating {
		y := 70
		if g.ball().At.Y < fixed.FromInt(course.Height*2/5) {
			y = 150
		}
		g.drawBanner(c, y)
	}
	if g.setup.Players > 1 && g.Phase == aiming && g.Ticks < 90 {
		x, y := scene.OnScreen(g.ball().At).Round()
		c.Printf(gfx.Bold.Pen(ink(c, int(g.Turn))).Centered().Outlined(), x, y-20+int(g.Ticks)/10%2, "P%d", int(g.Turn)+1)
	}
}

// drawBanner slides the result in from the right, easing to a stop, and then out to the left.
func (g *Game) drawBanner(c *gfx.Canvas, y int) {
	const slideTicks = 14
	banner := g.art.banners[g.rank()]
	early := max(0, slideTicks-int(g.Ticks))
	late := max(0, int(g.Ticks)+slideTicks-celebrationTicks)
	height := (banner.H + 14) * (slideTicks - early - late) / slideTicks
	c.Shade(0, y-height/2, c.W, height, g.art.dusk)
	c.Fill(0, y-height/2, c.W, 1, g.result().ramp.FromTop(2))
	c.Fill(0, y-height/2+height, c.W, 1, g.result().ramp.FromTop(2))
	c.DrawCentered(banner, c.W/2+(early*early-late*late)*3/2, y)
}
