package shell

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/internal/library"
	"scanline/internal/store"
)

var (
	scoresWindow = image.Rect(36, 36, 284, 214)
	scoresRows   = gfx.Box(40, 55, 240, store.BoardSize*screenRow)
)

var medals = []gfx.Color{gfx.Amber4, gfx.Slate7, gfx.Amber2}

// table is a board with the words that go above it.
type table struct{ board, title, unit string }

func tableOf(l launch, mode *engine.Mode) table {
	t := table{board: l.board(), title: mode.Title, unit: cmp.Or(mode.Merit, "score")}
	if l.notes.Daily != "" {
		t.title = "Daily " + l.notes.Daily
	} else if mode.UsesLevels {
		t.title += ": " + library.Caption(l.plan.Levels.Name)
	}
	return t
}

// scoreboard shows high scores, and opens their replays.
type scoreboard struct {
	*Shell
	list
	entry  *engine.Entry
	tables []table
	shown  int
}

func (s *Shell) newScoreboard(entry *engine.Entry, tables ...table) *scoreboard {
	return &scoreboard{Shell: s, entry: entry, tables: tables, list: list{area: scoresRows}}
}

// scoreboard has the scores of what the card would play, and today's.
func (c *card) scoreboard() *scoreboard {
	b := c.newScoreboard(c.entry, tableOf(c.next, c.mode))
	if mode, err := c.entry.Mode(c.entry.Daily); err == nil && c.entry.Daily != "" {
		b.tables = append(b.tables, tableOf(daily(c.entry, c.Now()), mode))
	}
	return b
}

func (b *scoreboard) scores() []store.Score {
	scores := b.Store.Records().Boards[b.tables[b.shown].board].Scores
	return scores[:min(len(scores), store.BoardSize)]
}

func (b *scoreboard) update() {
	if b.closeOnBack() {
		return
	}
	if step := b.in.across(); step != 0 && len(b.tables) > 1 {
		b.shown, b.cursor = cycled(b.shown, step, 0, len(b.tables)-1), 0
		b.beep("move")
	}
	b.list.update(b.Shell, func() (rows []row) {
		for _, score := range b.scores() {
			rows = append(rows, row{choose: func() { b.watch(score) }})
		}
		return rows
	})
}

func (b *scoreboard) watch(score store.Score) {
	recorded, err := b.Store.LoadReplay(score.Replay)
	if err == nil {
		err = b.OpenReplay(recorded)
	}
	if err != nil {
		b.refuse(fmt.Errorf("cannot show that replay: %w", err))
	}
}

func (b *scoreboard) draw(c *gfx.Canvas) {
	b.drawTable(c, b.cursor)
	var hints []hint
	if len(b.scores()) > 0 {
		hints = append(hints, b.hint(input.A, "Watch"))
	}
	if len(b.tables) > 1 {
		hints = append(hints, hint{"←→", "Other table"})
	}
	drawHints(c, append(hints, b.hint(input.B, "Back"))...)
}

// drawTable draws the scores, with none picked out if cursor is -1.
func (b *scoreboard) drawTable(c *gfx.Canvas, cursor int) {
	if c.Panel() {
		b.drawOnPanel(c, cursor)
		return
	}
	accent, t, scores := b.entry.Accent, b.tables[b.shown], b.scores()
	left, right := scoresRows.Min.X+rowPadding, scoresRows.Max.X-rowPadding
	b.drawScenery(c, accent)
	b.drawHeading(c, b.entry.Title, accent)
	drawWindow(c, scoresWindow, accent)
	drawMarquee(c, gfx.Text.Pen(accent.FromTop(0)), gfx.Box(left, 43, 160, screenRow), t.title, b.tick)
	c.Print(gfx.Tiny.Pen(gfx.Slate5).Right(), right, 45, t.unit)
	for i := range store.BoardSize {
		y := scoresRows.Min.Y + i*screenRow
		pen := gfx.Bold.Pen(gfx.Slate3)
		if i < len(scores) {
			if i == cursor {
				drawHighlight(c, gfx.Box(scoresRows.Min.X, y, scoresRows.Dx(), screenRow), accent)
			}
			pen = pen.In(medal(i)).Shadowed()
			c.Print(pen, left+26, y+2, scores[i].Initials)
			c.Print(gfx.Tiny.Pen(gfx.Slate6), left+72, y+4, scores[i].Date)
			c.Print(pen.Right(), right, y+2, pointsText(scores[i]))
		} else {
			c.Print(pen, left+26, y+2, "---")
		}
		c.Printf(pen.Right(), left+16, y+2, "%d", i+1)
	}
	if cursor >= 0 && cursor < len(scores) {
		drawParagraph(c, gfx.Text.Pen(gfx.Slate5), image.Rect(left, 190, right, 212), describeScore(scores[cursor]))
	}
}

func (b *scoreboard) drawOnPanel(c *gfx.Canvas, cursor int) {
	area, scores := b.drawHeading(c, b.tables[b.shown].title, b.entry.Accent), b.scores()
	if len(scores) == 0 {
		c.Print(gfx.Tiny.Pen(gfx.Slate5).Centered(), c.W/2, c.H/2, "No scores yet")
	}
	first := max(0, cursor+1-max(1, area.Dy()/panelRow))
	for i := first; i < len(scores); i++ {
		y, pen := area.Min.Y+(i-first)*panelRow, gfx.Tiny.Pen(medal(i))
		if i == cursor {
			c.Fill(0, y, c.W, panelRow, b.entry.Accent.Shade(1))
		}
		c.Printf(pen.In(gfx.Slate5).Right(), 8, y+1, "%d", i+1)
		c.Print(pen, 11, y+1, scores[i].Initials)
		c.Print(pen.Right(), c.W-1, y+1, pointsText(scores[i]))
	}
}

func medal(place int) gfx.Color {
	if place < len(medals) {
		return medals[place]
	}
	return gfx.Slate6
}

func pointsText(score store.Score) string {
	if score.Assisted {
		return "*" + strconv.Itoa(int(score.Points))
	}
	return strconv.Itoa(int(score.Points))
}

func describeScore(score store.Score) (text string) {
	if score.Level > 1 {
		text = fmt.Sprintf("Reached level %d. ", score.Level)
	}
	if score.Options != "" {
		text += score.Options + ". "
	}
	if score.Assisted {
		text += "* With rewind or an assist."
	}
	return text
}
