// Package zedmd drives a ZeDMD, the pinball dot-matrix panel, over USB.
package zedmd

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"scanline/internal/mirror/device"
)

// Kind is --mirror zedmd:PORT. The panel corrects gamma itself.
var Kind = &device.Kind{
	Name:     "zedmd",
	Title:    "ZeDMD",
	Help:     "The pinball panel, set to USB.",
	Settings: device.PictureSettings(device.Baud.Defaulting("921600"), device.Gamma.Defaulting("1")),
	Connect:  connect,
}

const (
	// Opening the port resets some boards, which then need two seconds.
	greetingTries = 8
	greetingTime  = 350 * time.Millisecond
	// The handshake goes out in pieces, because a panel that has not yet been
	// greeted has only a small receive buffer.
	greetingPiece = 64
	pieceGap      = time.Millisecond
	answerTime    = time.Second
	// aliveTime is well inside the five seconds after which the panel blanks.
	aliveTime = time.Second
)

var (
	errNoGreeting = errors.New("no ZeDMD answers; check the port, and that the panel is set to USB")
	errNoAnswer   = errors.New("the panel stopped answering; check its cable and power")
	errRefused    = errors.New("the panel refused a frame; try a shorter cable or a smaller USB package size")
)

type panel struct {
	greeting
	port       device.Port
	encoder    *Encoder
	brightness int // the percentage last sent
	spoke      time.Time
	padded     []byte
	heard      []byte
	scratch    [256]byte
}

func connect(port device.Port, _ device.Spec) (device.Device, error) {
	p := &panel{port: port, brightness: -1}
	if err := p.greet(); err != nil {
		return nil, err
	}
	if err := p.check(); err != nil {
		return nil, err
	}
	p.encoder, p.padded = NewEncoder(p.size), make([]byte, p.chunk)
	return p, p.send(alone(keepAlive))
}

// greet pads the handshake to the largest chunk, as the panel's is not known.
func (p *panel) greet() error {
	request := make([]byte, maxChunk)
	copy(request, alone(handshake))
	greeted := func() (found bool) {
		p.greeting, found = findGreeting(p.heard)
		return found
	}
	for range greetingTries {
		for piece := range slices.Chunk(request, greetingPiece) {
			if _, err := p.port.Write(piece); err != nil {
				return err
			}
			time.Sleep(pieceGap)
		}
		if found, err := p.listen(greetingTime, greeted); found || err != nil {
			return err
		}
	}
	return errNoGreeting
}

// listen gathers bytes in heard until enough is true or the time is up.
func (p *panel) listen(patience time.Duration, enough func() bool) (bool, error) {
	p.heard = p.heard[:0]
	for end := time.Now().Add(patience); time.Now().Before(end); {
		n, err := p.port.Receive(p.scratch[:], time.Until(end))
		if err != nil {
			return false, err
		}
		// Only the tail of earlier bytes can still begin a reply.
		tail := p.heard[max(0, len(p.heard)-greetingLength):]
		p.heard = append(append(p.heard[:0], tail...), p.scratch[:n]...)
		if enough() {
			return true, nil
		}
	}
	return false, nil
}

func (p *panel) Info() device.Info { return device.Info{Name: p.name(), Size: p.size, Dims: true} }

func (p *panel) Show(frame *device.Frame) error {
	if frame.Brightness != p.brightness {
		if err := p.send(alone(setBrightness, level(frame.Brightness))); err != nil {
			return err
		}
		p.brightness = frame.Brightness
	}
	if time.Since(p.spoke) >= aliveTime {
		// A panel that has rebooted still answers, so a still picture is sent
		// again whole rather than just kept alive.
		if err := p.send(alone(keepAlive)); err != nil {
			return err
		}
		p.encoder.Forget()
	}
	return p.send(p.encoder.Encode(frame))
}

// level is the brightest of the panel's 16 steps that stays within a
// percentage of full power. Only zero turns it off.
func level(percent int) byte {
	duties := [...]int{0, 2, 4, 7, 11, 18, 30, 40, 50, 65, 80, 100, 125, 160, 200, 255}
	above, _ := slices.BinarySearch(duties[:], percent*255/100+1)
	return byte(above - 1)
}

func (p *panel) Dark() error { return p.send(alone(clearScreen)) }

// send cuts a message into whole chunks and waits for each to be taken.
func (p *panel) send(message []byte) error {
	for chunk := range slices.Chunk(message, p.chunk) {
		clear(p.padded[copy(p.padded, chunk):])
		if _, err := p.port.Write(p.padded); err != nil {
			return err
		}
		answered, err := p.listen(answerTime, func() bool { return p.said(chunkTaken) || p.said(chunkRefused) })
		switch {
		case err != nil:
			return err
		case !answered:
			return errNoAnswer
		case p.said(chunkRefused):
			return errRefused
		}
		p.spoke = time.Now()
	}
	return nil
}

func (p *panel) said(answer string) bool { return bytes.Contains(p.heard, []byte(answer)) }
