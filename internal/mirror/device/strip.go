package device

// Strip is a Stream on a serial line, each frame between a header and a
// trailer. Adalight and TPM2 differ in little else.
type Strip struct {
	*Stream
	line            *Pacer
	header, trailer []byte
	packet          []byte
	inStep          bool
}

// NewStrip takes the size, baud rate and pace from spec.
func NewStrip(port Port, spec Spec, header, trailer []byte) *Strip {
	s := &Strip{
		line:    NewPacer(port, spec.Int(Baud), spec.Int(Pace)),
		header:  header,
		trailer: trailer,
		packet:  make([]byte, len(header)+3*spec.Size().Pixels()+len(trailer)),
	}
	s.Stream = NewStream(spec.Size(), s.send)
	return s
}

func (s *Strip) send(rgb []byte) error {
	if !s.inStep {
		// A receiver that was cut off inside a frame waits for the rest of it
		// for ever. Zeros finish that frame, and mean nothing between frames.
		clear(s.packet)
		if _, err := s.line.Write(s.packet); err != nil {
			return err
		}
		s.inStep = true
	}
	s.packet = append(s.packet[:0], s.header...)
	s.packet = append(s.packet, rgb...)
	s.packet = append(s.packet, s.trailer...)
	_, err := s.line.Write(s.packet)
	return err
}

// Restart waits for the line to empty, and then starts as on a new port.
func (s *Strip) Restart() {
	s.line.Drain()
	s.inStep = false
	s.Stream.Restart()
}
