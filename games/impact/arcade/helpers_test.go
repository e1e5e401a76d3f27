package arcade

import (
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/input"
)

const (
	second = engine.TicksPerSecond
	hour   = 60 * 60 * second
)

var entryForTests = &engine.Entry{Name: "impact", Modes: []*engine.Mode{CampaignMode, PracticeMode, EndlessMode}, Levels: LevelFormat}

func start(t testing.TB, plan engine.Plan) (*engine.Run, *game) {
	t.Helper()
	run := enginetest.Start(t, entryForTests, plan)
	return run, run.Game.(*game)
}

// emptySky is a stage with the given waves, in which the ship has no protection left.
func emptySky(t testing.TB, waves string) *game {
	text := "impact 1\nstage Test\n" + waves + "\nboss 600 warden"
	_, g := start(t, engine.Plan{Levels: engine.LevelFile{Name: "test", Text: []byte(text)}})
	g.Ships[0].Timer, g.cues = 0, &engine.Cues{}
	return g
}

func (g *game) hold(buttons input.Buttons, ticks int) {
	enginetest.Play(g, enginetest.Hold{{Buttons: buttons}}, ticks)
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
