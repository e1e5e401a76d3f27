package mp3

import (
	"bytes"
	"encoding/binary"
)

// Every message, either way, is the prefix, a code, a flag that asks for an
// acknowledgement, two bytes of parameter, perhaps a checksum, and the end byte.
const (
	prefix      = "\x7E\xFF\x06"
	endByte     = 0xEF
	replyLength = 10
)

type code byte

// Commands.
const (
	setVolume    code = 0x06
	selectSource code = 0x09
	// playFile goes by the names on the card. The plainer "play track" goes by
	// the order in which the files happened to be copied.
	playFile code = 0x0F
	stop     code = 0x16
)

// Replies.
const (
	cardInserted code = 0x3A
	cardRemoved  code = 0x3B
	trackEnded   code = 0x3D
	poweredUp    code = 0x3F
	failed       code = 0x40
)

const sourceCard = 2

func appendCommand(dst []byte, command code, high, low byte, summed bool) []byte {
	start := len(dst)
	dst = append(append(dst, prefix...), byte(command), 0, high, low)
	if summed {
		dst = binary.BigEndian.AppendUint16(dst, checksum(dst[start:]))
	}
	return append(dst, endByte)
}

// checksum is minus the sum of the six bytes after the first.
func checksum(message []byte) (sum uint16) {
	for _, b := range message[1:7] {
		sum -= uint16(b)
	}
	return sum
}

// nextReply finds the first sound reply in heard. The rest is what follows it,
// or, if there is none, the tail that could yet become one.
func nextReply(heard []byte) (reply code, rest []byte, found bool) {
	for ; len(heard) >= replyLength; heard = heard[1:] {
		framed := bytes.HasPrefix(heard, []byte(prefix)) && heard[replyLength-1] == endByte
		if framed && binary.BigEndian.Uint16(heard[7:]) == checksum(heard) {
			return code(heard[3]), heard[replyLength:], true
		}
	}
	return 0, heard, false
}
