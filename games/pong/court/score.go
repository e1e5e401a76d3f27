package court

import "scanline/engine/fixed"

const (
	// suddenDeath is how many points past the target a lead of one will do.
	suddenDeath = 5
	tourPoints  = 3 // played in each arena of a tour

	flattestServe = fixed.One / 10
	steepestServe = fixed.One / 3
)

func (r Rules) wins(score, against int16) bool {
	return score >= r.Points && (!r.WinByTwo || score-against >= 2 || score >= r.Points+suddenDeath)
}

// AtMatchPoint reports whether a side would win with the next point.
func (m *Match) AtMatchPoint(side Side) bool {
	return m.Rules.wins(m.Teams[side].Score+1, m.Teams[side.Other()].Score)
}

// Decisive reports whether the next point could end the match.
func (m *Match) Decisive() bool { return m.AtMatchPoint(Red) || m.AtMatchPoint(Blue) }

// Deuce reports whether only the rule of two clear points keeps both sides from match point.
func (m *Match) Deuce() bool {
	return min(m.Teams[Red].Score, m.Teams[Blue].Score) >= m.Rules.Points-1 && !m.Decisive()
}

// PointsPlayed returns the sum of the scores.
func (m *Match) PointsPlayed() int { return int(m.Teams[Red].Score + m.Teams[Blue].Score) }

// NewArena reports whether a tour moves on with this point.
func (m *Match) NewArena() bool { return m.Rules.Tour && m.PointsPlayed()%tourPoints == 0 }

// award gives a point for a ball. Play goes on while there is another.
func (c *Court) award(b *Ball, scorer Side) {
	c.report(Event{Kind: PointWon, At: b.At, Side: scorer})
	*b = Ball{}
	c.Scorer = scorer
	c.Teams[scorer].Score++
	switch {
	case c.Rules.wins(c.Teams[scorer].Score, c.Teams[scorer.Other()].Score):
		c.Phase, c.Balls = Finished, [MaxBalls]Ball{}
	case c.Balls == [MaxBalls]Ball{}:
		c.Phase, c.Timer = Scored, c.Tuning.PointDelay
	}
}

// prepareServe aims a ball, at a mild angle, at whoever lost the last point.
func (c *Court) prepareServe() {
	c.Phase, c.Timer, c.Rally = Serving, c.Tuning.ServeDelay, 0
	if c.NewArena() {
		c.moveOn()
	}
	c.rebuildWall()

	pace := c.Tuning.ServePace
	slope := fixed.Num(c.Chance.Between(int(flattestServe), int(steepestServe)))
	if c.Chance.Chance(50) {
		slope = -slope
	}
	ball := &c.Balls[0]
	*ball = Ball{Live: true, At: fixed.Pt(MiddleX, MiddleY), Owner: c.Scorer}
	ball.launch(pace, slope)
	c.report(Event{Kind: Readied, At: ball.At})
}
