package mirrortest

import (
	"bufio"
	"encoding/binary"
	"io"
	"net"
	"testing"
)

// expect consumes bytes up to and including the first that differs from text.
func expect(in *bufio.Reader, text string) (bool, error) {
	for i := range len(text) {
		if b, err := in.ReadByte(); err != nil || b != text[i] {
			return false, err
		}
	}
	return true, nil
}

// skipPast consumes bytes up to and including the next whole text.
func skipPast(in *bufio.Reader, text string) error {
	for {
		if found, err := expect(in, text); found || err != nil {
			return err
		}
	}
}

// Adalight receives until the line ends. Like WLED it has no timeout, so the
// bytes that follow a cut frame are taken for the rest of it.
func Adalight(line io.ReadWriter) *Screen {
	screen, in := new(Screen), bufio.NewReader(line)
	go func() {
		var count [3]byte
		for skipPast(in, "Ada") == nil {
			if _, err := io.ReadFull(in, count[:]); err != nil || count[0]^count[1]^0x55 != count[2] {
				continue
			}
			rgb := make([]byte, 3*(1+int(binary.BigEndian.Uint16(count[:]))))
			if _, err := io.ReadFull(in, rgb); err == nil {
				screen.show(rgb)
			}
		}
	}()
	return screen
}

// TPM2 receives until the line ends. Like SmartMatrix it checks each frame's
// end byte, and answers it.
func TPM2(line io.ReadWriter) *Screen {
	screen, in := new(Screen), bufio.NewReader(line)
	go func() {
		var length uint16
		for skipPast(in, "\xC9\xDA") == nil && binary.Read(in, binary.BigEndian, &length) == nil {
			rgb := make([]byte, length)
			_, _ = io.ReadFull(in, rgb) // An error here fails the end byte too.
			if ended, _ := expect(in, "\x36"); ended {
				screen.show(rgb)
				_, _ = line.Write([]byte{0xAC})
			}
		}
	}()
	return screen
}

// DDP listens on the loopback interface for a display of some pixels, until the test ends.
func DDP(t testing.TB, pixels int) (address string, _ *Screen) {
	socket, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.Close() })
	screen := new(Screen)
	go func() {
		const headerLength, push = 10, 1
		rgb, packet := make([]byte, 3*pixels), make([]byte, 1500)
		for {
			n, _, err := socket.ReadFrom(packet)
			if err != nil {
				return
			}
			offset, length := binary.BigEndian.Uint32(packet[4:]), binary.BigEndian.Uint16(packet[8:])
			copy(rgb[offset:], packet[headerLength:n][:length])
			if packet[0]&push != 0 {
				screen.show(rgb)
			}
		}
	}()
	return socket.LocalAddr().String(), screen
}
