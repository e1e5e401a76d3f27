package link

import (
	"bytes"
	"encoding/binary"
	"strings"
)

// The messages below have their fields in wire order. A longer body is
// accepted, so that a later version can add fields at the end.

// Settings tell a device how to show the pictures that follow.
type Settings struct {
	Size       Size
	Brightness uint8 // percent
	Gamma      uint8 // tenths
	Flags      Flags
}

// Flags are the switches among the Settings.
type Flags uint8

// The flags. A device ignores those that mean nothing to it.
const (
	Monochrome Flags = 1 << iota
	FM6126A
	InvertedLatch
)

// Settings that leave a palette's colours as they are.
const (
	FullBrightness = 100
	LinearGamma    = 10
)

// Ack says how far a device has got, in sequence numbers.
type Ack struct {
	Taken  uint8 // the last packet that it acted on
	Heard  uint8 // the last intact packet; beyond Taken if one has gone missing
	InStep bool  // false while it needs a start packet
}

// Controls are a device's buttons and sensors. What is not wired reads zero.
type Controls struct {
	Buttons      uint8 // up, down, left, right, A, B, start, select, from bit 0
	Swing        uint8 // the hardest since the last report
	TiltX, TiltY int8  // -127 to 127, right and down positive
}

// Counters are a device's totals since it started.
type Counters struct {
	Pictures      uint32
	Damaged       uint32 // packets that failed a check
	Stalls        uint32 // times that the video signal ran short of data
	Restarts      uint32 // by the watchdog
	SlowestDecode uint32 // microseconds for one picture
}

// Identity is a device's answer to a hello.
type Identity struct {
	Version uint8
	Kind    Kind
	Sizes   []Size // what the host may choose from; the first is the default
	Name    string
}

// magic opens a hello and an identity.
const magic = "SCNL"

const maxName = 32

func appendFields(dst []byte, fields any) []byte {
	dst, _ = binary.Append(dst, binary.LittleEndian, fields) // Every message has a fixed size.
	return dst
}

func readFields[T any](body []byte) (fields T, ok bool) {
	_, err := binary.Decode(body, binary.LittleEndian, &fields)
	return fields, err == nil
}

// AppendHello appends the packet that asks a device for its Identity. The
// leading end byte cuts off any junk that the device has heard before it.
func AppendHello(dst []byte) []byte {
	hello := append([]byte{header(helloPacket, 0)}, magic...)
	return appendPacket(append(dst, end), append(hello, Version))
}

func (id Identity) appendPacket(dst []byte) []byte {
	packet := append([]byte{header(identityPacket, 0)}, magic...)
	packet = append(packet, id.Version, byte(id.Kind), byte(len(id.Sizes)))
	packet = append(appendFields(packet, id.Sizes), id.Name[:min(len(id.Name), maxName)]...)
	return appendPacket(append(dst, end), packet)
}

// parseIdentity reads only the version of a version that it does not know.
func parseIdentity(body []byte) (id Identity, ok bool) {
	body, ok = bytes.CutPrefix(body, []byte(magic))
	if !ok || len(body) == 0 {
		return id, false
	}
	if id.Version = body[0]; id.Version != Version {
		return id, true
	}
	const sizesAt = 3
	if len(body) < sizesAt || body[2] == 0 {
		return id, false
	}
	id.Kind, id.Sizes = Kind(body[1]), make([]Size, body[2])
	n, err := binary.Decode(body[sizesAt:], binary.LittleEndian, id.Sizes)
	if err != nil {
		return id, false
	}
	for _, size := range id.Sizes {
		ok = ok && size.Valid()
	}
	name := body[sizesAt+n:]
	id.Name = strings.Map(printable, string(name[:min(len(name), maxName)]))
	return id, ok
}

// printable keeps a device's name from steering a terminal.
func printable(r rune) rune {
	if r < ' ' || r > '~' {
		return '?'
	}
	return r
}

// AppendPacket appends the report as a device sends it.
func (c Controls) AppendPacket(dst []byte) []byte { return appendReply(dst, controlsPacket, c) }

// AppendPacket appends the report as a device sends it.
func (c Counters) AppendPacket(dst []byte) []byte { return appendReply(dst, countersPacket, c) }

func appendReply(dst []byte, t packetType, fields any) []byte {
	return appendPacket(dst, appendFields([]byte{header(t, 0)}, fields))
}
