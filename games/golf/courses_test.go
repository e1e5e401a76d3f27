package golf

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/golf/course"
	"scanline/games/golf/endless"
	"scanline/games/golf/physics"
)

const rounds = 10

var strokes = flag.Int("strokes", 50_000, "how many random strokes to play")

func TestEveryParIsProvenAndTheBotMakesIt(t *testing.T) {
	for _, file := range builtinCourses() {
		for _, strike := range strikeOption.Choices {
			run := enginetest.Start(t, Entry, engine.Plan{Levels: file, Options: map[string]string{"strike": strike}})
			holes, bots := run.Setup.Levels.(levels), run.Bots()
			expect(t, "holes", holes.Len(), 18)
			for i, hole := range holes.Holes {
				enginetest.PlayUntil(run, bots, func() bool { return run.Status().Finished > i })
				if taken := int(run.Status().FinishedScore); taken > hole.Par {
					t.Errorf("by %s, %s takes %d strokes for par %d", strike, hole.Name, taken, hole.Par)
				}
			}
			expect(t, "goals beyond the record", run.Status().Goals&3, 3)
		}
		holes, _ := readCourse(file)
		for i := range holes.Len() {
			expect(t, "the proof's fault", holes.Check(i), nil)
		}
	}
}

func TestAnUnsteadyBotMakesParAndFindsEachCourseHarder(t *testing.T) {
	easier := 0.0
	for _, file := range builtinCourses() {
		total, par := 0, 0
		for seed := range uint64(rounds) {
			run := enginetest.Start(t, Entry, engine.Plan{Levels: file, Seed: seed, Options: map[string]string{"reaction": "250"}})
			enginetest.Play(run, run.Bots(), hour)
			total, par = total+int(run.Status().Score[0]), run.Setup.Levels.Facts()["par"]
		}
		mean := float64(total) / rounds
		if t.Logf("%s: %.1f strokes for par %d", file.Name, mean, par); mean <= easier || mean > float64(par) {
			t.Error("the course is too easy or too hard")
		}
		easier = mean
	}
}

func TestRandomStrokesStayOnTheCourseAndEnd(t *testing.T) {
	holes, tuning, chance := everyKindOfHole(t), physics.Standard(), random.New(1)
	stranded := 0
	for _, hole := range holes {
		world, lie := physics.World{Hole: hole, Tuning: &tuning}, physics.Ball{At: hole.Tee}
		for range *strokes/len(holes) + 1 {
			world.WaitUntil(&lie, int32(chance.Below(int(hole.Beat))))
			ball, shot := lie, physics.Shot{Aim: int16(chance.Below(physics.AimSteps)), Power: int16(chance.Between(1, physics.MaxPower))}
			for world.Strike(&ball, shot); ball.Moving(); {
				if world.Step(&ball); !hole.InBounds(ball.At) || inWall(hole, ball.At) {
					t.Fatalf("%s: %+v from %+v ends up at %v", hole.Name, shot, lie, ball.At)
				}
			}
			switch ball.Motion {
			case physics.Resting:
				lie = ball
			case physics.Holed:
				lie = physics.Ball{At: hole.Tee}
			case physics.Stranded:
				stranded++
			}
		}
	}
	if t.Logf("%d of %d strokes ran out of time", stranded, *strokes); stranded > *strokes/200 {
		t.Error("too many balls never settle")
	}
}

func inWall(hole *course.Hole, at fixed.Vec) bool {
	const rounding = fixed.One / 8
	for _, i := range hole.WallsNear(at) {
		if wall := &hole.Walls[i]; wall.Kind != course.Gate && wall.Nearest(at).Within(at, wall.Radius+course.BallRadius-rounding) {
			return true
		}
	}
	return false
}

func TestEndlessDealsNineNewHolesThatTheBotFinishesInPar(t *testing.T) {
	tees := map[string]bool{}
	for seed := range uint64(rounds) {
		run := enginetest.Start(t, Entry, engine.Plan{Mode: "endless", Seed: seed})
		par := run.Setup.Levels.Facts()["par"]
		for _, hole := range run.Setup.Levels.(levels).Holes {
			tees[fmt.Sprint(hole.Tee, hole.Cup, hole.Walls)] = true
		}
		if enginetest.Play(run, run.Bots(), hour); int(run.Status().Score[0]) > par {
			t.Errorf("seed %d takes %d strokes for par %d", seed, run.Status().Score[0], par)
		}
	}
	expect(t, "different holes", len(tees), rounds*endless.Holes)
}

func TestCheckNamesAHoleThatCannotBeMade(t *testing.T) {
	for extra, want := range map[string]string{
		"block box 150,30 170,170":                                      "test:2: hole \"Lane\" cannot be finished",
		"water box 100,40 200,160":                                      "test:2: hole \"Lane\" cannot be finished",
		"wall 100,40 100,140\nwall 160,160 160,60\nwall 220,40 220,140": "raise the par",
	} {
		if err := onCourse(t, lane+extra, engine.Plan{}).Setup.Levels.Check(0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", extra, err)
		}
	}
}

func TestCoursePictures(t *testing.T) {
	var panels []*gfx.Canvas
	for _, file := range builtinCourses() {
		var screens []*gfx.Canvas
		for level := 1; level <= 18; level++ {
			run := enginetest.Start(t, Entry, engine.Plan{Levels: file, Level: level})
			enginetest.Play(run, idle, 30)
			screens, panels = append(screens, enginetest.Picture(320, 240, run.Draw)), append(panels, enginetest.Picture(64, 64, run.Draw))
		}
		enginetest.Golden(t, file.Name, enginetest.ContactSheet(5, 1, screens...))
	}
	enginetest.Golden(t, "panels", enginetest.ContactSheet(9, 3, panels...))
}

func TestRoundPictures(t *testing.T) {
	r := round{enginetest.Start(t, Entry, engine.Plan{Mode: "endless", Seed: 4, Players: 3}), t}
	bots := r.Bots()
	var pictures []*gfx.Canvas
	for _, state := range []string{"power", "rolling", "holed", "scorecard", "aim", "over"} {
		r.await(bots, state)
		for range 20 {
			frame := bots.Play()
			r.Step(&frame, &engine.Cues{})
		}
		pictures = append(pictures, enginetest.BothViews(r.Draw))
	}
	enginetest.Golden(t, "round", enginetest.ContactSheet(3, 1, pictures...))
}

func BenchmarkDealEndless(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		endless.Deal(seed)
	}
}
