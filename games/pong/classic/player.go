package classic

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/random"
)

// skill is how well a computer player reads the ball.
type skill struct {
	Reaction int16 // ticks
	// Slop is the most pixels by which it misjudges a slow, straight ball. A
	// bat forgives 49.
	Slop int16
}

type tuning struct{ Computers [3]skill }

func newTuning() *tuning {
	return &tuning{Computers: [3]skill{{Reaction: 21, Slop: 66}, {Reaction: 15, Slop: 34}, {Reaction: 9, Slop: 8}}}
}

const (
	slopPerRebound = 5
	closeEnough    = 4 // more than half of a bat's travel in a tick, so that it settles
	homeY          = batLowest / 2
)

// flight changes whenever the ball is served or returned.
type flight struct{ Points, DirX int16 }

// player is the mind of the computer, and of a bot.
type player struct {
	Chance random.Source
	Flight flight
	Wait   int16 // ticks until it reacts
	Target int16
}

func (p *player) play(c *Circuit, side int, s skill) input.Pad {
	if flight := (flight{Points: c.Scores[left] + c.Scores[right], DirX: c.DirX}); flight != p.Flight {
		p.Flight, p.Wait = flight, s.Reaction+1
	}
	if p.Wait > 0 {
		if p.Wait--; p.Wait == 0 {
			p.Target = p.judge(c, side, s)
		}
	}
	switch gap := p.Target - c.Bats[side]; {
	case gap < -closeEnough:
		return input.Pad{Buttons: input.Up}
	case gap > closeEnough:
		return input.Pad{Buttons: input.Down}
	}
	return input.Pad{}
}

// judge returns where the bat should be. A fast ball is harder to judge, so even
// two players with no slop reach the end of a rally.
func (p *player) judge(c *Circuit, side int, s skill) int16 {
	if (c.DirX > 0) != (side == right) {
		return homeY
	}
	y, rebounds := landing(*c)
	slop := int(s.Slop) + rebounds*slopPerRebound + int(slowestPeriod-c.BallPeriod)*2/3
	return fixed.Clamp(y-batLength/2+int16(p.Chance.Between(-slop, slop)), 0, batLowest)
}

// landing runs a copy of the ball up to the bat that it is heading for.
func landing(c Circuit) (y int16, rebounds int) {
	for c.DirX > 0 && c.BallX < rightFace || c.DirX < 0 && c.BallX > leftFace {
		if c.moveBall()&touchedWall != 0 {
			rebounds++
		}
	}
	return c.BallY, rebounds
}

type bot struct {
	player
	circuit *Circuit
	side    int
	skill   skill
}

func (g *game) Bot(seat, reaction int) engine.Bot {
	return &bot{
		player:  player{Chance: random.New(g.seed + uint64(seat) + 1)},
		circuit: &g.Circuit,
		side:    seat,
		skill:   skill{Reaction: int16(reaction)},
	}
}

func (b *bot) Play() input.Pad { return b.play(b.circuit, b.side, b.skill) }
