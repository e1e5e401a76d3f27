package store

import (
	"os"
	"path/filepath"

	"scanline/engine/replay"
)

const replaySuffix = ".replay"

// ReadReplay reads a replay file.
func ReadReplay(path string) (*replay.Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return replay.Decode(file)
}

func (s *Store) writeReplay(file string, r *replay.Replay) {
	s.writer.change(file, true, func(path string) error { return writeEncoded(path, r.Encode) })
}

func writeEncoded(path string, encode func() ([]byte, error)) error {
	data, err := encode()
	if err != nil {
		return err
	}
	return writeFile(path, data)
}

// Record writes a replay to a file of the user's choosing.
func (s *Store) Record(path string, r *replay.Replay) {
	s.writer.add(job{file: path, whole: true, run: func() error { return writeEncoded(path, r.Encode) }})
}

// KeepCrash stores the replay of a crash, and returns where it will be.
func (s *Store) KeepCrash(name string, r *replay.Replay) string {
	file := filepath.Join("crashes", name+replaySuffix)
	s.writeReplay(file, r)
	return s.Folder.path(file)
}

// Capture stores a picture or a clip, which encode makes off the game loop, and says where.
func (s *Store) Capture(name string, encode func() ([]byte, error)) {
	s.writer.change(filepath.Join("captures", name), true, func(path string) error {
		err := writeEncoded(path, encode)
		if err == nil {
			s.tell("Saved %s", path)
		}
		return err
	})
}
