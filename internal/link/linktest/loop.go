package linktest

import (
	"iter"

	"scanline/internal/link"
)

// PacketEnd closes each packet on the wire, and appears nowhere else.
const PacketEnd = 0xC0

// Plain returns the settings that leave colours as they are.
func Plain(size link.Size) link.Settings {
	return link.Settings{Size: size, Brightness: link.FullBrightness, Gamma: link.LinearGamma}
}

// A Loop is a Sender wired to a Receiver by a perfect line.
type Loop struct {
	Sender   *link.Sender
	Receiver *link.Receiver
	replies  link.ReplyReader
}

// NewLoop returns a Loop for pictures of one size.
func NewLoop(size link.Size) *Loop {
	return &Loop{Sender: link.NewSender(Plain(size)), Receiver: link.NewReceiver(link.VGA, "test", size)}
}

// Send returns all the bytes that it took to deliver a picture.
func (l *Loop) Send(pixels []uint8) []byte {
	l.Sender.Show(pixels, &Palette)
	return l.Settle()
}

// Settle passes packets both ways until none is due, and returns the host's.
func (l *Loop) Settle() (stream []byte) {
	for {
		l.Answer(l.Receiver.AppendReplies(nil))
		due := l.Sender.Flush()
		if len(due) == 0 {
			return stream
		}
		stream = append(stream, due...)
		l.Deliver(due, func(link.Event) {})
	}
}

// Deliver gives the Receiver bytes, and tells see of each event.
func (l *Loop) Deliver(data []byte, see func(link.Event)) {
	for event := range l.Receiver.Feed(data) {
		see(event)
	}
}

// Answer gives the Sender the acknowledgements in data.
func (l *Loop) Answer(data []byte) {
	for reply := range l.replies.Read(data) {
		if ack, ok := reply.(link.Ack); ok {
			l.Sender.Ack(ack)
		}
	}
}

// Record returns the bytes that a host sends for each picture, from the start
// packet on. An unchanged picture has none.
func Record(size link.Size, pictures iter.Seq[[]uint8]) [][]byte {
	loop := NewLoop(size)
	var streams [][]byte
	for pixels := range pictures {
		streams = append(streams, loop.Send(pixels))
	}
	return streams
}
