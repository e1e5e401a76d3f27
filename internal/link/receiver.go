package link

import (
	"bytes"
	"iter"
	"slices"

	"scanline/internal/link/delta"
)

// An Event is what an intact packet did to a Receiver.
type Event int

// The events.
const (
	Heard       Event = 1 + iota // nothing that shows
	NewSettings                  // a palette and a whole picture follow
	NewPalette                   // to be used from the next picture on
	NewPicture
	Goodbye // the display should go dark
)

// A Receiver is a device's end of the link. firmware/link is the same in C.
type Receiver struct {
	Settings Settings
	Palette  Palette

	identity     Identity
	packets      packetReader
	decoder      *delta.Decoder
	ack          Ack
	owesIdentity bool
	owesAck      bool
	pictures     uint32
}

// NewReceiver returns a Receiver that offers hosts these valid sizes.
func NewReceiver(kind Kind, name string, sizes ...Size) *Receiver {
	return &Receiver{identity: Identity{Version, kind, sizes, name}}
}

// Feed takes bytes from the host, and yields an event for each intact packet.
func (r *Receiver) Feed(data []byte) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for {
			p, rest, found := r.packets.next(data)
			if !found || !yield(r.take(p)) {
				return
			}
			data = rest
		}
	}
}

// Picture returns the pixels of a NewPicture event.
func (r *Receiver) Picture() []uint8 { return r.decoder.Picture() }

// Counters returns the totals that a Receiver keeps.
func (r *Receiver) Counters() Counters {
	return Counters{Pictures: r.pictures, Damaged: r.packets.damaged}
}

// Forget makes the host start again with a whole picture.
func (r *Receiver) Forget() { r.ack.InStep = false }

// AppendReplies appends the packets that are owed to the host.
func (r *Receiver) AppendReplies(dst []byte) []byte {
	if r.owesIdentity {
		dst = r.identity.appendPacket(dst)
	}
	if r.owesAck {
		dst = appendReply(dst, ackPacket, r.ack)
	}
	r.owesIdentity, r.owesAck = false, false
	return dst
}

func (r *Receiver) take(p packet) Event {
	if p.kind == helloPacket {
		if bytes.HasPrefix(p.body, []byte(magic)) {
			r.owesIdentity, r.ack.InStep = true, false
		}
		return Heard
	}
	event, inTurn := Heard, p.kind == startPacket
	if r.ack.InStep {
		inTurn = p.kind != pingPacket && p.sequence == int(r.ack.Taken+1)&sequenceMask
	}
	if p.kind == goodbyePacket {
		event, r.ack.InStep = Goodbye, false
	} else if inTurn {
		if event, r.ack.InStep = r.apply(p); !r.ack.InStep {
			event = Heard
			r.packets.damaged++
		}
	}
	r.ack.Heard, r.owesAck = uint8(p.sequence), true
	if inTurn || !r.ack.InStep {
		r.ack.Taken = r.ack.Heard
	}
	return event
}

// apply takes a packet that has come in its turn, and fails if it is malformed.
func (r *Receiver) apply(p packet) (Event, bool) {
	switch p.kind {
	case startPacket:
		return NewSettings, r.start(p.body)
	case palettePacket:
		palette, ok := readFields[Palette](p.body)
		if ok {
			r.Palette = palette
		}
		return NewPalette, ok
	case codePacket:
		return Heard, r.decoder.Code(p.body) == nil
	case picturePacket:
		whole, err := r.decoder.Part(p.body)
		if !whole {
			return Heard, err == nil
		}
		r.pictures++
		return NewPicture, true
	}
	return Heard, true
}

func (r *Receiver) start(body []byte) bool {
	settings, ok := readFields[Settings](body)
	if !ok || !slices.Contains(r.identity.Sizes, settings.Size) ||
		settings.Brightness > FullBrightness || settings.Gamma == 0 {
		return false
	}
	r.Settings = settings
	r.decoder = delta.NewDecoder(int(settings.Size.W), int(settings.Size.H))
	return true
}
