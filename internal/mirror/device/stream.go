package device

import (
	"bytes"
	"time"
)

// refreshTime is how often a still picture is sent again. WLED goes back to its
// own effects after 2.5 s without a frame.
const refreshTime = 500 * time.Millisecond

// Stream drives a receiver that takes whole RGB frames and never answers. It
// skips frames that would change nothing, and repeats a still one often enough
// to keep it lit.
type Stream struct {
	send       func(rgb []byte) error
	next, sent []byte
	due        time.Time
}

// NewStream returns a stream that calls send with three bytes for each pixel.
func NewStream(size Size, send func(rgb []byte) error) *Stream {
	return &Stream{send: send, next: make([]byte, 3*size.Pixels()), sent: make([]byte, 3*size.Pixels())}
}

// Show sends the frame if it is new or due.
func (s *Stream) Show(frame *Frame) error {
	s.next = frame.AppendRGB(s.next[:0])
	if bytes.Equal(s.next, s.sent) && time.Now().Before(s.due) {
		return nil
	}
	// WLED clears its LEDs on taking its first frame, so the second is due at once.
	first := s.due.IsZero()
	if s.due = time.Now(); !first {
		s.due = s.due.Add(refreshTime)
	}
	s.next, s.sent = s.sent, s.next
	return s.send(s.sent)
}

// Dark sends a black frame.
func (s *Stream) Dark() error {
	clear(s.sent)
	return s.send(s.sent)
}

// Restart treats the next frame as the first, for a receiver that has rebooted.
func (s *Stream) Restart() { s.due = time.Time{} }
