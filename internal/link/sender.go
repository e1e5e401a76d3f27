package link

import (
	"scanline/internal/link/delta"
)

// How much may be sent and not yet acknowledged.
const (
	// maxPictures lets one be shown, one be decoded and one be on the wire.
	// More would only add lag.
	maxPictures = 3
	// maxPackets is under half the sequence numbers, so none is ambiguous.
	maxPackets = 15
)

// A Sender is the host's end of the link, once a device has said who it is.
// Give it a picture with Show whenever it is Ready, send what Flush returns,
// and give it each Ack. Sending pictures allocates nothing.
type Sender struct {
	encoder  *delta.Encoder
	settings Settings
	palette  Palette

	restart                bool // the next picture must start afresh
	owesStart, owesPalette bool

	// Packets are counted from 1; the wire carries the low bits.
	sent, acked int
	started     int              // the latest start packet
	pictureEnds [maxPictures]int // the last packet of each recent picture, oldest first

	packet, wire []byte
}

// NewSender returns a Sender of pictures of a valid size.
func NewSender(settings Settings) *Sender {
	return &Sender{
		encoder:  delta.NewEncoder(int(settings.Size.W), int(settings.Size.H)),
		settings: settings,
		restart:  true,
		packet:   make([]byte, 0, maxPacket),
		wire:     make([]byte, 0, maxPackets*(2*maxPacket+2)),
	}
}

// SetLight changes the brightness and gamma from the next picture on.
func (s *Sender) SetLight(brightness, gamma uint8) {
	if brightness != s.settings.Brightness || gamma != s.settings.Gamma {
		s.settings.Brightness, s.settings.Gamma = brightness, gamma
		s.restart = true
	}
}

// Ready reports whether the last picture is all flushed and there is room for
// another.
func (s *Sender) Ready() bool {
	return !s.encoder.Pending() && s.acked >= s.pictureEnds[0] && s.hasRoom()
}

// Settled reports whether the device has acknowledged all there is to send.
func (s *Sender) Settled() bool { return !s.encoder.Pending() && s.acked == s.sent }

func (s *Sender) hasRoom() bool { return s.sent-s.acked < maxPackets }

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

// Flush returns as many of the picture's packets as there is room for. The
// bytes are valid until the next call of any method.
func (s *Sender) Flush() []byte {
	s.wire = s.wire[:0]
	for s.encoder.Pending() && s.hasRoom() {
		s.sent++
		packet := s.nextPacket()
		s.wire = appendPacket(s.wire, packet)
		if !s.encoder.Pending() {
			copy(s.pictureEnds[:], s.pictureEnds[1:])
			s.pictureEnds[maxPictures-1] = s.sent
		}
	}
	return s.wire
}

func (s *Sender) nextPacket() []byte {
	switch {
	case s.owesStart:
		s.owesStart, s.started = false, s.sent
		s.wire = append(s.wire, end)
		return appendFields(s.begin(startPacket), s.settings)
	case s.owesPalette:
		s.owesPalette = false
		packet := s.begin(palettePacket)
		for _, colour := range s.palette {
			packet = append(packet, colour[:]...)
		}
		return packet
	}
	if packet, ok := s.encoder.AppendCode(s.begin(codePacket)); ok {
		return packet
	}
	return s.encoder.AppendPart(s.begin(picturePacket))
}

func (s *Sender) begin(t packetType) []byte { return append(s.packet[:0], header(t, s.sent)) }

// Ping returns a packet that keeps the device awake and draws an Ack from it,
// which shows up a lost packet or a lost Ack. It needs no room.
func (s *Sender) Ping() []byte { return s.alone(pingPacket) }

// Goodbye returns a packet that turns the display dark, and draws an Ack.
func (s *Sender) Goodbye() []byte {
	s.restart = true
	return s.alone(goodbyePacket)
}

func (s *Sender) alone(t packetType) []byte {
	s.wire = appendPacket(append(s.wire[:0], end), s.begin(t))
	return s.wire
}

// Ack takes an acknowledgement. If the device has missed a packet, the next
// picture is sent whole.
func (s *Sender) Ack(ack Ack) {
	packet := s.sent - (s.sent-int(ack.Sequence))&sequenceMask
	if packet < s.acked {
		return // It is left over from an earlier host.
	}
	s.acked = packet
	if !ack.InStep && packet >= s.started {
		s.restart = true
		s.encoder.Reset() // The rest of this picture would be wasted.
	}
}
