package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"scanline/engine/replay"
)

const savesFolder = "saves"

// SavesPerMode is how many suspended games of one mode are kept.
const SavesPerMode = 5

// Save is a suspended game. Each run has a file of its own, so that neither a
// new game nor a second copy of the program writes over it.
type Save struct {
	ID     string
	Replay *replay.Replay
}

func (s Save) file() string { return filepath.Join(savesFolder, s.Replay.Plan.Game, s.ID+replaySuffix) }

// Saves returns a game's suspended runs, the latest first.
func (s *Store) Saves(game string) []Save {
	saves, read := s.saves[game]
	if !read {
		saves = s.readSaves(game)
		s.saves[game] = saves
	}
	return saves
}

func (s *Store) readSaves(game string) (saves []Save) {
	files, _ := os.ReadDir(s.Folder.path(savesFolder, game)) // there may be none
	for _, file := range slices.Backward(files) {
		id, isSave := strings.CutSuffix(file.Name(), replaySuffix)
		if !isSave {
			continue
		}
		path := s.Folder.path(savesFolder, game, file.Name())
		r, err := ReadReplay(path)
		_, unreadable := errors.AsType[*fs.PathError](err)
		switch {
		case err == nil && r.Plan.Game == game:
			saves = append(saves, Save{ID: id, Replay: r})
		case err == nil:
			s.tell("The suspended game %s belongs to another game's folder.", file.Name())
		case unreadable || errors.Is(err, replay.ErrNewer) || s.setAside(path, err) != nil:
			s.tell("Cannot continue the suspended game %s: %v.", file.Name(), err)
		}
	}
	return saves
}

// Suspend stores a run. Only once it is on disk are the save that it went on
// from, if any, and the oldest past SavesPerMode removed.
func (s *Store) Suspend(save Save, continuedFrom string) {
	game, mode := save.Replay.Plan.Game, save.Replay.Plan.Mode
	kept, outdated, ofMode := []Save{save}, []string(nil), 1
	for _, old := range s.Saves(game) {
		switch {
		case old.ID == save.ID:
		case old.ID == continuedFrom || old.Replay.Plan.Mode == mode && ofMode == SavesPerMode:
			outdated = append(outdated, s.Folder.path(old.file()))
		default:
			kept = append(kept, old)
			if old.Replay.Plan.Mode == mode {
				ofMode++
			}
		}
	}
	s.saves[game] = kept
	s.writeReplay(save.file(), save.Replay)
	if outdated != nil {
		// Queued under the new file's name, it waits for as long as that write fails.
		s.writer.change(save.file(), false, func(string) error { return remove(outdated...) })
	}
}

// Discard removes the save of a run that has ended.
func (s *Store) Discard(game, id string) {
	saves := s.Saves(game)
	if i := slices.IndexFunc(saves, func(save Save) bool { return save.ID == id }); i >= 0 {
		s.writer.change(saves[i].file(), true, func(path string) error { return remove(path) })
		s.saves[game] = slices.Concat(saves[:i], saves[i+1:])
	}
}

func remove(paths ...string) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
