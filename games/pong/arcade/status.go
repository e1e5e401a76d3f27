package arcade

import (
	"scanline/engine"
	"scanline/engine/synth"
	"scanline/games/pong/court"
	"scanline/games/pong/media"
)

// Goals are the three that Status reports.
var Goals = [3]engine.Goal{
	{Title: "In the groove", Task: "Keep a rally going for 20 hits"},
	{Title: "Giant killer", Task: "Beat Zero, at the top of the ladder"},
	{Title: "Unbeaten", Task: "Climb the whole ladder in one go"},
}

const goalRally = 20

// What the ladder pays. Returns earn nothing, so that a weak opponent cannot be milked.
const (
	pointWorth  = 100 // times the rung
	marginWorth = 200 // times the rung, for each point of a winning margin
)

// climb is what a run has achieved, over all its matches.
type climb struct {
	BestRally int16
	// Points is the total, and RungPoints the share of it from this match.
	Points, RungPoints int32
	// Beaten counts the wins. LastRung was the latest, and paid LastPoints.
	Beaten, LastRung int16
	LastPoints       int32
}

func (c *climb) count(event court.Event, rung int) {
	if event.Kind == court.PointWon && event.Side == court.Red {
		c.earn(pointWorth * rung)
	}
}

func (c *climb) earn(points int) {
	c.Points += int32(points)
	c.RungPoints += int32(points)
}

func (c *climb) finishRung(m *court.Match, rung int) {
	if m.Scorer == court.Red {
		c.earn(marginWorth * rung * int(m.Teams[court.Red].Score-m.Teams[court.Blue].Score))
		c.Beaten++
		c.LastRung, c.LastPoints, c.RungPoints = int16(rung), c.RungPoints, 0
	}
}

func (g *game) Status() engine.Status {
	status := engine.Status{
		Over:    g.over(),
		Won:     g.over() && g.Match.Scorer == court.Red,
		Players: g.Match.BatCount(),
		Level:   1,
		Music:   g.music(),
	}
	merit := int32(g.Climb.BestRally)
	if g.ladder {
		merit = g.Climb.Points
		status.Level, status.Finished, status.FinishedScore = g.rung(), int(g.Climb.LastRung), g.Climb.LastPoints
	}
	for seat := range status.Players {
		status.Score[seat] = int32(g.Match.Teams[court.SideOf(g.batOf(seat))].Score)
		status.Merit[seat] = merit
	}
	for goal, met := range [len(Goals)]bool{
		g.Climb.BestRally >= goalRally,
		g.Climb.LastRung == court.OpponentCount,
		g.Climb.Beaten == court.OpponentCount,
	} {
		if met {
			status.Goals |= 1 << goal
		}
	}
	return status
}

func (g *game) music() *synth.Sound {
	const toughRung = 5
	tune := "rally"
	switch {
	case g.Stage == result && g.human(g.Match.Scorer):
		tune = "victory"
	case g.Stage == result:
		tune = "defeat"
	case g.Stage != playing || g.Match.Phase == court.Finished:
		return nil
	case g.Match.Decisive() || g.Match.Deuce():
		tune = "brink"
	case g.rules.Pickups:
		tune = "party"
	case g.rung() >= toughRung && !g.human(court.Blue):
		tune = "summit"
	}
	return media.Sound(tune)
}

// trace gives the middles of the bats, and of the first ball in play or else the centre spot.
type trace struct {
	State      string `json:"state"`
	BallX      int    `json:"ball_x"`
	BallY      int    `json:"ball_y"`
	LeftY      int    `json:"left_y"`
	RightY     int    `json:"right_y"`
	LeftScore  int16  `json:"left_score"`
	RightScore int16  `json:"right_score"`
	Balls      int    `json:"balls"`
	Rally      int16  `json:"rally"`
	BestRally  int16  `json:"best_rally"`
	Opponent   int    `json:"opponent"`
	Arena      string `json:"arena"`
}

func (g *game) Trace() any {
	m := &g.Match
	t := trace{
		State: g.stateName(), BallX: court.MiddleX, BallY: court.MiddleY,
		LeftY: m.Bats[court.Red].Y.Round(), RightY: m.Bats[court.Blue].Y.Round(),
		LeftScore: m.Teams[court.Red].Score, RightScore: m.Teams[court.Blue].Score,
		Rally: m.Rally, BestRally: g.Climb.BestRally, Opponent: g.rung(), Arena: arenaNames[m.Arena],
	}
	for i := range m.Balls {
		if ball := &m.Balls[i]; ball.Live {
			if t.Balls++; t.Balls == 1 {
				t.BallX, t.BallY = ball.At.Round()
			}
		}
	}
	return t
}

func (g *game) stateName() string {
	switch {
	case g.over():
		return "over"
	case g.Stage == playing:
		return [...]string{court.Serving: "serve", court.Playing: "play", court.Scored: "point", court.Finished: "point"}[g.Match.Phase]
	}
	return [...]string{meeting: "meeting", replaying: "replay", result: "result"}[g.Stage]
}
