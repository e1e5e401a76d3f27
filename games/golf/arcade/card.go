package arcade

import (
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/golf/scene"
)

// The scorecard's grid on the screen.
const (
	cardColumns = 18
	cardLeft    = 8
	cardWidth   = gfx.Width - 2*cardLeft
	cellsLeft   = cardLeft + 32
	cellsWidth  = 234
	cardRow     = 15
)

// page returns the holes on the part of the card that holds the current one.
func (g *Game) page(columns int) (first, end int) {
	first = int(g.Hole) / columns * columns
	return first, min(first+columns, len(g.Course.Holes))
}

func (g *Game) played(hole int) bool { return hole >= g.firstHole() && hole <= int(g.Hole) }

// drawCard slides a paper scorecard up over the hole.
func (g *Game) drawCard(v scene.View) {
	const slideTicks, heading, foot = 12, 24, 26
	c, rows := v.Canvas, 2+g.setup.Players
	withBests := g.setup.Players == 1 && len(g.setup.Bests) > 0
	if withBests {
		rows++
	}
	height := heading + rows*cardRow + foot
	early := max(0, slideTicks-int(g.Ticks))
	top := (gfx.Height-engine.EndingMargin-height)/2 + 8 + early*early
	g.Effects.Draw(c, v.Layout)

	c.Shade(cardLeft+3, top+height, cardWidth, 4, g.art.dusk)
	c.Shade(cardLeft+cardWidth, top+4, 3, height-4, g.art.dusk)
	c.Rounded(cardLeft-1, top-1, cardWidth+2, height+2, gfx.Wood0)
	c.Rounded(cardLeft, top, cardWidth, height, gfx.Wood5)
	c.Bands(cardLeft+2, top+2, cardWidth-4, heading-4, gfx.Leaf2, gfx.Leaf2, gfx.Leaf1)
	c.Print(gfx.Bold.Pen(gfx.Amber5).Shadowed(), cardLeft+8, top+8, g.Course.Name)
	c.Print(gfx.Text.Pen(gfx.Leaf6).Right(), cardLeft+cardWidth-8, top+8, "Scorecard")

	y := top + heading
	g.drawCardHeader(c, y)
	y += 2 * cardRow
	for player := range g.golfers() {
		g.drawCardScores(c, y, player)
		y += cardRow
	}
	if withBests {
		g.drawCardBests(c, y)
	}
	g.drawVerdict(c, top+height-foot+9)
	if g.Phase == carding {
		c.Blind(cardTicks - int(g.Ticks))
	}
}

// cardCells rules a row, names it, and visits the middle of each hole's cell.
func (g *Game) cardCells(c *gfx.Canvas, y int, name string, visit func(hole, x int)) {
	first, end := g.page(cardColumns)
	width := cellsWidth / max(end-first, cardColumns/2)
	c.Fill(cardLeft+4, y+cardRow-1, cardWidth-8, 1, gfx.Wood4)
	c.Print(gfx.Text.Pen(gfx.Wood2), cardLeft+6, y+4, name)
	c.Fill(cellsLeft+cellsWidth, y, 1, cardRow, gfx.Wood3)
	for hole := first; hole < end; hole++ {
		x := cellsLeft + (hole-first)*width
		c.Fill(x, y, 1, cardRow, gfx.Wood4)
		if hole == int(g.Hole) && g.Phase == carding {
			c.Fill(x+1, y, width-1, cardRow-1, gfx.Amber5)
		}
		visit(hole, x+width/2+1)
	}
}

const totalsRight = cardLeft + cardWidth - 10

func (g *Game) drawCardHeader(c *gfx.Canvas, y int) {
	pen := gfx.Text.Pen(gfx.Wood2).Centered()
	g.cardCells(c, y, "Hole", func(hole, x int) { c.Printf(pen, x, y+4, "%d", hole+1) })
	c.Print(pen.Right(), totalsRight, y+4, "Total")
	y += cardRow
	pen = pen.In(gfx.Leaf2)
	g.cardCells(c, y, "Par", func(hole, x int) { c.Printf(pen, x, y+4, "%d", g.Course.Holes[hole].Par) })
	c.Printf(pen.Right(), totalsRight, y+4, "%d", g.total(0)-g.toPar(0))
}

