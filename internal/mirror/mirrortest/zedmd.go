package mirrortest

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"sync/atomic"
)

// ZeDMD is a panel with a second buffer, which shows zones only when told to.
type ZeDMD struct {
	W, H, Chunk int
	Version     [3]byte

	Screen
	Brightness, KeepAlives atomic.Int32

	line io.ReadWriter
	in   *bufio.Reader
	// unread is what is left of the chunk that is owed an answer.
	unread []byte
	rgb    []byte
}

// The firmware's buffers.
const (
	maxPayload  = 1152
	maxInflated = 2048
)

// Start receives until the line ends.
func (z *ZeDMD) Start(line io.ReadWriter) *Screen {
	z.line, z.in, z.rgb = line, bufio.NewReader(line), make([]byte, 3*z.W*z.H)
	go func() {
		for skipPast(z.in, "FRAME") == nil && z.fill(z.Chunk-len("FRAME")) == nil {
			z.say(z.message())
		}
	}()
	return &z.Screen
}

func (z *ZeDMD) say(text string) { _, _ = io.WriteString(z.line, text) }

func (z *ZeDMD) fill(length int) error {
	z.unread = make([]byte, length)
	_, err := io.ReadFull(z.in, z.unread)
	return err
}

// Read gives the bytes of a message, asking for each chunk as it is needed.
func (z *ZeDMD) Read(p []byte) (int, error) {
	if len(z.unread) == 0 {
		z.say("ZeDMDA")
		if err := z.fill(z.Chunk); err != nil {
			return 0, err
		}
	}
	n := copy(p, z.unread)
	z.unread = z.unread[n:]
	return n, nil
}

// message obeys blocks up to the first that is not zone data, and returns the last answer.
func (z *ZeDMD) message() string {
	for {
		var block struct {
			Start      [5]byte
			Command    byte
			Length     uint16
			Compressed bool
		}
		err := binary.Read(z, binary.BigEndian, &block)
		if err != nil || string(block.Start[:]) != "ZeDMD" || block.Length > maxPayload {
			return "ZeDMDF"
		}
		payload := make([]byte, block.Length)
		if _, err := io.ReadFull(z, payload); err != nil {
			return "ZeDMDF"
		}
		switch block.Command {
		case 0x05:
			z.drawZones(payload, block.Compressed)
			continue
		case 0x06:
			z.show(z.rgb)
		case 0x0A:
			clear(z.rgb)
			z.show(z.rgb)
		case 0x0B:
			z.KeepAlives.Add(1)
		case 0x0C:
			z.greet()
		case 0x16:
			z.Brightness.Store(int32(payload[0]))
		}
		return "ZeDMDA"
	}
}

func (z *ZeDMD) greet() {
	reply := make([]byte, 58)
	copy(reply, "ZeDM")
	binary.LittleEndian.PutUint16(reply[4:], uint16(z.W))
	binary.LittleEndian.PutUint16(reply[6:], uint16(z.H))
	copy(reply[8:], z.Version[:])
	binary.LittleEndian.PutUint16(reply[11:], uint16(z.Chunk))
	reply[57] = 'R'
	z.say(string(reply))
}

func (z *ZeDMD) drawZones(data []byte, compressed bool) {
	if compressed {
		inflater, err := zlib.NewReader(bytes.NewReader(data))
		if err != nil {
			return
		}
		if data, err = io.ReadAll(inflater); err != nil || len(data) > maxInflated {
			return
		}
	}
	w, h := z.W/16, z.H/8
	for len(data) > 0 {
		zone, pixels := int(data[0]), make([]byte, 2*w*h)
		if data = data[1:]; zone < 128 {
			data = data[copy(pixels, data):]
		}
		for i := range w * h {
			x, y := zone%16*w+i%w, zone%128/16*h+i/w
			c := binary.LittleEndian.Uint16(pixels[2*i:])
			copy(z.rgb[3*(y*z.W+x):], []byte{byte(c >> 11 << 3), byte(c >> 5 << 2), byte(c << 3)})
		}
	}
}

// RGB565 returns rgb as a ZeDMD would show it.
func RGB565(rgb []byte) []byte {
	kept := make([]byte, len(rgb))
	for i, value := range rgb {
		kept[i] = value & [3]byte{0xF8, 0xFC, 0xF8}[i%3]
	}
	return kept
}
