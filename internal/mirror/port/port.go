// Package port opens serial ports and UDP sockets so that no call on them can
// hang for good or outlive Close, and lists serial ports without opening any.
package port

import (
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// stallTime is how long a port may refuse bytes before it counts as lost.
	stallTime = time.Second
	// pollTime is the longest single wait, and so how soon Close is noticed.
	pollTime = 50 * time.Millisecond
)

// ErrStalled is Write's error for a port that has stopped taking bytes.
var ErrStalled = errors.New("the device stopped taking data; check its cable and power")

// line is one way of moving bytes. Its read and write wait a short while at
// most, and return 0, nil if nothing moved.
type line interface {
	read(p []byte, timeout time.Duration) (int, error)
	write(p []byte) (int, error)
	setBaud(baud int) error
	close() error
}

// Port is an open line. Its methods may be called from any goroutine.
type Port struct {
	line line
	sent atomic.Int64
	// inUse is read-locked around each use of the line. Close takes it first,
	// because a write to a closed descriptor would reach some other file.
	inUse  sync.RWMutex
	closed bool
}

// use runs a call on the line, unless it has been closed.
func (p *Port) use(call func() (int, error)) (int, error) {
	p.inUse.RLock()
	defer p.inUse.RUnlock()
	if p.closed {
		return 0, os.ErrClosed
	}
	return call()
}

// Write sends all of data, or fails with ErrStalled.
func (p *Port) Write(data []byte) (int, error) {
	sent, moved := 0, time.Now()
	for sent < len(data) {
		n, err := p.use(func() (int, error) { return p.line.write(data[sent:]) })
		sent += n
		p.sent.Add(int64(n))
		switch {
		case err != nil:
			return sent, err
		case n > 0:
			moved = time.Now()
		case time.Since(moved) >= stallTime:
			return sent, ErrStalled
		}
	}
	return sent, nil
}

// Receive waits up to timeout for some bytes, and returns 0, nil if none came.
func (p *Port) Receive(buffer []byte, timeout time.Duration) (int, error) {
	deadline := time.Now().Add(timeout)
	for {
		wait := min(max(time.Until(deadline), 0), pollTime)
		n, err := p.use(func() (int, error) { return p.line.read(buffer, wait) })
		if n > 0 || err != nil || wait == 0 {
			return n, err
		}
	}
}

// SetBaud changes the rate at once, even for bytes that are still queued.
func (p *Port) SetBaud(baud int) error {
	_, err := p.use(func() (int, error) { return 0, p.line.setBaud(baud) })
	return err
}

// Sent counts the bytes written so far.
func (p *Port) Sent() int64 { return p.sent.Load() }

// Close ends any Write or Receive in progress. Closing twice is harmless.
func (p *Port) Close() error {
	p.inUse.Lock()
	defer p.inUse.Unlock()
	if p.closed {
		return nil
	}
	p.closed = true
	return p.line.close()
}
