package monitor

import (
	"context"
	"time"

	"scanline/internal/link"
)

// A session is the state of a running Monitor.
type session struct {
	*Monitor
	receiver *link.Receiver
	lit      bool
	heard    time.Time // zero while there is no host

	controls                   link.Controls
	controlsSent, countersSent time.Time
}

// serve lasts until ctx ends or the line fails. Only the Display's errors are returned.
func (s *session) serve(ctx context.Context, line Line) error {
	buffer := make([]byte, 4096)
	var replies []byte
	for ctx.Err() == nil {
		n, lineErr := line.Receive(buffer, pollTime)
		if err := s.take(buffer[:n]); err != nil {
			return err
		}
		replies = s.appendReports(s.receiver.AppendReplies(replies[:0]))
		if lineErr == nil && len(replies) > 0 {
			_, lineErr = line.Write(replies)
		}
		if lineErr != nil {
			s.Warn(lineErr)
			return s.loseHost()
		}
	}
	return nil
}

func (s *session) take(data []byte) error {
	for event := range s.receiver.Feed(data) {
		s.heard = time.Now()
		if err := s.obey(event); err != nil {
			return err
		}
	}
	if !s.heard.IsZero() && time.Since(s.heard) > idleTime {
		return s.loseHost()
	}
	return nil
}

func (s *session) obey(event link.Event) error {
	switch event {
	case link.NewPicture:
		s.lit = true
		return s.Display.Show(Picture{s.receiver.Settings, &s.receiver.Palette, s.receiver.Picture()})
	case link.Goodbye:
		return s.loseHost()
	}
	return nil
}

func (s *session) loseHost() error {
	s.heard = time.Time{}
	s.receiver.Forget()
	if !s.lit {
		return nil
	}
	s.lit = false
	return s.Display.Dark()
}

// appendReports says nothing without a host, as nobody would empty the port.
func (s *session) appendReports(dst []byte) []byte {
	if s.heard.IsZero() {
		return dst
	}
	if s.Controls != nil {
		if controls := s.Controls(); controls != s.controls || time.Since(s.controlsSent) >= controlsGap {
			s.controls, s.controlsSent = controls, time.Now()
			dst = controls.AppendPacket(dst)
		}
	}
	if time.Since(s.countersSent) >= countersGap {
		s.countersSent = time.Now()
		dst = s.receiver.Counters().AppendPacket(dst)
	}
	return dst
}
