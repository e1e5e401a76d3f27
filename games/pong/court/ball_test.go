package court

import (
	"testing"

	"pgregory.net/rapid"

	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/random"
)

// TestNoShotSlipsThroughABat aims at every part of a bat, corners included,
// and off a rail in the same tick if the bat is against one.
func TestNoShotSlipsThroughABat(t *testing.T) {
	chance, tuning := random.New(1), NewTuning()
	for shot := range 100_000 {
		side, pace := Side(shot%2), tuning.TopPace
		if shot%3 == 0 {
			pace = fixed.Num(chance.Between(int(tuning.ServePace), int(pace)))
		}
		velocity := fixed.Vec{X: -side.Forward() * pace, Y: chance.Spread(pace.Mul(steepest))}
		c, ball := inPlay(singles, fixed.Vec{}, velocity)
		bat := &c.Bats[side]
		bat.Y += chance.Spread(120 * fixed.One)
		c.moveBat(int(side), Order{})

		// The ball's centre passes just within its radius of the bat's face or of a corner.
		box := c.BatBox(int(side))
		aim := fixed.Vec{X: [2]fixed.Num{box.Max.X, box.Min.X}[side], Y: bat.Y + chance.Spread(bat.Half)}
		if chance.Chance(50) {
			aim.Y = [2]fixed.Num{box.Min.Y, box.Max.Y}[chance.Below(2)]
			aim = aim.Add(chance.Angle().Vec(ballRadius * 19 / 20))
		}
		if aim.Y < highestBall || aim.Y > lowestBall {
			continue
		}
		ball.At = aim.Sub(velocity.Scale(4*fixed.One + chance.Spread(fixed.One)))
		var rebounds int
		if ball.At.Y, rebounds = folded(ball.At.Y); rebounds > 0 {
			ball.Velocity.Y = -velocity.Y
		}

		start, returns := *ball, 0
		for range 20 {
			for _, event := range c.Step(Orders{}) {
				if event.Kind == Returned {
					returns++
				}
			}
		}
		if returns != 1 || !ball.Live || (ball.At.X-aim.X)*side.Forward() < 20*fixed.One {
			t.Fatalf("shot %d, %+v at a bat at %d: %d returns", shot, start, bat.Y.Round(), returns)
		}
	}
}

func anyRules(t *rapid.T) Rules {
	percent := rapid.Int16Range(70, 175)
	return Rules{
		Points:     rapid.Int16Range(1, 7).Draw(t, "points"),
		WinByTwo:   rapid.Bool().Draw(t, "win by two"),
		Doubles:    rapid.Bool().Draw(t, "doubles"),
		BatPercent: [2]int16{percent.Draw(t, "red"), percent.Draw(t, "blue")},
		Pickups:    rapid.Bool().Draw(t, "pickups"),
		Arena:      Arena(rapid.IntRange(0, int(ArenaCount)-1).Draw(t, "arena")),
		Tour:       rapid.Bool().Draw(t, "tour"),
	}
}

// TestEveryMatchIsSoundAndEnds lets bats lunge at the ball, flail, or stand still.
func TestEveryMatchIsSoundAndEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		c, chance := newCourt(anyRules(t), seed), random.New(seed+1)
		if rapid.Bool().Draw(t, "top speed") {
			top := c.Tuning.TopPace
			c.Tuning.ServePace, c.Tuning.Paces = top, [4]fixed.Num{top, top, top, top}
		}
		restless := rapid.SampledFrom([]int{0, 10, 60}).Draw(t, "restlessness")
		var orders Orders
		for c.Phase != Finished {
			for i := range orders {
				if chance.Chance(restless) {
					orders[i] = Order{Push: c.PushTowards(i, c.Balls[0].At.Y+chance.Spread(60*fixed.One)), Smash: chance.Chance(20)}
				}
			}
			before := *c.Match
			checkTick(t, &before, c.Match, c.Step(orders))
			if c.Clock > longestMatch {
				t.Fatal("the match does not end")
			}
		}
	})
}

func checkTick(t *rapid.T, before, after *Match, events []Event) {
	points, gone := 0, 0
	for _, event := range events {
		if event.Kind == PointWon {
			points++
		}
	}
	for i := range after.Balls {
		was, ball := &before.Balls[i], &after.Balls[i]
		if was.Live && (!ball.Live || fixed.Abs(ball.At.X-was.At.X) > Width/4*fixed.One) {
			gone++ // or its place has gone to a twin
		}
		if ball.Live {
			checkBall(t, after, was, ball)
		}
	}
	if points != after.PointsPlayed()-before.PointsPlayed() || points != gone && after.Phase != Finished {
		t.Fatalf("%d balls left the court, for %d points", gone, points)
	}
}

func checkBall(t *rapid.T, m *Match, was, ball *Ball) {
	if ball.At.Y < highestBall || ball.At.Y > lowestBall || ball.At.X < 0 || ball.At.X > Width*fixed.One {
		t.Fatalf("outside the court: %+v", ball)
	}
	if ball.Adrift > longestDrift+180 {
		t.Fatalf("stuck: %+v", ball)
	}
	for i := range m.BatCount() {
		inside := m.BatBox(i).Nearest(ball.At).Within(ball.At, ballRadius-fixed.One/8)
		if inside && m.Phase == Playing && was.Live && m.faces(i, was) && ball.Turns == was.Turns {
			t.Fatalf("passing through bat %d: %+v", i, ball)
		}
	}
	for i, o := range m.Obstacles() {
		if offset := ball.At.Sub(o.Centre); !was.Loose() && !ball.Loose() && was.Adrift < ball.Adrift &&
			fixed.Abs(offset.X) < o.Reach.X*2/3 && fixed.Abs(offset.Y) < o.Reach.Y*2/3 {
			t.Fatalf("inside obstacle %d: %+v", i, ball)
		}
	}
}

func TestARallyEndsEvenBetweenStillOrFlawlessBats(t *testing.T) {
	c, _ := incoming(0)
	for c.Phase == Playing && c.Clock < longestMatch {
		c.Step(Orders{})
	}
	if c.Rally > 30 {
		t.Errorf("still bats rallied %d times", c.Rally)
	}
	flawless := Style{Aim: AimFlat}
	if best := duel(t, singles, 1, [2]Style{flawless, flawless}, nil).BestRally; best > 200 {
		t.Errorf("flawless bats rallied %d times", best)
	}
}

func TestNoOrderOutrunsTheSpeedLimit(t *testing.T) {
	c := newCourt(singles, 1)
	for range 40 {
		c.Step(Orders{{Push: -128}, {Push: input.StickMax}})
		if fastest := max(-c.Bats[Red].Speed, c.Bats[Blue].Speed); fastest > c.Tuning.BatSpeed {
			t.Fatalf("a bat moved %d", fastest)
		}
	}
}
