package classic

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
)

// bot scores every row by what is coming along it, and steers for the best.
type bot struct {
	game     *game
	reaction int
	sight    engine.Delay[State]
}

func (g *game) Bot(_, reaction int) engine.Bot { return &bot{game: g, reaction: reaction} }

func (b *bot) Play() input.Pad {
	seen := b.sight.See(b.game.s, b.reaction)
	here := b.game.s.ShipY
	best, bestWorth := here, worth(&seen, here, here)
	for row := int16(topRow); row <= bottomRow; row++ {
		if w := worth(&seen, here, row); w > bestWorth {
			best, bestWorth = row, w
		}
	}
	pad := input.Pad{Buttons: input.A}
	switch {
	case best < here:
		pad.Buttons |= input.Up
	case best > here:
		pad.Buttons |= input.Down
	}
	if seen.Recharge == 0 && seen.Boss.covers(&Bullet{X: bossColumn, Y: here}, 0) && !b.game.s.Buttons.Held(input.B) {
		pad.Buttons |= input.B
	}
	return pad
}

// worth rates a move from one row to another: targets in line count for it,
// and whatever would meet the ship on the way or there counts against.
func worth(s *State, from, to int16) int {
	total := -int(fixed.Abs(to - from))
	// danger rates something that passes the ship's columns between two times.
	danger := func(y, reach int16, arrives, leaves int32) int {
		const horizon = 60 // ticks
		way := to - from
		rowAt := func(ticks int32) int16 {
			return from + fixed.Sign(way)*min(fixed.Abs(way), int16(max(ticks, 0)/keyTicks))
		}
		first, last := rowAt(arrives-keyTicks), rowAt(leaves)
		if arrives > horizon || y+reach < min(first, last)-shipReach || y-reach > max(first, last)+shipReach {
			return 0
		}
		return 200 + 10*int(horizon-arrives)
	}
	const nose, tail = shipX + shipReachX, shipX - shipReachX
	for _, bullet := range s.Bullets {
		if pace := s.bulletTicks(); bullet.Live {
			total -= danger(bullet.Y, 0, int32(bullet.X-nose-1)*pace, int32(bullet.X-tail+1)*pace)
		}
	}
	for _, e := range s.Enemies {
		if e.Kind == nobody {
			continue
		}
		b, pace := builds[e.Kind], s.stepTicks(e.Kind)
		arrives := int32(e.X-b.reachX-nose-1) * pace
		if fixed.Abs(e.Y-to) <= b.reachY && arrives > 2*repeatTicks+int32(fixed.Abs(to-from))*keyTicks {
			total += 100 - int(e.X)
		} else {
			total -= danger(e.Y, b.reachY+1, arrives, int32(e.X+b.reachX-tail+1)*pace)
		}
	}
	if s.Boss.Kind != nobody && fixed.Abs(s.Boss.Y+4*int16(s.Boss.Climb)-to) <= 4 {
		total += 80
	}
	return total
}
