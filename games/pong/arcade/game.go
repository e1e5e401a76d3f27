package arcade

import (
	"scanline/engine"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/pong/court"
	"scanline/games/pong/media"
)

// stage is which screen is showing.
type stage uint8

const (
	meeting stage = iota // the next opponent on the ladder
	playing
	replaying
	result
)

// Times, in ticks.
const (
	meetingTicks = 300
	winningTicks = 60 // between the last point and its replay
	resultTicks  = 240
	// skipDelay keeps a late swing from skipping what comes next.
	skipDelay = 20
)

type state struct {
	Stage stage
	Age   int32 // ticks in this stage
	// Ticks is the clock of all animation.
	Ticks    int32
	Opponent uint8

	Match  court.Match
	Replay replay
	Seats  [input.MaxPlayers]seat
	Minds  [court.MaxBats]court.Mind

	Climb   climb
	Callout callout
	Effects fx.Effects
	// SincePoint counts the ticks for which the crowd has had to calm down.
	SincePoint int32
}

type game struct {
	state
	settings
	seed uint64

	// live plays the match, and rerun its replay.
	live, rerun court.Court
	// art is loaded by the first Draw, so a run with no picture never pays for it.
	art      *art
	backdrop gfx.Layer[scenery]
}

func newGame(setup engine.Setup, s settings) *game {
	g := &game{settings: s, seed: setup.Seed}
	tuning := setup.Tuning.(*court.Tuning)
	g.live = court.Court{Match: &g.Match, Tuning: tuning}
	g.rerun = court.Court{Match: &g.Replay.Match, Tuning: tuning}
	for i := range setup.Players {
		g.Seats[i].Taken = true
	}
	g.meet(s.opponent)
	if !s.ladder {
		g.enter(playing)
	}
	return g
}

func (g *game) State() any { return &g.state }

func (g *game) enter(next stage) { g.Stage, g.Age = next, 0 }

// meet sets up a match against an opponent.
func (g *game) meet(opponent int) {
	g.Opponent = uint8(opponent)
	seed := g.seed*court.OpponentCount + uint64(opponent)
	g.live.Begin(g.rules, seed)
	for i := range g.Minds {
		g.Minds[i] = court.NewMind(^seed - uint64(i))
	}
	g.Replay, g.Effects, g.Callout, g.SincePoint = replay{}, fx.Effects{}, callout{}, cheerTicks
	g.enter(meeting)
}

func (g *game) Step(in *input.Frame, cues *engine.Cues) {
	g.Age++
	g.Ticks++
	g.SincePoint++
	g.Callout.Ticks = max(0, g.Callout.Ticks-1)
	g.Effects.Step()
	skip := g.readSeats(in, cues) && g.Age > skipDelay

	switch g.Stage {
	case meeting:
		if g.Age == 1 {
			cues.Play(media.Sound("challenge"))
		}
		if skip || g.Age >= meetingTicks {
			g.enter(playing)
		}
	case playing:
		g.play(in, cues)
	case replaying:
		if !g.stepReplay(cues) || skip {
			g.Effects = fx.Effects{}
			g.enter(result)
		}
	case result:
		g.celebrate()
		if !g.over() && (skip || g.Age >= resultTicks) {
			g.meet(int(g.Opponent) + 1)
		}
	}
}

func (g *game) play(in *input.Frame, cues *engine.Cues) {
	orders := g.orders(in)
	g.Replay.record(&g.Match, orders)
	for _, event := range g.live.Step(orders) {
		g.show(event, &g.live, cues)
		g.rumble(event, cues)
		g.Climb.count(event, g.rung())
	}
	g.Climb.BestRally = max(g.Climb.BestRally, g.Match.BestRally)
	if g.Match.Phase == court.Finished && g.SincePoint >= winningTicks {
		if g.ladder {
			g.Climb.finishRung(&g.Match, g.rung())
		}
		g.Replay.rewind(&g.rerun)
		g.Effects, g.Callout = fx.Effects{}, callout{}
		g.enter(replaying)
	}
}

// rung returns the opponent's place on the ladder, from 1.
func (g *game) rung() int { return int(g.Opponent) + 1 }

func (g *game) over() bool {
	return g.Stage == result && (!g.ladder || g.Match.Scorer == court.Blue || g.rung() == court.OpponentCount)
}

func (g *game) champion() bool { return g.ladder && g.over() && g.Match.Scorer == court.Red }
