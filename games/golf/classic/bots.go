package classic

import (
	"image"
	"math"

	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
)

// planner finds the shot that leaves the ball the fewest steps from the cup,
// by trying them all, a few angles a tick.
type planner struct {
	surveyed *board
	steps    [fieldHeight][fieldWidth]int16 // to the cup, from 1

	lie          image.Point
	tried        int16 // angles
	best         int
	angle, power int16
}

// outcome plays a shot from the game's lie.
type outcome func(angle, power int16) (end image.Point, holed bool)

// think reports whether the plan for a lie is ready.
func (p *planner) think(b *board, lie image.Point, angles int16, powers []int16, play outcome) bool {
	const anglesPerTick = 4
	if p.surveyed != b || p.lie != lie {
		p.survey(b)
		p.lie, p.tried, p.best = lie, 0, math.MaxInt
	}
	for last := min(angles, p.tried+anglesPerTick); p.tried < last; p.tried++ {
		for _, power := range powers {
			end, holed := play(p.tried, power)
			steps := int(p.steps[end.Y][end.X])
			if holed {
				steps = 0
			}
			if steps < p.best {
				p.best, p.angle, p.power = steps, p.tried, power
			}
		}
	}
	return p.tried == angles
}

// survey floods outwards from the cup, and backwards through the tubes.
func (p *planner) survey(b *board) {
	if p.surveyed == b {
		return
	}
	p.surveyed, p.steps = b, [fieldHeight][fieldWidth]int16{}
	p.steps[b.cup.Y][b.cup.X] = 1
	for queue := []image.Point{b.cup}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		reach := func(next image.Point) {
			if !b.wall(next.X, next.Y) && p.steps[next.Y][next.X] == 0 {
				p.steps[next.Y][next.X] = p.steps[here.Y][here.X] + 1
				queue = append(queue, next)
			}
		}
		for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			reach(here.Add(step))
		}
		for _, tube := range b.Tubes {
			if image.Pt(tube.Out.Round()) == here {
				reach(image.Pt(tube.In.Round()))
			}
		}
	}
}

// turnKey returns the key that takes the short way round to the planned angle, or A once there.
func (p *planner) turnKey(angle, angles int16) input.Buttons {
	switch ahead := fixed.Wrap(p.angle-angle, angles); {
	case ahead == 0:
		return input.A
	case ahead < angles/2:
		return input.Left
	}
	return input.Right
}

// tap presses a key, after letting it go if it is down.
func tap(keys *input.Edges, key input.Buttons) input.Pad { return input.Pad{Buttons: key &^ keys.Now} }

type buttonBot struct {
	game *Buttons
	planner
}

// Bot implements engine.Game. Nothing moves while it aims, so its reaction time does not matter.
func (g *Buttons) Bot(_, _ int) engine.Bot { return &buttonBot{game: g} }

var buttonPowers = []int16{1, 2, 3, 4, 5, 6, 7, 8}

func (b *buttonBot) Play() input.Pad {
	const admiringTicks = 45
	switch g := b.game; {
	case g.Phase == aiming && b.think(g.board(), g.Ball.at(), buttonAngles, buttonPowers, b.try):
		return tap(&g.Keys, b.turnKey(g.Angle, buttonAngles))
	case g.Phase == powering && g.Power < b.power:
		return input.Pad{Buttons: input.A}
	case g.Phase == finished && g.Ticks > admiringTicks:
		return tap(&g.Keys, input.A)
	}
	return input.Pad{}
}

func (b *buttonBot) try(angle, power int16) (image.Point, bool) {
	ball := b.game.Ball
	for ball.strike(angle, power); ball.Speed > 0 && !ball.Holed; {
		ball.step(b.game.board())
	}
	return ball.at(), ball.Holed
}

type putterBot struct {
	game *Putter
	planner
}

// Bot implements engine.Game. Nothing moves while it aims, so its reaction time does not matter.
func (g *Putter) Bot(_, _ int) engine.Bot { return &putterBot{game: g} }

var putterPowers = []int16{60, 100, 130, 160, 190, 220, 255}

func (b *putterBot) Play() input.Pad {
	switch g := b.game; {
	case g.Phase == turning && b.think(g.board(), g.Ball.at(), putterAngles, putterPowers, b.try):
		return input.Pad{Buttons: b.turnKey(g.Angle, putterAngles)}
	case g.Phase == locked:
		return tap(&g.Keys, input.A)
	case g.Phase == swinging:
		const rise = 4 // a tick, as a hand would pull the trigger
		return input.Pad{Trigger: uint8(min(b.power, g.Swing.Ticks*rise))}
	}
	return input.Pad{}
}

func (b *putterBot) try(angle, power int16) (image.Point, bool) {
	ball := b.game.Ball
	for ball.strike(angle, power); ball.Speed > 0 && !ball.Holed; {
		ball.step(b.game.board())
	}
	return ball.at(), ball.Holed
}
