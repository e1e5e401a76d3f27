package adapter_test

import (
	"bytes"
	"os"
	"testing"
	"time"
)

// A wire is one end of a line in memory. Inside testing/synctest its times are exact.
type wire struct {
	in, out chan []byte
	closed  <-chan struct{}
	unread  []byte
}

// newWire returns two ends that work until the test is over.
func newWire(t *testing.T) (host, device *wire) {
	const writes = 1000
	down, up := make(chan []byte, writes), make(chan []byte, writes)
	return &wire{in: up, out: down, closed: t.Context().Done()}, &wire{in: down, out: up, closed: t.Context().Done()}
}

func (w *wire) Write(p []byte) (int, error) {
	w.out <- bytes.Clone(p)
	return len(p), nil
}

func (w *wire) Receive(p []byte, timeout time.Duration) (int, error) {
	if len(w.unread) == 0 {
		select {
		case w.unread = <-w.in:
		case <-time.After(timeout):
		case <-w.closed:
			return 0, os.ErrClosed
		}
	}
	n := copy(p, w.unread)
	w.unread = w.unread[n:]
	return n, nil
}

func (*wire) SetBaud(int) error { return nil }
func (*wire) Close() error      { return nil }
