package classic

// The circuit's geometry, in its own 640x480 pixels. Positions are top left corners.
const (
	ballSize  = 15
	batLength = 70
	batReach  = 14 // how far beyond a bat's ends a ball's corner still counts
	batStride = 2
	batLowest = 408

	centreX, centreY    = 320, 240
	ceiling, floor      = 3, 464
	leftFace, rightFace = 16, 608
	leftGoal, rightGoal = 10, 614

	winningScore = 10
)

// Its timing, in logic steps.
const (
	batPeriod     = 76
	slowestPeriod = 100 // between moves of a newly served ball
	periodCut     = 3   // with each return
	shortestCut   = 5   // the least period that is still cut
)

// The two sides, as indices.
const (
	left = iota
	right
)

// serves are the directions that the circuit picks from, in its order.
var serves = [...]struct{ x, y int16 }{
	{-1, -1}, {1, -1}, {1, 1}, {-1, 1},
	{-2, -1}, {-1, -2}, {1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1},
	{-3, -1}, {-1, -3}, {1, -3}, {3, -1}, {3, 1}, {1, 3}, {-1, 3}, {-3, 1},
	{-3, -2}, {-2, -3}, {2, -3}, {3, -2}, {3, 2}, {2, 3}, {-2, 3}, {-3, 2},
}

// Circuit is the registers of the FPGA.
type Circuit struct {
	BallX, BallY int16
	DirX, DirY   int16
	Bats         [2]int16
	Scores       [2]int16

	// Dice counts through the serves without pause: that is all the chance there is.
	Dice                int16
	BallClock, BatClock int16
	BallPeriod          int16
}

// contact is a set of things that the ball touched.
type contact uint8

const (
	touchedWall contact = 1 << iota
	touchedBat
	touchedGoal
)

// reset runs logic steps with the reset line held.
func (c *Circuit) reset(steps int) {
	for range steps {
		c.count()
	}
	c.serve()
}

// step runs one logic step. Each push is -1 for up, 1 for down, or 0.
func (c *Circuit) step(pushes [2]int16) (touched contact) {
	c.count()
	if c.BallClock >= c.BallPeriod {
		c.BallClock = 0
		touched = c.moveBall()
	}
	if c.BatClock == batPeriod-1 {
		for side, push := range pushes {
			c.Bats[side] = max(0, min(c.Bats[side]+push*batStride, batLowest))
		}
	}
	return touched
}

func (c *Circuit) count() {
	c.BallClock++
	c.BatClock = (c.BatClock + 1) % batPeriod
	c.Dice = (c.Dice + 1) % int16(len(serves))
}

// moveBall tests the place that the ball is leaving, because a VHDL signal
// keeps its old value until the step ends. So the ball sinks one move into a
// bat, and a very late return can still lose the point.
func (c *Circuit) moveBall() (touched contact) {
	x, y := c.BallX, c.BallY
	c.BallX += c.DirX
	c.BallY += c.DirY

	if y <= ceiling || y >= floor {
		c.DirY = -c.DirY
		c.BallY = max(ceiling+1, min(y, floor-1))
		touched |= touchedWall
	}
	if x >= rightFace && c.DirX > 0 && c.covers(right, y) || x <= leftFace && c.DirX < 0 && c.covers(left, y) {
		c.DirX = -c.DirX
		if c.BallPeriod >= shortestCut {
			c.BallPeriod -= periodCut
		}
		touched |= touchedBat
	}
	switch {
	case x >= rightGoal:
		c.Scores[left]++
	case x <= leftGoal:
		c.Scores[right]++
	default:
		return touched
	}
	c.serve()
	return touched | touchedGoal
}

func (c *Circuit) covers(side int, ballY int16) bool {
	return ballY > c.Bats[side]-batReach && ballY < c.Bats[side]+batLength+batReach
}

func (c *Circuit) serve() {
	c.BallX, c.BallY = centreX, centreY
	c.DirX, c.DirY = serves[c.Dice].x, serves[c.Dice].y
	c.BallPeriod = slowestPeriod
}

func (c *Circuit) over() bool { return max(c.Scores[left], c.Scores[right]) >= winningScore }
