package shell

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"scanline/engine"
	"scanline/engine/replay"
	"scanline/internal/library"
	"scanline/internal/store"
)

// launch is what a run is begun from, and retried from.
type launch struct {
	plan      engine.Plan
	notes     replay.Notes
	fixedSeed bool
}

// daily returns a game's challenge on the player's own date. Its seed is that
// date in digits, so that --seed can play it again.
func daily(entry *engine.Entry, now time.Time) launch {
	year, month, day := now.Date()
	return launch{
		plan:      engine.Plan{Game: entry.Name, Mode: entry.Daily, Seed: uint64(year*10000 + int(month)*100 + day)},
		notes:     replay.Notes{Daily: now.Format(time.DateOnly)},
		fixedSeed: true,
	}
}

func modeName(plan engine.Plan) string { return plan.Game + "/" + plan.Mode }

// board names the scores and the progress that a run counts towards.
func (l launch) board() string {
	switch {
	case l.notes.Daily != "":
		return l.plan.Game + "/daily/" + l.notes.Daily
	case l.notes.LevelsPath != "":
		return modeName(l.plan) + "/file/" + l.plan.Levels.Name
	case l.plan.Levels.Name != "":
		return modeName(l.plan) + "/" + library.Title(l.plan.Levels.Name)
	}
	return modeName(l.plan)
}

// prepare makes a new run, without showing it.
func (s *Shell) prepare(l launch) (*play, error) {
	if !l.fixedSeed {
		l.plan.Seed = uint64(s.Now().UnixNano())
	}
	l.plan.Tuning, l.plan.Dealt = nil, engine.LevelFile{} // a new run has today's
	l.plan.Bests = s.Store.Records().Boards[l.board()].Bests
	run, err := s.Games.Start(l.plan)
	if err != nil {
		return nil, err
	}
	recorder := replay.NewRecorder(run)
	recorder.Notes = l.notes
	for _, option := range run.Mode.Options {
		if option.Assist && run.Setup.Options[option.Key] != option.Default {
			recorder.Notes.Assisted = true
		}
	}
	return s.newPlay(l, recorder), nil
}

func (s *Shell) start(l launch) {
	game, err := s.prepare(l)
	if err != nil {
		s.refuse(err)
		return
	}
	s.beep("start")
	s.push(game)
}

// resume opens a suspended run, held still for a moment so that hands can find their places.
func (s *Shell) resume(save store.Save) {
	recorder, err := replay.Resume(s.Games, save.Replay)
	if err != nil {
		s.refuse(fmt.Errorf("cannot continue that game: %w", err))
		return
	}
	again := launch{plan: save.Replay.Plan, notes: save.Replay.Notes, fixedSeed: save.Replay.Notes.Daily != ""}
	again.notes.Assisted, again.notes.Players = false, 0
	game := s.newPlay(again, recorder)
	game.continuedFrom, game.countdown = save.ID, countdownTicks
	s.push(game)
}

// recording hands out the files that --record writes.
type recording struct {
	path string
	runs int
}

// Record writes the first run to a file, and later ones beside it under numbers.
func (s *Shell) Record(path string) { s.recording.path = path }

// nextPath is empty when nothing is being recorded.
func (r *recording) nextPath() string {
	if r.runs++; r.runs == 1 || r.path == "" {
		return r.path
	}
	extension := filepath.Ext(r.path)
	for ; ; r.runs++ {
		path := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(r.path, extension), r.runs, extension)
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}
