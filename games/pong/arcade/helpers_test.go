package arcade

import (
	"strings"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/input"
)

const hour = 60 * 60 * engine.TicksPerSecond

var entry = &engine.Entry{Name: "pong", Modes: []*engine.Mode{Arcade, Ladder, Party}}

// session is a run under test, and whoever is playing it.
type session struct {
	*game
	t      testing.TB
	player enginetest.Player
	cues   engine.Cues // of the last tick
}

// start seats bots. The options are written as "points=3 arena=wall".
func start(t testing.TB, plan engine.Plan, options string) *session {
	plan.Options = map[string]string{}
	for option := range strings.FieldsSeq(options) {
		key, value, _ := strings.Cut(option, "=")
		plan.Options[key] = value
	}
	run := enginetest.Start(t, entry, plan)
	return &session{game: run.Game.(*game), t: t, player: run.Bots()}
}

// holding replaces the bots with pads that do not change.
func (s *session) holding(pads ...input.Pad) *session {
	var frame input.Frame
	copy(frame[:], pads)
	s.player = enginetest.Hold(frame)
	return s
}

func (s *session) wait(ticks int) *session {
	for range ticks {
		frame := s.player.Play()
		s.cues = engine.Cues{}
		s.Step(&frame, &s.cues)
	}
	return s
}

func (s *session) until(done func(*session) bool) *session {
	s.t.Helper()
	for ticks := 0; !done(s); ticks++ {
		if s.wait(1); ticks > hour {
			s.t.Fatalf("still waiting, at %+v", s.Trace())
		}
	}
	return s
}

func isOver(s *session) bool { return s.over() }

func inStage(want stage) func(*session) bool {
	return func(s *session) bool { return s.Stage == want }
}

func rallyOf(hits int16) func(*session) bool {
	return func(s *session) bool { return s.Match.Rally >= hits }
}
