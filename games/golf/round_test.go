package golf

import (
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/input"
	"scanline/games/golf/scene"
)

var idle = enginetest.Hold{}

func TestAimStartsAtTheCupAndTurnsFinelyThenFast(t *testing.T) {
	r := onCourse(t, lane, engine.Plan{})
	expect(t, "at first", r.see().Angle, 0)
	r.press(input.Left)
	r.press(input.Left)
	expect(t, "after two taps", r.see().Angle, 1)
	r.hold(input.Pad{Buttons: input.Left}, 40)
	before := r.see().Angle
	r.hold(input.Pad{Buttons: input.Left}, 60)
	expect(t, "degrees in a second", r.see().Angle-before, 120)
	r.hold(input.Pad{Pointing: true, PX: 40, PY: 0}, 1)
	expect(t, "towards the mouse", r.see().Angle, 90)
}

func TestEveryWayOfStrikingPlaysTheSameShot(t *testing.T) {
	const power, row = 20, 100 + scene.Top
	meter := onCourse(t, lane, engine.Plan{})
	meter.strike(power)

	drag := onCourse(t, lane, engine.Plan{})
	drag.hold(input.Pad{Pointing: true, PX: 200, PY: row, Buttons: input.A}, 2)
	drag.hold(input.Pad{Pointing: true, PX: 170, PY: row, Buttons: input.A}, 2)
	drag.hold(input.Pad{Pointing: true, PX: 170, PY: row}, 1)

	swing := onCourse(t, lane, engine.Plan{Options: map[string]string{"strike": "swing"}})
	swing.press(input.A)
	swing.hold(input.Pad{Trigger: 91}, 5)
	swing.hold(input.Pad{}, 2)

	for _, r := range []round{meter, drag, swing} {
		expect(t, "power", r.see().Power, power)
		r.await(idle, "aim")
		expect(t, "where it stops", r.see(), meter.see())
	}
}

func TestCancellingTheMeterCostsNothing(t *testing.T) {
	r := onCourse(t, lane, engine.Plan{})
	before := r.see()
	r.press(input.A)
	r.press(input.B)
	expect(t, "the round", r.see(), before)
}

func TestWaterCostsAStrokeAndReturnsTheBall(t *testing.T) {
	r := onCourse(t, lane+"water box 100,40 200,160", engine.Plan{})
	r.strike(40)
	r.await(idle, "penalty")
	r.hold(input.Pad{}, engine.TicksPerSecond)
	expect(t, "the round", r.see(), seen{State: "aim", Hole: 1, Par: 2, Player: 1, Strokes: 2, X: 40, Y: 100 + scene.Top})
}

func TestPlayersTakeTurnsUpToTheStrokeLimit(t *testing.T) {
	const players, limit = 3, 7
	r := onCourse(t, lane, engine.Plan{Players: players})
	for stroke := range players * limit {
		r.await(idle, "aim")
		expect(t, "player", r.see().Player, stroke%players+1)
		r.strike(3)
	}
	r.await(idle, "over")
	expect(t, "scores", r.Status().Score, [input.MaxPlayers]int32{limit, limit, limit})
}

func TestPracticeUndoesAndHints(t *testing.T) {
	r := onCourse(t, lane+"wall 160,70 160,130", engine.Plan{Mode: "practice"})
	r.hold(input.Pad{Pointing: true, PX: 300, PY: 100 + scene.Top}, 1)
	tee := r.see()
	r.strike(10)
	r.await(idle, "aim")
	r.press(input.B)
	expect(t, "after undo", r.see(), tee)
	r.press(input.Up)
	r.hold(input.Pad{}, 3*engine.TicksPerSecond)
	expect(t, "the hint aims round the wall", r.see().Angle != tee.Angle, true)
}

func TestAnAceIsReplayedAndScoresOne(t *testing.T) {
	r := onCourse(t, "golf 1\nhole Tap\npar 2\ntee 100,100\ncup 130,100\ngreen box 10,40 310,160", engine.Plan{})
	r.await(r.Bots(), "replay")
	r.await(idle, "over")
	expect(t, "strokes", r.Status().Score[0], 1)
	expect(t, "goals on a course of one's own", r.Status().Goals, 0)
}
