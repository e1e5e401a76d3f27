package adapter_test

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"scanline/internal/link"
	"scanline/internal/link/linktest"
	"scanline/internal/monitor"
)

// A board is the monitor behind a cable that a test can spoil.
type board struct {
	mu       sync.Mutex
	shown    [][]uint8
	lit      bool
	settings link.Settings
	controls link.Controls
	faults   faults
}

type faults struct {
	bytesPerSecond int
	damage         *rand.Rand // spoils some reads and writes
	stalled, deaf  bool       // leaves the bytes unread, or throws them away
}

// start serves the line until the test ends.
func (b *board) start(t testing.TB, kind link.Kind, line monitor.Line) {
	m := monitor.Monitor{
		Kind: kind, Sizes: monitor.Sizes(kind), Display: b,
		Controls: func() link.Controls { return locked(b, &b.controls) },
		Reopen:   func() (monitor.Line, error) { return nil, context.Canceled },
		Warn:     func(error) {},
	}
	var running sync.WaitGroup
	running.Go(func() { _ = m.Run(t.Context(), cable{line, b}) })
	t.Cleanup(running.Wait)
}

func locked[T any](b *board, field *T) T {
	b.mu.Lock()
	defer b.mu.Unlock()
	return *field
}

func set[T any](b *board, field *T, value T) {
	b.mu.Lock()
	defer b.mu.Unlock()
	*field = value
}

func (b *board) Show(picture monitor.Picture) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.shown, b.lit, b.settings = append(b.shown, bytes.Clone(picture.Pixels)), true, picture.Settings
	return nil
}

func (b *board) Dark() error {
	set(b, &b.lit, false)
	return nil
}

func (b *board) shows(pixels []uint8) bool {
	shown := locked(b, &b.shown)
	return locked(b, &b.lit) && bytes.Equal(shown[len(shown)-1], pixels)
}

func (b *board) checkShowedOnly(t *testing.T, sent [][]uint8) {
	t.Helper()
	for i, shown := range locked(b, &b.shown) {
		if !slices.ContainsFunc(sent, func(pixels []uint8) bool { return bytes.Equal(pixels, shown) }) {
			t.Fatalf("picture %d was never sent", i)
		}
	}
}

// A cable applies its board's faults to a line.
type cable struct {
	monitor.Line
	board *board
}

func (c cable) Receive(p []byte, timeout time.Duration) (int, error) {
	if locked(c.board, &c.board.faults).stalled {
		time.Sleep(timeout)
		return 0, nil
	}
	n, err := c.Line.Receive(p[:256], timeout)
	faults := locked(c.board, &c.board.faults)
	if faults.bytesPerSecond > 0 {
		time.Sleep(time.Duration(n) * time.Second / time.Duration(faults.bytesPerSecond))
	}
	if faults.deaf {
		return 0, err
	}
	return copy(p, faults.spoil(p[:n])), err
}

func (c cable) Write(p []byte) (int, error) {
	_, err := c.Line.Write(locked(c.board, &c.board.faults).spoil(p))
	return len(p), err
}

func (f faults) spoil(data []byte) []byte {
	if f.damage == nil || f.damage.IntN(5) > 0 {
		return data
	}
	return linktest.Damage(data, f.damage)
}
