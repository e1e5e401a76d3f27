package mirrortest

import (
	"bytes"
	"testing"
	"time"

	"scanline/internal/mirror/device"
)

// Port is a device.Port in memory, for one goroutine. Inside testing/synctest
// its times are exact.
type Port struct {
	Baud   int
	Writes []Write
	// Incoming is what Receive will return.
	Incoming bytes.Buffer
	// Answer, if set, returns the device's reply to each write.
	Answer func(written []byte) []byte
}

// Write is one call of Port.Write.
type Write struct {
	At   time.Time
	Baud int
	Data []byte
}

// Connect connects a kind to the port, with settings such as "size=8x8".
func (p *Port) Connect(t testing.TB, kind *device.Kind, settings string) (device.Device, error) {
	t.Helper()
	spec, err := kind.Spec("test," + settings)
	if err != nil {
		t.Fatal(err)
	}
	p.Baud = spec.Int(device.Baud)
	return kind.Connect(p, spec)
}

func (p *Port) Write(data []byte) (int, error) {
	p.Writes = append(p.Writes, Write{time.Now(), p.Baud, bytes.Clone(data)})
	if p.Answer != nil {
		p.Incoming.Write(p.Answer(data))
	}
	return len(data), nil
}

// Receive implements device.Port.
func (p *Port) Receive(buffer []byte, timeout time.Duration) (int, error) {
	if p.Incoming.Len() == 0 {
		time.Sleep(timeout)
		return 0, nil
	}
	return p.Incoming.Read(buffer)
}

// SetBaud implements device.Port.
func (p *Port) SetBaud(baud int) error {
	p.Baud = baud
	return nil
}

// Take returns all that was written since the last Take.
func (p *Port) Take() []byte {
	var all []byte
	for _, write := range p.Writes {
		all = append(all, write.Data...)
	}
	p.Writes = nil
	return all
}

// RedAndBlue returns a black frame that begins with a red pixel and a blue one.
func RedAndBlue(w, h int) *device.Frame {
	frame := &device.Frame{Size: device.Size{W: w, H: h}, Pix: make([]uint8, w*h)}
	frame.Palette[1], frame.Palette[2] = [3]byte{0xFF, 0, 0}, [3]byte{0, 0, 0xFF}
	frame.Pix[0], frame.Pix[1] = 1, 2
	return frame
}