// drawCardScores rings a score under par and boxes one over it, as golfers do.
func (g *Game) drawCardScores(c *gfx.Canvas, y, player int) {
	pen := gfx.Text.Pen(gfx.Slate1).Centered()
	g.cardCells(c, y, "", func(hole, x int) {
		if !g.played(hole) {
			return
		}
		strokes, pen := int(g.Golfers[player].Strokes[hole]), pen
		switch rank := rankOf(strokes, g.Course.Holes[hole].Par); {
		case rank < par:
			c.Disc(x-1, y+7, 6, results[rank].ramp.Shade(2))
			pen = pen.In(gfx.White)
		case rank > par:
			c.Fill(x-6, y+2, 11, 11, gfx.Wood4)
		}
		c.Printf(pen, x, y+4, "%d", strokes)
	})
	c.Rounded(cardLeft+5, y+1, 23, 12, gfx.Slate2)
	c.Printf(pen.In(ink(c, player)), cardLeft+17, y+4, "P%d", player+1)
	c.Printf(gfx.Bold.Pen(gfx.Slate1).Right(), totalsRight, y+3, "%d", g.total(player))
}

// drawCardBests shows the record on each hole, in red where this round has beaten it.
func (g *Game) drawCardBests(c *gfx.Canvas, y int) {
	g.cardCells(c, y, "Best", func(hole, x int) {
		best, pen := g.best(hole), gfx.Text.Pen(gfx.Wood3).Centered()
		if strokes := int(g.Golfers[0].Strokes[hole]); g.played(hole) && !g.Practice && (strokes < best || best == 0) {
			best, pen = strokes, pen.In(gfx.Ruby3)
		}
		if best > 0 {
			c.Printf(pen, x, y+4, "%d", best)
		}
	})
}

// drawVerdict says how the round stands, in the middle of a row.
func (g *Game) drawVerdict(c *gfx.Canvas, y int) {
	pen := gfx.Bold.Pen(gfx.Ruby2).Centered()
	if c.Panel() {
		pen = gfx.Tiny.Pen(gfx.Yellow).Centered()
	}
	switch leader, alone := g.winner(); {
	case g.setup.Players == 1 && g.toPar(0) < 0:
		c.Printf(pen, c.W/2, y, "%d UNDER PAR", -g.toPar(0))
	case g.setup.Players == 1 && g.toPar(0) > 0:
		c.Printf(pen, c.W/2, y, "%d OVER PAR", g.toPar(0))
	case g.setup.Players == 1:
		c.Print(pen, c.W/2, y, "LEVEL PAR")
	case !alone:
		c.Print(pen, c.W/2, y, "ALL SQUARE")
	case g.Phase == over:
		c.Printf(pen, c.W/2, y, "PLAYER %d WINS!", leader+1)
	default:
		c.Printf(pen, c.W/2, y, "PLAYER %d LEADS", leader+1)
	}
}

// drawPanelCard has a line for each player: the latest holes, coloured by result,
// and the total. A low panel drops the lines of hole numbers and pars first.
func (g *Game) drawPanelCard(c *gfx.Canvas) {
	const cell, totalWidth, roomyLine = 9, 14, 8
	height := c.H
	if g.Phase == over {
		height -= engine.PanelEndingMargin
	}
	headers := min(2, max(0, height/gfx.Tiny.LineHeight-g.setup.Players-1))
	rows := headers + g.setup.Players + 1
	line := max(gfx.Tiny.CapHeight, min(roomyLine, height/rows))
	y := max(0, (height-rows*line)/2+1)
	columns := max(1, (c.W-totalWidth)/cell)
	first := max(g.firstHole(), int(g.Hole)+1-columns)
	end := min(first+columns, len(g.Course.Holes))
	pen := gfx.Tiny.Pen(gfx.Slate4).Centered()
	row := func(value func(hole int) (int, gfx.Color)) {
		for hole := first; hole < end; hole++ {
			x := (hole-first)*cell + cell/2 + 1
			if n, color := value(hole); n > 0 {
				c.Printf(pen.In(color), x, y, "%d", n)
			} else {
				c.Print(pen.In(gfx.Slate3), x, y, "-")
			}
		}
		if line == roomyLine {
			c.Fill(0, y+gfx.Tiny.CapHeight+1, c.W, 1, gfx.Slate2)
		}
		y += line
	}
	if headers == 2 {
		c.Print(pen.Right(), c.W, y, "ALL")
		row(func(hole int) (int, gfx.Color) { return hole + 1, gfx.Slate4 })
	}
	if headers > 0 {
		c.Print(pen.Right().In(gfx.Leaf3), c.W, y, "PAR")
		row(func(hole int) (int, gfx.Color) { return g.Course.Holes[hole].Par, gfx.Leaf3 })
	}
	for player := range g.golfers() {
		c.Printf(pen.Right().In(playerColors[player]), c.W, y, "%d", g.total(player))
		row(func(hole int) (int, gfx.Color) {
			strokes := int(g.Golfers[player].Strokes[hole])
			return strokes, results[rankOf(strokes, g.Course.Holes[hole].Par)].ramp.FromTop(1)
		})
	}
	g.drawVerdict(c, y)
}
