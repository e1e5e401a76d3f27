package link

import "scanline/internal/link/delta"

// A Sender is the host's end of the link, once a device has said who it is.
// Give it a picture with Show whenever it is Ready, give it each Ack, and after
// either send what Flush returns. Sending pictures allocates nothing.
//
// The bytes that its methods return are valid until the next call.
type Sender struct {
	encoder  *delta.Encoder
	settings Settings
	palette  Palette
	window   window

	restart                bool // the next picture must start afresh
	owesStart, owesPalette bool
	started                int // the number of the latest start packet

	packet, wire []byte
}

// NewSender returns a Sender of pictures of a valid size.
func NewSender(settings Settings) *Sender {
	return &Sender{
		encoder:  delta.NewEncoder(int(settings.Size.W), int(settings.Size.H)),
		settings: settings,
		window:   newWindow(),
		restart:  true,
		packet:   make([]byte, 0, maxPacket),
		wire:     make([]byte, 0, maxPackets*maxWire),
	}
}

// SetLight changes the brightness and gamma from the next picture on.
func (s *Sender) SetLight(brightness, gamma uint8) {
	if brightness != s.settings.Brightness || gamma != s.settings.Gamma {
		s.settings.Brightness, s.settings.Gamma = brightness, gamma
		s.restart = true
	}
}

// Ready reports whether there is room for another picture.
func (s *Sender) Ready() bool { return !s.encoder.Pending() && s.window.hasRoomForPicture() }

// Settled reports whether the device has acknowledged all there is to send.
func (s *Sender) Settled() bool { return !s.encoder.Pending() && s.window.acked == s.window.added }

// Show encodes a picture whose pixels index the palette. One that is the same
// as the last costs nothing.
func (s *Sender) Show(pixels []uint8, palette *Palette) {
	if s.restart {
		s.encoder.Reset()
	}
	s.owesStart = s.restart
	s.owesPalette = s.restart || *palette != s.palette
	s.restart, s.palette = false, *palette
	if !s.encoder.Encode(pixels) && s.owesPalette {
		s.encoder.Repeat() // A palette takes effect with a picture.
	}
}

// Flush returns the packets that the device has missed, and as many new ones
// as there is room for.
func (s *Sender) Flush() []byte {
	for s.encoder.Pending() && s.window.hasRoom() {
		s.window.add(s.nextPacket())
		if !s.encoder.Pending() {
			s.window.endPicture()
		}
	}
	return s.window.flush(s.wire[:0])
}

func (s *Sender) nextPacket() []byte {
	number := s.window.added + 1
	switch {
	case s.owesStart:
		s.owesStart, s.started = false, number
		return appendFields(s.begin(startPacket, number), s.settings)
	case s.owesPalette:
		s.owesPalette = false
		packet := s.begin(palettePacket, number)
		for _, colour := range s.palette {
			packet = append(packet, colour[:]...)
		}
		return packet
	}
	if packet, ok := s.encoder.AppendCode(s.begin(codePacket, number)); ok {
		return packet
	}
	return s.encoder.AppendPart(s.begin(picturePacket, number))
}

func (s *Sender) begin(t packetType, number int) []byte {
	return append(s.packet[:0], header(t, number))
}

// Ping returns a packet that keeps the device awake and draws an Ack from it,
// which shows up a lost packet or a lost Ack. It needs no room.
func (s *Sender) Ping() []byte { return s.alone(pingPacket, s.window.flushed) }

// Goodbye returns a packet that turns the display dark. It can be sent again,
// and the Ack for it is out of step.
func (s *Sender) Goodbye() []byte { return s.alone(goodbyePacket, s.window.flushed) }

// alone leads with an end byte, to close a packet that has lost its own.
func (s *Sender) alone(t packetType, number int) []byte {
	return appendPacket(append(s.wire[:0], end), s.begin(t, number))
}

// Ack takes an acknowledgement. It reports false for one that shows no sign of
// life: one left over from an earlier host, or that says nothing new.
func (s *Sender) Ack(ack Ack) bool {
	taken, heard := s.window.number(ack.Taken), s.window.number(ack.Heard)
	if taken < s.window.acked {
		return false
	}
	progress := taken > s.window.acked || taken == s.window.added
	s.window.acknowledge(taken, heard)
	if !ack.InStep && taken >= s.started {
		s.restart = true
		s.encoder.Reset() // The rest of this picture would be wasted.
	}
	return progress
}
