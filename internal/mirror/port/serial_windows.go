package port

import (
	"time"

	"go.bug.st/serial"
)

// maxWrite keeps one write well inside stallTime at any display's baud rate.
const maxWrite = 2048

type serialLine struct{ port serial.Port }

func openSerial(path string, baud int) (line, error) {
	port, err := serial.Open(path, &serial.Mode{BaudRate: baud})
	return serialLine{port}, err
}

func (l serialLine) read(p []byte, timeout time.Duration) (int, error) {
	// The driver has no zero timeout.
	if err := l.port.SetReadTimeout(max(timeout, time.Millisecond)); err != nil {
		return 0, ErrUnplugged
	}
	n, err := l.port.Read(p)
	if err != nil {
		return n, ErrUnplugged
	}
	return n, nil
}

// write has a watchdog, because the library's Write has no timeout. Purging
// the output makes the driver abort it.
func (l serialLine) write(p []byte) (int, error) {
	watchdog := time.AfterFunc(stallTime, func() { _ = l.port.ResetOutputBuffer() })
	n, err := l.port.Write(p[:min(len(p), maxWrite)])
	switch {
	case !watchdog.Stop():
		return n, ErrStalled
	case err != nil:
		return n, ErrUnplugged
	}
	return n, nil
}

func (l serialLine) setBaud(baud int) error { return l.port.SetMode(&serial.Mode{BaudRate: baud}) }

func (l serialLine) close() error { return l.port.Close() }

func permissionRemedy(string) string { return "close any other program that uses the port" }
