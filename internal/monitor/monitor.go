// Package monitor is an adapter in software. It answers a host as a board
// would, and shows the pictures in a window or writes them to a file.
package monitor

import (
	"context"
	"io"
	"time"

	"scanline/internal/link"
)

const (
	// pollTime is how soon a change of buttons is sent: half a tick.
	pollTime = 8 * time.Millisecond
	// These are set by the link's specification.
	controlsGap = 100 * time.Millisecond
	countersGap = time.Second
	idleTime    = 2 * time.Second
	// reopenGap is the wait between tries of a port that has gone.
	reopenGap = 100 * time.Millisecond
)

// A Line is an open port.
type Line interface {
	io.WriteCloser
	// Receive waits up to timeout for some bytes. It returns 0, nil if none came.
	Receive(p []byte, timeout time.Duration) (int, error)
}

// A Picture is valid only during the call that it is given to.
type Picture struct {
	link.Settings
	Palette *link.Palette
	Pixels  []uint8
}

// A Display is where pictures go. An error from it stops the monitor.
type Display interface {
	Show(Picture) error
	// Dark follows a Show once the host has left or gone quiet.
	Dark() error
}

// A Monitor is one adapter.
type Monitor struct {
	Kind link.Kind
	// Sizes are offered to the host. The first is the default.
	Sizes   []link.Size
	Display Display
	// Controls, if set, gives the buttons to report.
	Controls func() link.Controls
	// Reopen is tried after the line has failed, and Warn is told why it did.
	Reopen func() (Line, error)
	Warn   func(error)
}

// Sizes returns what a board of that kind offers.
func Sizes(kind link.Kind) []link.Size {
	if kind == link.HUB75 {
		return []link.Size{{W: 64, H: 64}, {W: 64, H: 32}, {W: 128, H: 64}, {W: 128, H: 32}}
	}
	return []link.Size{{W: 320, H: 240}}
}

// Run serves hosts until ctx ends or the Display fails. It closes the line.
func (m *Monitor) Run(ctx context.Context, line Line) error {
	s := session{Monitor: m, receiver: link.NewReceiver(m.Kind, "Monitor "+m.Kind.String(), m.Sizes...)}
	for ; line != nil; line = m.awaitLine(ctx) {
		err := s.serve(ctx, line)
		_ = line.Close() // Nothing of ours is lost with it.
		if err != nil {
			return err
		}
	}
	return nil
}

// awaitLine returns nil once ctx has ended.
func (m *Monitor) awaitLine(ctx context.Context) Line {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(reopenGap):
		}
		if line, err := m.Reopen(); err == nil {
			return line
		}
	}
}
