//go:build unix

package adapter_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"scanline/engine/gfx"
	"scanline/internal/link"
	"scanline/internal/link/linktest"
	"scanline/internal/mirror"
	"scanline/internal/mirror/mirrortest"
)

// farEnd is the board's end of a pseudo-terminal.
type farEnd struct{ *os.File }

func (f farEnd) Receive(p []byte, timeout time.Duration) (int, error) {
	_ = f.SetReadDeadline(time.Now().Add(timeout)) // Read gives the same error.
	n, err := f.Read(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = nil
	}
	return n, err
}

// Close leaves the file to its Cable.
func (farEnd) Close() error { return nil }

// A bench is the whole mirror, sending pictures down a real port to a board.
type bench struct {
	*testing.T
	cable    *mirrortest.Cable
	board    *board
	hub      *mirror.Hub
	pictures [][]uint8
	ticks    int
}

func newBench(t *testing.T, faults faults) *bench {
	t.Parallel()
	b := &bench{T: t, cable: mirrortest.NewCable(t), board: &board{faults: faults}}
	b.pictures = linktest.Keep(linktest.Scribbles(linktest.Square, 1, 100))
	spec, err := mirror.Parse("adapter:" + b.cable.Path)
	mirrortest.Check(t, err)
	b.hub = mirror.New(mirror.Config{Warn: func(error) {}}, spec)
	t.Cleanup(func() {
		b.hub.Close()
		b.board.checkShowedOnly(t, b.pictures)
	})
	return b
}

func (b *bench) plug() { b.board.start(b, link.HUB75, farEnd{b.cable.Plug()}) }

func (b *bench) tick() []uint8 {
	pixels := b.pictures[b.ticks%len(b.pictures)]
	b.hub.Tick(func(c *gfx.Canvas) { copy(c.Pix, pixels) })
	return pixels
}

// playUntil changes the picture on every tick.
func (b *bench) playUntil(what string, done func() bool) {
	b.Helper()
	mirrortest.Eventually(b, what, func() bool {
		b.ticks++
		b.tick()
		return done()
	})
}

// play goes on until the board has shown more pictures, and has caught up.
func (b *bench) play(pictures int) {
	b.Helper()
	pictures += len(locked(b.board, &b.board.shown))
	b.playUntil("more pictures", func() bool { return len(locked(b.board, &b.board.shown)) >= pictures })
	mirrortest.Eventually(b, "the last picture", func() bool { return b.board.shows(b.tick()) })
}

func TestOverAThrottledPort(t *testing.T) {
	b := newBench(t, faults{bytesPerSecond: 11520})
	b.plug()
	b.play(20)
	b.hub.Close()
	mirrortest.Eventually(t, "darkness", func() bool { return !locked(b.board, &b.board.lit) })
}

func TestOverACorruptingPort(t *testing.T) {
	b := newBench(t, faults{damage: rand.New(rand.NewPCG(1, 2))})
	b.plug()
	b.play(60)
}

func TestOverAPortThatStalls(t *testing.T) {
	b := newBench(t, faults{})
	b.plug()
	b.play(5)
	set(b.board, &b.board.faults, faults{stalled: true})
	b.playUntil("the stall to be noticed", func() bool { return b.hub.Statuses()[0].Trouble != nil })
	set(b.board, &b.board.faults, faults{})
	b.play(20)
}

func TestOverAPortThatComesLateAndHangsUp(t *testing.T) {
	b := newBench(t, faults{})
	for range 3 {
		b.playUntil("the port to be missed", func() bool { return b.hub.Statuses()[0].Trouble != nil })
		b.plug()
		b.play(10)
		b.cable.Unplug()
	}
}
