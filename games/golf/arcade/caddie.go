package arcade

import (
	"scanline/engine"
	"scanline/engine/input"
	"scanline/games/golf/physics"
	"scanline/games/golf/solver"
)

// thinkingBudget is the ticks of rolling that a search may simulate in one tick of play.
const thinkingBudget = 3000

// caddie is what practice adds: undo, and a hint.
type caddie struct {
	Undos   uint8
	History [practiceLimit]earlierLie
	Hinting bool
	Search  solver.Search
}

type earlierLie struct {
	Ball    physics.Ball
	Aim     int16
	Strokes uint8
}

func (c *caddie) remember(ball physics.Ball, aim int16, strokes int) {
	c.History[c.Undos] = earlierLie{ball, aim, uint8(strokes)}
	c.Undos++
}

// hint returns the suggested shot, once it has been asked for and found.
func (c *caddie) hint() (plan solver.Plan, ready bool) {
	return c.Search.Best(), c.Hinting && c.Search.Done()
}

func (g *Game) consultCaddie(pad input.Pad, cues *engine.Cues) {
	c := &g.Caddie
	switch {
	case g.Grip.Keys.Pressed(input.B):
		g.undo(cues)
	case pad.Digital()&input.Up != 0 && !c.Hinting:
		c.Hinting, c.Search = true, solver.Start(g.world(), *g.ball(), solver.Thorough)
	case c.Hinting && !c.Search.Done():
		if c.Search.Think(g.world(), thinkingBudget); c.Search.Done() {
			g.Grip.Aim = c.Search.Best().Aim
			cues.Play(g.sounds.Get("hint"))
		}
	}
}

func (g *Game) undo(cues *engine.Cues) {
	c := &g.Caddie
	if c.Undos == 0 {
		return
	}
	c.Undos--
	g.place(c.History[c.Undos].Ball)
	g.golfer().Strokes[g.Hole], g.golfer().Done = c.History[c.Undos].Strokes, false
	g.address(int(g.Turn))
	g.Grip.Aim = c.History[c.Undos].Aim
	cues.Play(g.sounds.Get("cancel"))
}
