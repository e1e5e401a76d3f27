package shell

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/internal/library"
)

var (
	browserWindow  = image.Rect(8, 36, 138, 214)
	browserRows    = gfx.Box(11, 40, 123, 13*screenRow)
	browserDetails = image.Rect(143, 36, 312, 214)
	browserPicture = gfx.Box(147, 41, gfx.Width/2, gfx.Height/2)
)

// browser picks a level set, and a level in it. Only the set under the cursor
// is read and only the level on show is drawn, so their number does not matter.
type browser struct {
	*Shell
	list
	card *card
	sets []library.Set

	opened  int           // the set that levels and trouble are of
	levels  engine.Levels // nil if there is trouble
	trouble error
	level   int // from 0
	picture gfx.Layer[[2]int]
}

func (c *card) openBrowser() {
	b := &browser{Shell: c.Shell, card: c, list: list{area: browserRows}, opened: -1}
	b.sets = library.List(c.entry.Levels, c.Store.Folder.Levels(c.entry.Name))
	var rows []row
	for _, set := range b.sets {
		rows = append(rows, row{label: library.Caption(set.Name), choose: b.accept})
	}
	b.cursor = max(0, slices.IndexFunc(b.sets, func(set library.Set) bool {
		return set.Path == c.next.notes.LevelsPath && set.Name == c.next.plan.Levels.Name
	}))
	b.setRows(rows)
	b.open()
	c.push(b)
}

func (b *browser) open() {
	if b.opened != b.cursor {
		b.opened, b.level = b.cursor, 0
		_, b.levels, b.trouble = b.sets[b.cursor].Read()
	}
}

func (b *browser) update() {
	if b.closeOnBack() {
		return
	}
	b.list.update(b.Shell, func() []row { return b.rows })
	b.open()
	step := b.in.across()
	if b.clickedIn(browserPicture) {
		step = 1
	}
	if step != 0 && b.trouble == nil {
		b.level = cycled(b.level, step, 0, b.levels.Len()-1)
		b.beep("move")
	}
}

func (b *browser) accept() {
	if b.open(); b.trouble != nil {
		b.refuse(b.trouble)
		return
	}
	b.card.setLevels(b.sets[b.cursor], b.level+1)
	b.pop()
}

func (b *browser) draw(c *gfx.Canvas) {
	if c.Panel() {
		b.drawOnPanel(c)
		return
	}
	format, accent := b.card.entry.Levels, b.card.entry.Accent
	b.picture.Draw(c, [2]int{b.opened, b.level}, func(still *gfx.Canvas) {
		b.drawScenery(still, accent)
		b.drawHeading(still, format.SetNoun+"s", accent)
		drawWindow(still, browserWindow, accent)
		drawWindow(still, browserDetails, accent)
		b.drawDetails(still)
	})
	b.list.draw(b.Shell, c, image.Rectangle{}, accent)
	drawHints(c, hint{"←→", capitalised(format.Noun)}, b.hint(input.A, "Choose"), b.hint(input.B, "Back"))
}

func (b *browser) drawDetails(c *gfx.Canvas) {
	text := image.Rect(browserPicture.Min.X+2, browserPicture.Max.Y+6, browserPicture.Max.X, browserDetails.Max.Y-4)
	if b.trouble != nil {
		drawParagraph(c, gfx.Text.Pen(gfx.Ruby4), browserDetails.Inset(8), b.trouble.Error())
		return
	}
	full := gfx.NewView(gfx.Width, gfx.Height).Render(func(full *gfx.Canvas) { b.levels.Preview(b.level, full) })
	c.BlitHalf(full, browserPicture.Min.X, browserPicture.Min.Y)
	place := fmt.Sprintf("◀ %d of %d ▶", b.level+1, b.levels.Len())
	c.Print(gfx.Text.Pen(gfx.Amber4).Centered(), text.Min.X+text.Dx()/2, text.Min.Y, place)
	title, _ := gfx.Text.Wrap(b.levels.Title(b.level), text.Dx())
	c.Print(gfx.Text.Pen(gfx.White).Centered(), text.Min.X+text.Dx()/2, text.Min.Y+12, title)
	text.Min.Y += 27
	drawParagraph(c, gfx.Tiny.Pen(gfx.Slate5), text, cmp.Or(b.sets[b.opened].Path, "Comes with Scanline"))
}

// drawOnPanel shows the level itself, with the set's name in place of the HUD.
func (b *browser) drawOnPanel(c *gfx.Canvas) {
	pen, age := gfx.Tiny.Pen(gfx.White), b.tick-b.movedAt
	if b.trouble != nil {
		drawParagraph(c, pen.In(gfx.Ruby4), image.Rect(1, 2*panelRow, c.W, c.H), b.trouble.Error())
	} else {
		b.levels.Preview(b.level, c)
		c.Reset()
		hud := c.Layout().HUD
		c.FillRect(hud, gfx.Black)
		if hud.Min.X == 0 {
			c.Printf(pen.In(gfx.Amber4).Centered(), c.W/2, panelRow+2, "◀ %d/%d ▶", b.level+1, b.levels.Len())
		} else {
			c.Printf(pen.In(gfx.Amber4).Right(), c.W, panelRow+2, "◀%d▶", b.level+1)
		}
	}
	c.Fill(0, 0, c.W, panelRow, b.card.entry.Accent.Shade(1))
	drawMarquee(c, pen, gfx.Box(1, 1, c.W-14, panelRow), b.current().label, age)
	c.Print(pen.Right(), c.W, 1, "↑↓")
}
