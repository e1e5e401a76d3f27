package link

import (
	"encoding/binary"
	"hash/crc32"

	"scanline/internal/link/delta"
)

// A packet's type is the top three bits of its first byte.
type packetType uint8

// From the host.
const (
	helloPacket packetType = iota
	pingPacket
	startPacket
	palettePacket
	codePacket
	picturePacket
	goodbyePacket
)

// From the device.
const (
	identityPacket packetType = iota
	ackPacket
	controlsPacket
	countersPacket
)

// The other five bits number the host's packets.
const (
	sequenceBits = 5
	sequenceMask = 1<<sequenceBits - 1
)

// Packets are framed as in SLIP (RFC 1055), which costs one byte.
const (
	end           = 0xC0
	escape        = 0xDB
	escapedEnd    = 0xDC
	escapedEscape = 0xDD
)

const (
	crcSize   = 4
	maxPacket = 1 + delta.MaxPart + crcSize // before escaping
)

func header(t packetType, sequence int) byte {
	return byte(t)<<sequenceBits | byte(sequence&sequenceMask)
}

// appendPacket appends the wire form of a header and body.
func appendPacket(dst, packet []byte) []byte {
	var crc [crcSize]byte
	binary.LittleEndian.PutUint32(crc[:], crc32.ChecksumIEEE(packet))
	return append(appendEscaped(appendEscaped(dst, packet), crc[:]), end)
}

func appendEscaped(dst, data []byte) []byte {
	for _, b := range data {
		switch b {
		case end:
			dst = append(dst, escape, escapedEnd)
		case escape:
			dst = append(dst, escape, escapedEscape)
		default:
			dst = append(dst, b)
		}
	}
	return dst
}

// A packet is valid until its reader's next call.
type packet struct {
	kind     packetType
	sequence int
	body     []byte
}

// A packetReader finds the intact packets in a stream of bytes.
type packetReader struct {
	buffer  [maxPacket]byte
	length  int // may pass the buffer's, by one
	escaped bool
	damaged uint32
}

// next takes bytes up to the end of the first intact packet.
func (r *packetReader) next(data []byte) (p packet, rest []byte, ok bool) {
	for i, b := range data {
		if b != end {
			r.store(b)
			continue
		}
		length := r.length
		r.length, r.escaped = 0, false
		if length > crcSize && length <= maxPacket && checksumHolds(r.buffer[:length]) {
			first := r.buffer[0]
			body := r.buffer[1 : length-crcSize]
			return packet{packetType(first >> sequenceBits), int(first & sequenceMask), body}, data[i+1:], true
		}
		if length > 0 {
			r.damaged++
		}
	}
	return packet{}, nil, false
}

func (r *packetReader) store(b byte) {
	if b == escape {
		r.escaped = true
		return
	}
	if r.escaped && b == escapedEnd {
		b = end
	} else if r.escaped && b == escapedEscape {
		b = escape
	}
	r.escaped = false
	if r.length < maxPacket {
		r.buffer[r.length] = b
	}
	r.length = min(r.length+1, maxPacket+1)
}

func checksumHolds(data []byte) bool {
	covered := len(data) - crcSize
	return crc32.ChecksumIEEE(data[:covered]) == binary.LittleEndian.Uint32(data[covered:])
}
