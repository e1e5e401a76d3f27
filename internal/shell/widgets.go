package shell

import (
	"image"

	"scanline/engine/gfx"
	"scanline/engine/input"
)

// Heights of a line of a list, in pixels.
const (
	screenRow = 13
	panelRow  = 7
)

// hintsY is the row of the line that says what the buttons do.
const hintsY = gfx.Height - gfx.SafeMargin - 9

// drawWindow is the box that text stands on.
func drawWindow(c *gfx.Canvas, box image.Rectangle, accent gfx.Ramp) {
	x, y, w, h := box.Min.X, box.Min.Y, box.Dx(), box.Dy()
	c.Rounded(x-1, y-1, w+2, h+3, gfx.Black)
	c.Rounded(x, y, w, h, accent.Shade(1))
	c.Fill(x+1, y, w-2, 1, accent.FromTop(2))
	c.Fill(x+1, y+1, w-2, h-2, gfx.Slate1)
	c.Fill(x+1, y+h-3, w-2, 2, gfx.Slate0)
}

// drawHighlight marks what the cursor is on.
func drawHighlight(c *gfx.Canvas, box image.Rectangle, accent gfx.Ramp) {
	x, y, w, h := box.Min.X, box.Min.Y, box.Dx(), box.Dy()
	c.Rounded(x, y, w, h, accent.Shade(accent.Len()/3))
	c.Fill(x+1, y, w-2, 1, accent.Shade(accent.Len()/3+1))
	c.Fill(x+1, y+h-1, w-2, 1, accent.Shade(accent.Len()/3-1))
}

// drawHeading names a screen, and returns the part of a panel that is left.
func (s *Shell) drawHeading(c *gfx.Canvas, title string, accent gfx.Ramp) image.Rectangle {
	if c.Panel() {
		drawMarquee(c, gfx.Tiny.Pen(accent.FromTop(1)), gfx.Box(1, 1, c.W-2, 5), title, s.tick-s.changedAt)
		c.Fill(0, panelRow, c.W, 1, accent.Shade(2))
		return image.Rect(0, panelRow+1, c.W, c.H)
	}
	pen := gfx.Bold.Pen(accent.Shade(1)).Centered().Scaled(2)
	c.Print(pen.Outlined(), c.W/2, 14, title)
	c.Print(pen.In(accent.FromTop(1)), c.W/2, 12, title)
	c.Clip(gfx.Box(0, 12, c.W, 7))
	c.Print(pen.In(accent.FromTop(0)), c.W/2, 12, title)
	c.Reset()
	return c.Bounds()
}

// drawMarquee writes a line in a box, and scrolls it if it is too long. Its age
// is in ticks; a line of no age stays at its beginning.
func drawMarquee(c *gfx.Canvas, pen gfx.Pen, box image.Rectangle, text string, age int) {
	const ticksPerPixel, rest = 3, 16 // rest is the pause at each end, in pixels
	shift := 0
	if excess := pen.Font.Width(text) - box.Dx(); excess > 0 {
		shift = max(0, min(age/ticksPerPixel%(excess+2*rest)-rest, excess))
	}
	c.Clip(image.Rect(box.Min.X, box.Min.Y, box.Max.X, box.Min.Y+pen.Font.LineHeight))
	c.Print(pen, box.Min.X-shift, box.Min.Y, text)
	c.Reset()
}

// drawParagraph wraps text in a box, as much of it as fits.
func drawParagraph(c *gfx.Canvas, pen gfx.Pen, box image.Rectangle, text string) {
	for y := box.Min.Y; text != "" && y+pen.Font.CapHeight <= box.Max.Y; y += pen.Font.LineHeight {
		var line string
		line, text = pen.Font.Wrap(text, box.Dx())
		c.Print(pen, box.Min.X, y, line)
	}
}

func paragraphHeight(font *gfx.Font, width int, text string) (height int) {
	for ; text != ""; height += font.LineHeight {
		_, text = font.Wrap(text, width)
	}
	return height
}

// hint is a key and what it does.
type hint struct{ key, does string }

// hint names the key or button that the player has for an action.
func (s *Shell) hint(action input.Buttons, does string) hint {
	return hint{s.mapper.Label(0, action), does}
}

// drawHints centres hints at the foot of the screen.
func drawHints(c *gfx.Canvas, hints ...hint) {
	const gap = 12
	if c.Panel() {
		return
	}
	width := -gap
	for _, h := range hints {
		width += keyWidth(h.key) + gfx.Text.Width(h.does) + gap
	}
	x := (c.W - width) / 2
	for _, h := range hints {
		x = c.Print(gfx.Text.Pen(gfx.Slate7).Outlined(), drawKey(c, x, hintsY, h.key), hintsY, h.does) + gap - 1
	}
}

// keyWidth includes the space after the key.
func keyWidth(label string) int { return max(gfx.Tiny.Width(label), 5) + 8 }

// drawKey draws a key cap beside a line of Text, and returns where that begins.
func drawKey(c *gfx.Canvas, x, y int, label string) int {
	w := keyWidth(label) - 4
	c.Rounded(x, y-1, w, 10, gfx.Slate4)
	c.Rounded(x, y-1, w, 9, gfx.Slate6)
	c.Print(gfx.Tiny.Pen(gfx.Slate0).Centered(), x+w/2, y+1, label)
	return x + keyWidth(label)
}

// drawStars shows which of a game's three goals are met.
func drawStars(c *gfx.Canvas, font *gfx.Font, middle, y int, met uint8) {
	pitch := font.Width("★") + 2
	for i := range 3 {
		c.Print(font.Pen(starColor(met, i)).Centered().Outlined(), middle+(i-1)*pitch, y, "★")
	}
}

func starColor(met uint8, goal int) gfx.Color {
	if met&(1<<goal) != 0 {
		return gfx.Amber4
	}
	return gfx.Slate3
}
