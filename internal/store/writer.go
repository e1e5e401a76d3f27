package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	// retryPeriod is how often a write that failed is tried again.
	retryPeriod = 10 * time.Second
	// patience bounds the wait for another copy's lock, and for the disk at exit.
	patience = 5 * time.Second
)

// job is a change to one file.
type job struct {
	file string
	// whole means that the job replaces the file, so that an earlier one of its kind can be dropped.
	whole bool
	run   func() error
}

// writer does jobs in order, off the game loop, and keeps those that fail.
type writer struct {
	folder Folder
	tell   func(format string, args ...any)

	mutex   sync.Mutex
	waiting []job
	wake    chan struct{}
	done    chan error
}

func startWriter(folder Folder, tell func(string, ...any)) *writer {
	w := &writer{folder: folder, tell: tell, wake: make(chan struct{}, 1), done: make(chan error, 1)}
	go w.work()
	return w
}

func (w *writer) add(j job) {
	w.mutex.Lock()
	w.waiting = append(w.waiting, j)
	w.mutex.Unlock()
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *writer) close() error {
	close(w.wake)
	select {
	case err := <-w.done:
		return err
	case <-time.After(patience):
		return errors.New("the disk did not answer, so the latest changes may not be stored")
	}
}

func (w *writer) work() {
	var failed []job
	var err error
	told := map[string]bool{}
	for open := true; open; {
		var retry <-chan time.Time
		if len(failed) > 0 {
			retry = time.After(retryPeriod)
		}
		select {
		case _, open = <-w.wake:
		case <-retry:
		}
		w.mutex.Lock()
		jobs := append(failed, w.waiting...)
		w.waiting = nil
		w.mutex.Unlock()
		if failed, err = runJobs(withoutOutdated(jobs)); err != nil && !told[failed[0].file] {
			told[failed[0].file] = true
			w.tell("%v", err)
		}
	}
	w.done <- err
}

func withoutOutdated(jobs []job) (kept []job) {
	replaced := map[string]bool{}
	for _, j := range slices.Backward(jobs) {
		// A job that is not whole may rely on the one before it.
		if !j.whole || !replaced[j.file] {
			kept = append(kept, j)
		}
		replaced[j.file] = j.whole
	}
	slices.Reverse(kept)
	return kept
}

// runJobs holds back the later jobs of a file once one fails, to keep their order.
func runJobs(jobs []job) (failed []job, first error) {
	stuck := map[string]bool{}
	for _, j := range jobs {
		if !stuck[j.file] {
			err := j.run()
			if stuck[j.file] = err != nil; err != nil && first == nil {
				first = fmt.Errorf("cannot save %s: %w", j.file, err)
			}
		}
		if stuck[j.file] {
			failed = append(failed, j)
		}
	}
	return failed, first
}

// change queues work on a file in the folder, during which no other copy of the program writes.
func (w *writer) change(file string, whole bool, work func(path string) error) {
	w.add(job{file: file, whole: whole, run: func() error {
		if w.folder == "" {
			return errors.New("there is no configuration directory; set HOME")
		}
		if err := os.MkdirAll(string(w.folder), 0o755); err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		lock := flock.New(w.folder.path("lock"))
		if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
			return err
		}
		defer lock.Close()
		return work(w.folder.path(file))
	}})
}
