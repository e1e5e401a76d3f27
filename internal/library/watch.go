package library

import (
	"context"
	"os"
	"time"

	"scanline/engine"
)

// Change is a set's text after it was saved, or why it cannot be read.
type Change struct {
	File engine.LevelFile
	Err  error
}

// Watch reports each time the set is saved, until ctx ends. It waits for a file
// to hold still for one period, so that it does not read half of a save.
func (s Set) Watch(ctx context.Context, period time.Duration) <-chan Change {
	changes := make(chan Change)
	reported := s.stamp()
	go func() {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		for before := reported; ctx.Err() == nil; <-ticker.C {
			now := s.stamp()
			if now == before && now != reported {
				reported = now
				file, err := s.Load()
				select {
				case changes <- Change{file, err}:
				case <-ctx.Done():
				}
			}
			before = now
		}
	}()
	return changes
}

type stamp [2]struct{ size, modified int64 }

func (s Set) stamp() (now stamp) {
	for i, path := range []string{s.Path, s.Path + s.format.Sidecar} {
		if info, err := os.Stat(path); err == nil {
			now[i].size, now[i].modified = info.Size(), info.ModTime().UnixNano()
		}
	}
	return now
}
