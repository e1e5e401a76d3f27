package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/pong/court"
	"scanline/games/pong/media"
)

const smashButtons = input.A | input.B

// seat is one player's place. The computer plays a bat whose seat is empty.
type seat struct {
	Taken bool
	Edges input.Edges
	// OnStick is set from a stick's first lean until a key is pressed, so that a
	// stick at rest, which means the middle, does not fight the keys.
	OnStick bool
}

// batOf returns a seat's bat. It is its own inverse, so it also gives a bat's seat.
func (g *game) batOf(seat int) int {
	if g.together {
		return [court.MaxBats]int{0, 2, 1, 3}[seat]
	}
	return seat
}

// seated reports whether a person plays a bat.
func (g *game) seated(bat int) bool { return g.Seats[g.batOf(bat)].Taken }

// human reports whether a side has a person on it.
func (g *game) human(side court.Side) bool { return g.seated(int(side)) || g.seated(int(side)+2) }

// readSeats lets newcomers in, and reports whether a player pressed a button.
func (g *game) readSeats(in *input.Frame, cues *engine.Cues) (pressed bool) {
	for i := range g.Seats {
		s := &g.Seats[i]
		s.Edges.Update(in[i].Buttons)
		switch {
		case !s.Edges.Pressed(smashButtons):
		case s.Taken:
			pressed = true
		case !g.ladder && g.Stage == playing && g.Match.Phase != court.Finished:
			g.join(i, cues)
		}
	}
	return pressed
}

// join hands a bat to a newcomer. The score stands, and a third player makes it doubles.
func (g *game) join(seat int, cues *engine.Cues) {
	bat := g.batOf(seat)
	g.Seats[seat].Taken = true
	if bat >= g.Match.BatCount() {
		g.Match.Rules.Doubles = true
		g.Replay = replay{} // what it holds was played by other rules
	}
	g.call(joined, seat, fixed.Pt(court.BatColumns[bat], court.MiddleY))
	cues.PlayAt(media.Sound("pickup"), court.BatColumns[bat], 0)
	cues.Rumble(seat, 50, 8)
}

func (g *game) orders(in *input.Frame) (orders court.Orders) {
	if g.Match.Phase == court.Finished {
		return orders
	}
	for bat := range g.Match.BatCount() {
		if seat := g.batOf(bat); g.Seats[seat].Taken {
			orders[bat] = g.personsOrder(seat, in[seat])
		} else {
			orders[bat] = court.OrderOf(g.Minds[bat].Play(&g.live, bat, &g.live.Tuning.Opponents[g.Opponent]))
		}
	}
	return orders
}

// personsOrder reads keys, a stick or the mouse. All have the same top speed.
func (g *game) personsOrder(seat int, pad input.Pad) court.Order {
	s, bat, order := &g.Seats[seat], g.batOf(seat), court.OrderOf(pad)
	keys := pad.Held(input.Up | input.Down)
	s.OnStick = (s.OnStick || pad.Y != 0) && !keys
	switch {
	case keys:
	case pad.Pointing:
		order.Push = g.live.PushTowards(bat, fixed.FromInt(fixed.Clamp(pad.PY, court.Top, court.Bottom)))
	case g.positional && s.OnStick:
		order.Push = g.live.PushTowards(bat, fixed.FromInt(court.MiddleY)+pad.Steer().Y.Mul(g.travel(bat)))
	}
	return order
}

// travel returns how far a bat can go from the middle row.
func (g *game) travel(bat int) fixed.Num {
	return fixed.FromInt(court.Bottom-court.MiddleY) - g.Match.Bats[bat].Half
}

type bot struct {
	game  *game
	bat   int
	mind  court.Mind
	style court.Style
}

func (g *game) Bot(seat, reaction int) engine.Bot {
	return &bot{game: g, bat: g.batOf(seat), mind: court.NewMind(g.seed<<8 + uint64(seat)), style: court.BotStyle(reaction)}
}

func (b *bot) Play() input.Pad {
	g := b.game
	if g.Stage != playing || g.Match.Phase == court.Finished {
		return input.Pad{}
	}
	pad := b.mind.Play(&g.live, b.bat, &b.style)
	if g.positional {
		lean := (b.mind.Target(&g.live) - fixed.FromInt(court.MiddleY)).Div(g.travel(b.bat))
		pad.Y = int8((fixed.Clamp(lean, -fixed.One, fixed.One) * input.StickMax).Round())
	}
	return pad
}
