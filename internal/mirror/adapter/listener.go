package adapter

import (
	"sync"
	"time"

	"scanline/engine/input"
	"scanline/internal/link"
	"scanline/internal/mirror/device"
)

// A listener reads a device's replies until its port fails or is closed. It
// keeps the latest of each kind, so it never waits for anyone to take them.
type listener struct {
	identified chan link.Identity
	acked      chan struct{}
	failed     chan error

	mu       sync.Mutex
	ack      link.Ack
	hasAck   bool
	counters *link.Counters
	controls controls
}

func listen(port device.Port) *listener {
	l := &listener{
		identified: make(chan link.Identity, 1),
		acked:      make(chan struct{}, 1),
		failed:     make(chan error, 1),
	}
	go func() { l.failed <- l.read(port) }()
	return l
}

func (l *listener) read(port device.Port) error {
	var replies link.ReplyReader
	buffer := make([]byte, 512)
	for {
		n, err := port.Receive(buffer, time.Second)
		if err != nil {
			return err
		}
		for reply := range replies.Read(buffer[:n]) {
			l.take(reply)
		}
	}
}

func (l *listener) take(reply link.Reply) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch reply := reply.(type) {
	case link.Identity:
		l.hasAck = false // Any so far was for an earlier host.
		offer(l.identified, reply)
	case link.Ack:
		l.ack, l.hasAck = reply, true
		offer(l.acked, struct{}{})
	case link.Controls:
		l.controls.report(reply, time.Now())
	case link.Counters:
		l.counters = &reply
	}
}

// offer sends unless the channel is full.
func offer[T any](channel chan<- T, value T) {
	select {
	case channel <- value:
	default:
	}
}

// nextAck returns the latest acknowledgement, once. It covers all before it.
func (l *listener) nextAck() (ack link.Ack, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	ok, l.hasAck = l.hasAck, false
	return l.ack, ok
}

func (l *listener) latestCounters() (link.Counters, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.counters == nil {
		return link.Counters{}, false
	}
	return *l.counters, true
}

// Pad returns the device's buttons and sensors for one tick.
func (l *listener) Pad() input.Pad {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.controls.pad(time.Now())
}
