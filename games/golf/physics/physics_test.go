package physics_test

import (
	"testing"

	"scanline/engine/fixed"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
)

// play strikes from 40,100 on a wide green that has some more parts.
func play(t *testing.T, parts string, shot physics.Shot) (physics.Ball, physics.Events) {
	t.Helper()
	parsed, err := course.Parse("test", []byte("golf 1\nhole Test\npar 2\ntee 40,100\ngreen box 10,10 310,190\n"+parts))
	if err != nil {
		t.Fatal(err)
	}
	tuning := physics.Standard()
	world := physics.World{Hole: parsed.Holes[0], Tuning: &tuning}
	ball, events := physics.Ball{At: world.Tee}, physics.Events(0)
	for world.Strike(&ball, shot); ball.Moving(); {
		events |= world.Step(&ball)
	}
	return ball, events
}

const aside = "cup 300,20\n"

func TestEachPartChangesTheRoll(t *testing.T) {
	shot := physics.Shot{Power: 25}
	plain, _ := play(t, aside, shot)
	farther := func(b physics.Ball) bool { return b.Motion == physics.Resting && b.At.X > plain.At.X+10*fixed.One }
	shorter := func(b physics.Ball) bool { return b.Motion == physics.Resting && b.At.X < plain.At.X-10*fixed.One }
	same := func(b physics.Ball) bool { return b.At == plain.At }
	for parts, right := range map[string]func(physics.Ball) bool{
		"sand box 60,80 120,120":                          shorter,
		"ice box 60,80 120,120":                           farther,
		"booster right box 60,80 80,120":                  farther,
		"wall 100,60 100,140":                             shorter,
		"bumper 100,100 8":                                shorter,
		"gate right 100,60 100,140":                       same,
		"gate left 100,60 100,140":                        shorter,
		"slider 100,60 100,140 by 0,10":                   shorter,
		"water box 60,80 90,120\nbridge box 55,90 95,110": same,
		"water box 60,80 90,120":                          func(b physics.Ball) bool { return b.Motion == physics.Drowned },
		"slope down box 60,80 120,120":                    func(b physics.Ball) bool { return b.At.Y > 110*fixed.One },
		"tube 80,100 200,40 down":                         func(b physics.Ball) bool { return b.At.X.Round() == 200 && b.At.Y > 50*fixed.One },
	} {
		if ball, _ := play(t, aside+parts, shot); !right(ball) {
			t.Errorf("with %q the ball ends as %+v", parts, ball)
		}
	}
}

func TestTheCupTakesASlowBallAndLetsAFastOneGo(t *testing.T) {
	if slow, _ := play(t, "cup 80,100", physics.Shot{Power: 18}); slow.Motion != physics.Holed {
		t.Errorf("a slow ball ends as %+v", slow)
	}
	if fast, events := play(t, "cup 80,100", physics.Shot{Power: 35}); fast.Motion == physics.Holed || events&physics.OverCup == 0 {
		t.Errorf("a fast ball ends as %+v", fast)
	}
	if lipped, _ := play(t, "cup 80,105", physics.Shot{Power: 22}); lipped.Motion == physics.Holed || lipped.At.Y < 104*fixed.One {
		t.Errorf("a ball on the lip ends as %+v", lipped)
	}
}

func TestABallComesToRestOnAMovingRaft(t *testing.T) {
	ball, _ := play(t, aside+"water box 60,30 200,170\nraft 56,60 180,130 by 0,20", physics.Shot{Power: 20})
	if ball.Motion != physics.Resting || ball.Raft != 1 {
		t.Errorf("it ends as %+v", ball)
	}
}

func TestABallBetweenBumpersStillStops(t *testing.T) {
	ball, _ := play(t, aside+"bumper 22,100 6\nbumper 70,100 6", physics.Shot{Power: 30})
	if ball.Motion != physics.Resting {
		t.Errorf("it ends as %+v", ball)
	}
}
