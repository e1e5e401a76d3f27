package zedmd

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"scanline/internal/mirror/device"
)

const (
	messageStart = "FRAME"
	blockStart   = "ZeDMD"
	chunkTaken   = "ZeDMDA"
	chunkRefused = "ZeDMDF"
)

type command byte

const (
	drawZones     command = 0x05
	showZones     command = 0x06
	clearScreen   command = 0x0A
	keepAlive     command = 0x0B
	handshake     command = 0x0C
	setBrightness command = 0x16
)

func appendBlock(message []byte, c command, payload []byte, compressed bool) []byte {
	message = append(append(message, blockStart...), byte(c))
	message = binary.BigEndian.AppendUint16(message, uint16(len(payload)))
	flag := byte(0)
	if compressed {
		flag = 1
	}
	return append(append(message, flag), payload...)
}

// alone returns a message of one command.
func alone(c command, payload ...byte) []byte {
	return appendBlock([]byte(messageStart), c, payload, false)
}

// The reply to a handshake.
const (
	greetingLength = 64
	greetingStart  = "ZeDM"
	greetingEnd    = "R" + chunkTaken
	minChunk       = 32
	maxChunk       = 1920
)

type greeting struct {
	size    device.Size
	version [3]byte
	chunk   int // bytes that the panel takes before it answers
}

// findGreeting looks for a handshake reply among whatever else was heard.
func findGreeting(heard []byte) (greeting, bool) {
	for ; len(heard) >= greetingLength; heard = heard[1:] {
		reply := heard[:greetingLength]
		if bytes.HasPrefix(reply, []byte(greetingStart)) && bytes.HasSuffix(reply, []byte(greetingEnd)) {
			word := func(offset int) int { return int(binary.LittleEndian.Uint16(reply[offset:])) }
			return greeting{device.Size{W: word(4), H: word(6)}, [3]byte(reply[8:11]), word(11)}, true
		}
	}
	return greeting{}, false
}

func (g greeting) name() string {
	return fmt.Sprintf("ZeDMD %d.%d.%d", g.version[0], g.version[1], g.version[2])
}

// check refuses a panel that the encoder cannot serve.
func (g greeting) check() error {
	major, minor := g.version[0], g.version[1]
	w, h := g.size.W, g.size.H
	switch {
	case major < 5 || major == 5 && minor < 1 || major > 6:
		return fmt.Errorf("%s is not supported; install firmware 5.1 to 6.x", g.name())
	case w == 0 || h == 0 || w%zoneColumns != 0 || h%zoneRows != 0 || w > 256 || h > 64:
		return fmt.Errorf("a %s ZeDMD is not supported; use a panel of up to 256x64", g.size)
	case g.chunk < minChunk || g.chunk > maxChunk:
		return errors.New("the panel's USB package size is out of range; set it to 512 in the panel's menu")
	}
	return nil
}
