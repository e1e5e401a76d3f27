package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scanline/engine"
	"scanline/engine/replay"
	"scanline/games"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// folderWith makes a folder from pairs of a name and its text.
func folderWith(t testing.TB, pairs ...string) Folder {
	folder := Folder(t.TempDir())
	for ; len(pairs) > 0; pairs = pairs[2:] {
		check(t, writeFile(folder.path(pairs[0]), []byte(pairs[1])))
	}
	return folder
}

// textOf returns the one file that matches a pattern.
func textOf(t testing.TB, folder Folder, pattern string) string {
	t.Helper()
	paths, _ := filepath.Glob(folder.path(pattern))
	if len(paths) != 1 {
		t.Fatalf("%s matches %v", pattern, paths)
	}
	data, err := os.ReadFile(paths[0])
	check(t, err)
	return string(data)
}

func notices(s *Store) string {
	var all strings.Builder
	for notice, ok := s.Notice(); ok; notice, ok = s.Notice() {
		all.WriteString(notice + "\n")
	}
	return all.String()
}

// reopened closes a store, and returns what the next run of the program finds.
func reopened(t testing.TB, s *Store) *Store {
	t.Helper()
	check(t, s.Close())
	next := Open(s.Folder)
	t.Cleanup(func() { check(t, next.Close()) })
	return next
}

func addScore(s *Store, id string, points int32) {
	s.ChangeBoard("board", func(b Board) Board { return b.WithScore(Score{ID: id, Points: points, Replay: id}, Ranking{}) })
}

func shortRun(t testing.TB) *replay.Replay {
	run, err := games.All.Start(engine.Plan{Game: "pong"})
	check(t, err)
	return replay.NewRecorder(run).Replay()
}
