// Package segments draws seven-segment numbers, which both of Pong's looks share.
package segments

import (
	"image"

	"scanline/engine/gfx"
)

// Count is the number of segments. They are numbered clockwise from the top,
// and the middle one is last.
const Count = 7

var digits = [10]uint8{0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f}

// Lit reports whether a digit uses a segment. Anything but 0 to 9 is dark.
func Lit(digit, segment int) bool {
	return digit >= 0 && digit < len(digits) && digits[digit]>>segment&1 != 0
}

// Display is the size and colour of a two-digit number.
type Display struct {
	// Length and Thickness are those of one segment.
	Length, Thickness int
	// Off colours the unlit segments. Black leaves them out.
	On, Off gfx.Color
}

// digitWidth includes the gap after it.
func (d Display) digitWidth() int { return d.Length + 2*d.Thickness + d.gap() }

func (d Display) gap() int { return d.Thickness + 1 }

// Draw centres a number from 0 to 99 on a point. A leading zero is unlit, and
// takes no room if unlit segments do not show.
func (d Display) Draw(c *gfx.Canvas, x, y, number int) {
	y -= (2*d.Length + 3*d.Thickness) / 2
	if number < 10 && d.Off == gfx.Black {
		d.digit(c, x-(d.digitWidth()-d.gap())/2, y, number)
		return
	}
	tens := number / 10
	if tens == 0 {
		tens = -1
	}
	x += d.gap() / 2
	d.digit(c, x-d.digitWidth(), y, tens)
	d.digit(c, x, y, number%10)
}

func (d Display) digit(c *gfx.Canvas, x, y, digit int) {
	pitch := d.Length + d.Thickness
	places := [Count]struct {
		column, row int
		upright     bool
	}{{0, 0, false}, {1, 0, true}, {1, 1, true}, {0, 2, false}, {0, 1, true}, {0, 0, true}, {0, 1, false}}
	for segment, place := range places {
		color := d.Off
		if Lit(digit, segment) {
			color = d.On
		}
		switch left, top := x+place.column*pitch, y+place.row*pitch; {
		case color == gfx.Black:
		case place.upright:
			c.Fill(left, top+d.Thickness, d.Thickness, d.Length, color)
		default:
			c.Fill(left+d.Thickness, top, d.Length, d.Thickness, color)
		}
	}
}

// Scores draws both scores in a panel's HUD: at its two ends if there is room,
// and otherwise one above the other.
func Scores(c *gfx.Canvas, hud image.Rectangle, scores [2]int, colors [2]gfx.Color) {
	const room, height = 16, 16 // for one score
	centres := [2]image.Point{{hud.Min.X + room*5/8, hud.Min.Y + height/2 - 1}, {hud.Max.X - room*5/8, hud.Min.Y + height/2 - 1}}
	if hud.Dx() < 5*room/2 {
		middle := (hud.Min.X + hud.Max.X) / 2
		centres[0].X, centres[1] = middle, image.Pt(middle, centres[0].Y+height)
	}
	for side, centre := range centres {
		Display{Length: 5, Thickness: 1, On: colors[side]}.Draw(c, centre.X, centre.Y, scores[side])
	}
}
