package store

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"

	"scanline/engine/replay"
)

const (
	recordsFile     = "records.json"
	recordsVersion  = 1
	maxRecordsBytes = 64 << 20
	replaysFolder   = "replays"
)

// Records are what the player has achieved.
type Records struct {
	Version int `json:"version"`
	// Initials are the last that were signed.
	Initials string `json:"initials"`
	// Goals has a bit for each goal met, by game.
	Goals map[string]uint8 `json:"goals"`
	// Boards are by names such as "golf/arcade/Meadow" and "golf/daily/2027-01-02".
	Boards map[string]Board `json:"boards"`
	// Options are those last played with, by game and mode, as in "pong/arcade".
	Options map[string]map[string]string `json:"options"`
}

// Records returns the records as this copy of the program knows them.
func (s *Store) Records() *Records { return &s.records }

// ChangeRecords applies a change now in memory, and later to the file, which
// another copy of the program may have added to meanwhile.
func (s *Store) ChangeRecords(change func(*Records)) {
	change(&s.records)
	s.writer.change(recordsFile, false, func(path string) error {
		records, err := s.readRecords(path)
		if err != nil {
			return err
		}
		outranked := records.replays()
		change(&records)
		encoded, err := json.MarshalIndent(records, "", " ")
		if err != nil {
			return err
		}
		if err := writeFile(path, encoded); err != nil {
			return err
		}
		kept := records.replays()
		maps.DeleteFunc(outranked, func(name string, _ bool) bool { return kept[name] })
		for name := range outranked {
			_ = os.Remove(s.Folder.path(replayFile(name))) // at worst, one replay too many stays
		}
		return nil
	})
}

func (r *Records) replays() map[string]bool {
	names := map[string]bool{}
	for _, board := range r.Boards {
		for _, score := range board.Scores {
			names[score.Replay] = true
		}
	}
	return names
}

// replayFile keeps a name from the records inside the replays folder.
func replayFile(name string) string {
	return filepath.Join(replaysFolder, filepath.Base(name+replaySuffix))
}

// KeepReplay stores the replay that a score names.
func (s *Store) KeepReplay(name string, r *replay.Replay) { s.writeReplay(replayFile(name), r) }

// LoadReplay reads the replay that a score names.
func (s *Store) LoadReplay(name string) (*replay.Replay, error) {
	return ReadReplay(s.Folder.path(replayFile(name)))
}

func (s *Store) loadRecords() {
	var err error
	if s.records, err = s.readRecords(s.Folder.path(recordsFile)); err != nil {
		s.tell("Cannot read %s: %v. New scores last until you quit.", recordsFile, err)
	}
}

// readRecords sets a damaged file aside. With an error it returns empty records.
func (s *Store) readRecords(path string) (Records, error) {
	data, err := readFile(path, maxRecordsBytes)
	if err != nil || data == nil {
		return emptyRecords(), err
	}
	records, err := parseRecords(data)
	if err != nil && !errors.Is(err, errNewer) {
		err = s.setAside(path, err)
	}
	return records, err
}

func emptyRecords() Records {
	return Records{
		Version: recordsVersion, Goals: map[string]uint8{},
		Boards: map[string]Board{}, Options: map[string]map[string]string{},
	}
}

func parseRecords(data []byte) (Records, error) {
	var read Records
	err := json.Unmarshal(data, &read)
	switch {
	case read.Version > recordsVersion:
		return emptyRecords(), errNewer
	case err != nil:
		return emptyRecords(), err
	case read.Version < 1:
		return emptyRecords(), errors.New("it has no version")
	}
	records := emptyRecords()
	records.Initials = read.Initials
	maps.Copy(records.Goals, read.Goals)
	maps.Copy(records.Boards, read.Boards)
	maps.Copy(records.Options, read.Options)
	return records, nil
}
