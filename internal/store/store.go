// Package store keeps settings, scores, suspended games and replays on disk.
//
// The game loop reads and changes copies in memory. A goroutine then makes the
// same change to the file as it is at that moment, under a lock and atomically,
// so neither a second copy of the program, a full disk nor a kill can lose what
// was stored. Trouble never stops play: it becomes a notice for the player.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// Store is the stored data. Its methods belong to the game loop.
type Store struct {
	Folder Folder

	settings Settings
	records  Records
	saves    map[string][]Save // by game, once read
	writer   *writer
	notices  chan string
}

var errNewer = errors.New("it is from a newer Scanline, so it is left as it is")

// Open reads the settings and the records. What it cannot read takes its default.
func Open(folder Folder) *Store {
	s := &Store{Folder: folder, saves: map[string][]Save{}, notices: make(chan string, 32)}
	s.writer = startWriter(folder, s.tell)
	s.loadSettings()
	s.loadRecords()
	return s
}

// Close finishes writing, and returns why anything was left unwritten.
func (s *Store) Close() error { return s.writer.close() }

// Notice returns the next thing that the player should be told, if there is one.
func (s *Store) Notice() (string, bool) {
	select {
	case notice := <-s.notices:
		return notice, true
	default:
		return "", false
	}
}

func (s *Store) tell(format string, args ...any) {
	select {
	case s.notices <- fmt.Sprintf(format, args...):
	default: // nobody reads more than these
	}
}

// setAside moves a damaged file out of the way, where it can still be mended.
func (s *Store) setAside(path string, cause error) error {
	aside := path + ".damaged-" + NewID(time.Now())
	if err := os.Rename(path, aside); err != nil {
		return err
	}
	s.tell("%s is damaged (%v). It is kept as %s.", filepath.Base(path), cause, filepath.Base(aside))
	return nil
}

// NewID returns a name that sorts by time, and is fit for a file.
func NewID(now time.Time) string {
	return strings.Replace(now.UTC().Format("20060102-150405.000000"), ".", "-", 1)
}

// readFile returns nil for a file that does not exist.
func readFile(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB, so it is left as it is", limit>>20)
	}
	return data, err
}

// writeFile replaces a file whole or not at all.
func writeFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // people keep their settings behind links
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
