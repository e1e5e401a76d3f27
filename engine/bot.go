package engine

import "scanline/engine/input"

// Bot plays a seat through the same input as a person. It reads its game,
// never writes to it, and keeps its own memory outside the game's state.
type Bot interface {
	// Play returns the pad for the coming tick.
	Play() input.Pad
}

// Bots seats a bot in the place of each player.
type Bots []Bot

// NewBots returns bots for the first seats of a game.
func NewBots(game Game, players, reaction int) Bots {
	bots := make(Bots, players)
	for seat := range bots {
		bots[seat] = game.Bot(seat, reaction)
	}
	return bots
}

// Play returns the input for the coming tick.
func (b Bots) Play() (frame input.Frame) {
	for seat, bot := range b {
		frame[seat] = bot.Play()
	}
	return frame
}

// MaxReaction is the longest that a Delay can be, in ticks.
const MaxReaction = 60

// Delay gives a bot a reaction time by handing it old news.
type Delay[T any] struct {
	past [MaxReaction + 1]T
	seen int
}

// See takes what is true on this tick, and returns what was true some ticks
// ago, or the oldest that it has.
func (d *Delay[T]) See(now T, ticks int) T {
	d.past[d.seen%len(d.past)] = now
	then := max(0, d.seen-min(ticks, MaxReaction))
	d.seen++
	return d.past[then%len(d.past)]
}
