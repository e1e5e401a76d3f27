package classic_test

import (
	"encoding/json"
	"image"
	"slices"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/golf"
)

// seen is the trace, as a script reads it.
type seen struct {
	State                       string
	Hole, Strokes, Angle, Power int
	X                           int `json:"ball_x"`
	Y                           int `json:"ball_y"`
}

type session struct {
	*engine.Run
	t     *testing.T
	beeps []int // the ticks on which a sound started
	ticks int
}

func start(t *testing.T, mode string) *session {
	s := &session{Run: enginetest.Start(t, golf.Entry, engine.Plan{Mode: mode}), t: t}
	s.hold(0, 15)
	return s
}

func (s *session) see() (now seen) {
	text, err := json.Marshal(s.Trace())
	if err == nil {
		err = json.Unmarshal(text, &now)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return now
}

func (s *session) use(pad input.Pad, ticks int) seen {
	for range ticks {
		var cues engine.Cues
		s.Step(&input.Frame{pad}, &cues)
		if s.ticks++; len(cues.Sounds()) > 0 {
			s.beeps = append(s.beeps, s.ticks)
		}
	}
	return s.see()
}

func (s *session) hold(buttons input.Buttons, ticks int) seen {
	return s.use(input.Pad{Buttons: buttons}, ticks)
}

func (s *session) tap(buttons input.Buttons) seen {
	s.hold(buttons, 1)
	return s.hold(0, 1)
}

func (s *session) botUntil(state string) {
	for bots := s.Bots(); s.see().State != state; {
		if enginetest.Play(s, bots, 1) == 0 {
			s.t.Fatalf("the game ended before state %s", state)
		}
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestButtonsTurnOneStepAPressAndRepeat(t *testing.T) {
	s := start(t, "classic")
	expect(t, "left", s.tap(input.Left).Angle, 1)
	s.tap(input.Right)
	expect(t, "right past zero", s.tap(input.Right).Angle, 47)
	expect(t, "held for a second", s.hold(input.Right, 60).Angle, 34)
}

func TestButtonsMeterRunsToEightAndRepeats(t *testing.T) {
	s := start(t, "classic")
	var powers []int
	for range 75 {
		powers = append(powers, s.hold(input.A, 1).Power)
	}
	if got := slices.Compact(powers); !slices.Equal(got, []int{1, 2, 3, 4, 5, 6, 7, 8, 1, 2}) {
		t.Errorf("the meter ran %v", got)
	}
	expect(t, "on release", s.hold(0, 1), seen{"rolling", 1, 1, 0, 2, 22, 46})
}

func TestButtonsBallFollowsItsAccumulators(t *testing.T) {
	for _, c := range []struct {
		angle, power, ticks int
		moved               image.Point
	}{{0, 8, 16, image.Pt(16, 0)}, {1, 8, 16, image.Pt(16, -2)}, {6, 8, 8, image.Pt(6, -6)}, {0, 5, 30, image.Pt(10, 0)}} {
		s := start(t, "classic")
		for range c.angle {
			s.tap(input.Left)
		}
		for s.hold(input.A, 1).Power < c.power {
			continue
		}
		from, to := s.hold(0, 1), s.hold(0, c.ticks)
		expect(t, "movement", image.Pt(to.X-from.X, to.Y-from.Y), c.moved)
	}
}

func TestButtonsBeepsSpaceOut(t *testing.T) {
	s := start(t, "classic")
	s.hold(input.A, 60)
	expect(t, "after the roll", s.hold(0, 300).State, "aim")
	last := len(s.beeps) - 1
	if first, final := s.beeps[1]-s.beeps[0], s.beeps[last]-s.beeps[last-1]; final < 3*first {
		t.Errorf("beeps at %v", s.beeps)
	}
}

func TestButtonsRoundEndsOnTheScorecardAndStartsAgain(t *testing.T) {
	s := start(t, "classic")
	s.botUntil("finish")
	expect(t, "waits for A", s.hold(0, 200).State, "finish")
	s.botUntil("scorecard")
	expect(t, "over", s.Status().Over && s.Status().Won, true)
	s.tap(input.A)
	expect(t, "again", s.hold(0, 20), seen{"aim", 1, 0, 0, 0, 22, 46})
}

func TestPutterAimLocksForGood(t *testing.T) {
	s := start(t, "putter")
	expect(t, "a degree a tick", s.hold(input.Left, 30).Angle, 30)
	expect(t, "set", s.tap(input.A).State, "locked")
	expect(t, "locked", s.hold(input.Right, 30).Angle, 30)
	expect(t, "go", s.hold(input.B, 1).State, "swing")
}

func TestPutterKeepsTheLargestReading(t *testing.T) {
	for name, c := range map[string]struct {
		first, then input.Pad
		power       int
	}{
		"trigger": {input.Pad{Trigger: 90}, input.Pad{Trigger: 40}, 90},
		"stick":   {input.Pad{Y: -127}, input.Pad{}, 255},
		"mouse":   {input.Pad{Pointing: true}, input.Pad{Pointing: true, PX: 12}, 72},
		"key":     {input.Pad{Buttons: input.B}, input.Pad{}, 60},
	} {
		s := start(t, "putter")
		s.tap(input.A)
		s.hold(input.A, 1)
		s.use(c.first, 30)
		expect(t, name+" before the time is up", s.use(c.then, 149).State, "swing")
		expect(t, name, s.use(c.then, 1), seen{"rolling", 1, 1, 0, c.power, 20, 46})
		if c.power < 100 {
			expect(t, name+" rolls that long", s.hold(0, c.power-1).State, "rolling")
			expect(t, name+" then stops", s.hold(0, 1).State, "aim")
		}
	}
}

func TestPutterPausesTenTicksBetweenHoles(t *testing.T) {
	s := start(t, "putter")
	s.botUntil("intermission")
	expect(t, "after nine", s.hold(0, 9).State, "intermission")
	expect(t, "after ten", s.hold(0, 1), seen{"aim", 2, 0, 0, 0, 18, 46})
}

func TestBotsMakePar(t *testing.T) {
	for mode, par := range map[string]int32{"classic": 28, "putter": 25} {
		run := enginetest.Start(t, golf.Entry, engine.Plan{Mode: mode})
		enginetest.Play(run, run.Bots(), 60_000)
		if status := run.Status(); !status.Won || status.Score[0] > par {
			t.Errorf("%s: %+v", mode, status)
		}
	}
}

// A ball that stays within the field under random input, hole after hole, has crossed no outer wall.
func TestBallStaysInsideUnderRandomInput(t *testing.T) {
	for _, mode := range []string{"classic", "putter"} {
		for hole := 1; hole <= 9; hole++ {
			s := &session{Run: enginetest.Start(t, golf.Entry, engine.Plan{Mode: mode, Level: hole}), t: t}
			masher := enginetest.NewMasher(uint64(hole))
			for range 500 {
				enginetest.Play(s, masher, 40)
				if now := s.see(); fixed.Clamp(now.X, 5, 121) != now.X || fixed.Clamp(now.Y, 5, 85) != now.Y {
					t.Fatalf("%s: %+v", mode, now)
				}
			}
		}
	}
}

func TestPictures(t *testing.T) {
	var pictures []*gfx.Canvas
	for _, state := range []string{"power", "finish", "scorecard"} {
		s := start(t, "classic")
		s.botUntil(state)
		pictures = append(pictures, enginetest.BothViews(s.Draw))
	}
	pictures = append(pictures, enginetest.BothViews(func(c *gfx.Canvas) { start(t, "putter").Mode.Splash(c, 0) }))
	for _, state := range []string{"aim", "locked", "swing", "over"} {
		s := &session{Run: enginetest.Start(t, golf.Entry, engine.Plan{Mode: "putter", Level: 6}), t: t}
		s.botUntil(state)
		if state == "swing" {
			s.use(input.Pad{Trigger: 100}, 70)
		}
		pictures = append(pictures, enginetest.BothViews(s.Draw))
	}
	enginetest.Golden(t, "screens", enginetest.ContactSheet(2, 1, pictures...))
}
