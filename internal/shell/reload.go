package shell

import (
	"context"
	"time"

	"scanline/internal/library"
)

const watchPeriod = 200 * time.Millisecond

// watcher hears when the level file being played is saved. Its zero value hears nothing.
type watcher struct {
	changes <-chan library.Change
	cancel  context.CancelFunc
}

func (w watcher) stop() {
	if w.cancel != nil {
		w.cancel()
	}
}

func (p *play) watchLevels() {
	if format := p.run.Entry.Levels; p.notes.LevelsPath != "" && format != nil {
		ctx, cancel := context.WithCancel(context.Background())
		p.watcher = watcher{library.At(format, p.notes.LevelsPath).Watch(ctx, watchPeriod), cancel}
	}
}

// reloadLevels begins the current level again from a file that has been saved,
// and reports whether it did. A file with a mistake leaves the game as it is.
func (p *play) reloadLevels() bool {
	var change library.Change
	select {
	case change = <-p.watcher.changes:
	default:
		return false
	}
	if change.Err != nil {
		p.refuse(change.Err)
		return false
	}
	if change.File.Equal(p.plan.Levels) {
		return false
	}
	levels, err := p.run.Entry.Levels.Read(change.File)
	if err != nil {
		p.refuse(err)
		return false
	}
	again := p.launch
	again.plan.Levels, again.plan.Level = change.File, max(1, min(p.run.Status().Level, levels.Len()))
	if c, ok := find[*card](p.Shell); ok && c.next.notes.LevelsPath == p.notes.LevelsPath {
		c.setLevels(library.At(p.run.Entry.Levels, p.notes.LevelsPath), c.next.plan.Level)
	}
	p.restart(again)
	p.Tell("Reloaded " + change.File.Name)
	return true
}
