// Package mirrortest stands in for displays in tests: a serial cable that can
// be pulled out, and models of the receivers, which keep their firmware's quirks.
package mirrortest

import (
	"bytes"
	"slices"
	"sync"
	"testing"
	"time"
)

// patience is long, so that only a real hang fails a test on a busy machine.
const patience = time.Minute

// Eventually calls done every few milliseconds until it is true.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Screen records the pictures that a receiver has shown, as RGB bytes.
type Screen struct {
	mu       sync.Mutex
	pictures [][]byte
}

func (s *Screen) show(rgb []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pictures = append(s.pictures, bytes.Clone(rgb))
}

// Write records rgb as one picture.
func (s *Screen) Write(rgb []byte) (int, error) {
	s.show(rgb)
	return len(rgb), nil
}

// Pictures returns every picture so far, oldest first.
func (s *Screen) Pictures() [][]byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.pictures)
}

// Shows reports whether rgb is the latest picture.
func (s *Screen) Shows(rgb []byte) bool {
	pictures := s.Pictures()
	return len(pictures) > 0 && bytes.Equal(pictures[len(pictures)-1], rgb)
}

// Check fails the test if err is not nil.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
