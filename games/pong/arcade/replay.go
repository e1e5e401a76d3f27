package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/games/pong/court"
)

const (
	shotTicks = 70 // of play that a replay shows
	slowdown  = 3
	replayEnd = 30 // ticks for which it lingers on the goal
)

// replay shows the winning shot by playing it again: a match is a pure function
// of its orders, so an old copy of it and the orders since are a recording.
// Only points that could end the match are recorded, which keeps saves small.
type replay struct {
	// Marks are the match as it was every shotTicks, used in turn, and Orders is
	// a ring that reaches back to the older of them.
	Marks    [2]court.Match
	Orders   [2 * shotTicks]court.Orders
	Recorded int32

	Match court.Match // the one on show
	Shown int32       // counts up to Recorded
}

// record is called before each tick of the match.
func (r *replay) record(m *court.Match, orders court.Orders) {
	switch {
	case m.Phase == court.Finished:
	case m.Phase == court.Playing && (m.Decisive() || m.Balls[1].Live || m.Balls[2].Live):
		if r.Recorded%shotTicks == 0 {
			r.Marks[r.Recorded/shotTicks%2] = *m
		}
		r.Orders[int(r.Recorded)%len(r.Orders)] = orders
		r.Recorded++
	case r.Recorded > 0:
		*r = replay{}
	}
}

// rewind brings the match on show to the start of the shot.
func (r *replay) rewind(rerun *court.Court) {
	start := max(0, r.Recorded-shotTicks)
	r.Shown = start - start%shotTicks
	r.Match = r.Marks[r.Shown/shotTicks%2]
	for r.Shown < start {
		r.advance(rerun)
	}
}

func (r *replay) advance(rerun *court.Court) []court.Event {
	orders := r.Orders[int(r.Shown)%len(r.Orders)]
	r.Shown++
	return rerun.Step(orders)
}

// stepReplay reports whether there is more to show.
func (g *game) stepReplay(cues *engine.Cues) bool {
	if g.Replay.Shown == g.Replay.Recorded {
		return g.SincePoint < replayEnd
	}
	if g.Age%slowdown == 0 {
		for _, event := range g.Replay.advance(&g.rerun) {
			g.show(event, &g.rerun, cues)
		}
	}
	return true
}

// onShow returns the match to draw. In a replay the balls and bats are carried
// on by part of a tick, so that slow motion is smooth.
func (g *game) onShow() court.Match {
	if g.Stage != replaying {
		return g.Match
	}
	m := g.Replay.Match
	if m.Phase != court.Playing || m.Freeze > 0 {
		return m
	}
	next := m
	ahead := court.Court{Match: &next, Tuning: g.live.Tuning}
	ahead.Step(g.Replay.Orders[int(g.Replay.Shown)%len(g.Replay.Orders)])
	part := fixed.Ratio(g.Age%slowdown, slowdown)
	for i := range m.Bats {
		m.Bats[i].Y = fixed.Lerp(m.Bats[i].Y, next.Bats[i].Y, part)
	}
	for i := range m.Balls {
		// A ball that has scored or gone through a portal has no path to follow.
		if ball, to := &m.Balls[i], next.Balls[i].At; ball.At.Within(to, 2*ball.Pace) {
			ball.At = ball.At.Lerp(to, part)
		}
	}
	return m
}
