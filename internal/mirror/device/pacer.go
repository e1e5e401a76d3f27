package device

import (
	"io"
	"time"
)

// Pace is the share of the line's rate to use. Below 100 the bytes go out in
// short bursts, for receivers that lose data when their buffer fills.
var Pace = Setting{Key: "pace", Label: "Pace", Default: "100", Parse: Whole(10, 100),
	Choices: []string{"50", "70", "80", "90", "100"},
	Help:    "Lower it if the LEDs far along the chain flicker."}

const (
	bitsPerByte = 10 // 8N1: a start bit, eight data bits and a stop bit
	// lead is how far writes run ahead of the line, so that a late wake-up
	// leaves no gap in it.
	lead = 8 * time.Millisecond
	// shortBurst is half the 256-byte receive buffer of an ESP32.
	shortBurst = 128
)

// Pacer writes no faster than a serial line carries bytes. The system would
// otherwise queue seconds of old frames ahead of the newest.
type Pacer struct {
	port     io.Writer
	byteTime float64 // nanoseconds
	burst    int     // bytes in one write
	lead     time.Duration
	free     time.Time // when the line will have sent all that was written
}

// NewPacer paces port to percent of baud.
func NewPacer(port io.Writer, baud, percent int) *Pacer {
	bytesPerSecond := float64(baud) / bitsPerByte * float64(percent) / 100
	p := &Pacer{port: port, byteTime: float64(time.Second) / bytesPerSecond, burst: shortBurst}
	if percent == 100 {
		p.lead = lead
		p.burst = max(shortBurst/2, int(bytesPerSecond*lead.Seconds()))
	}
	return p
}

// Write returns when the line has all but finished sending data.
func (p *Pacer) Write(data []byte) (int, error) {
	sent := 0
	for sent < len(data) {
		if now := time.Now(); now.After(p.free) {
			p.free = now
		}
		n, err := p.port.Write(data[sent:min(sent+p.burst, len(data))])
		sent += n
		if err != nil {
			return sent, err
		}
		p.free = p.free.Add(time.Duration(float64(n) * p.byteTime))
		time.Sleep(time.Until(p.free) - p.lead)
	}
	return sent, nil
}

// Drain waits until the line has sent the last byte.
func (p *Pacer) Drain() { time.Sleep(time.Until(p.free)) }
