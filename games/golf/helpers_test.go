package golf

import (
	"encoding/json"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/input"
	"scanline/games/golf/course"
)

const hour = 60 * 60 * engine.TicksPerSecond

func everyKindOfHole(t testing.TB) (holes []*course.Hole) {
	for _, file := range append(builtinCourses(), endlessMode.Deal(1)) {
		parsed, err := course.Parse(file.Name, file.Text)
		if err != nil {
			t.Fatal(err)
		}
		holes = append(holes, parsed.Holes...)
	}
	return holes
}

// seen is a round as its trace tells it.
type seen struct {
	State                                    string
	Hole, Par, Player, Strokes, Angle, Power int
	X                                        int `json:"ball_x"`
	Y                                        int `json:"ball_y"`
}

// round is a run with someone at the controls of every seat.
type round struct {
	*engine.Run
	t testing.TB
}

// lane is a hole that runs left to right, far longer than a soft stroke.
const lane = "golf 1\nhole Lane\npar 2\ntee 40,100\ncup 280,100\ngreen box 10,40 310,160\n"

func onCourse(t testing.TB, text string, plan engine.Plan) round {
	plan.Levels = engine.LevelFile{Name: "test", Text: []byte(text)}
	return round{enginetest.Start(t, Entry, plan), t}
}

func (r round) see() (s seen) {
	encoded, err := json.Marshal(r.Trace())
	if err == nil {
		err = json.Unmarshal(encoded, &s)
	}
	if err != nil {
		r.t.Fatal(err)
	}
	return s
}

func (r round) hold(pad input.Pad, ticks int) {
	enginetest.Play(r, enginetest.Hold{pad, pad, pad, pad}, ticks)
}

func (r round) press(buttons input.Buttons) {
	r.hold(input.Pad{Buttons: buttons}, 1)
	r.hold(input.Pad{}, 1)
}

// await plays until the trace reaches a state.
func (r round) await(player enginetest.Player, state string) {
	r.t.Helper()
	for tick := 0; r.see().State != state; tick++ {
		if enginetest.Play(r, player, 1) == 0 || tick > hour {
			r.t.Fatalf("the round never reached %s", state)
		}
	}
}

// strike plays the meter to a power of three or more.
func (r round) strike(power int) {
	r.press(input.A)
	r.hold(input.Pad{}, power-3)
	r.press(input.A)
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
