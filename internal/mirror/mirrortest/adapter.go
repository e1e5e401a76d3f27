package mirrortest

import (
	"context"
	"io"
	"time"

	"scanline/internal/link"
	"scanline/internal/monitor"
)

// Adapter is a HUB75 adapter that receives until the line ends.
func Adapter(line io.ReadWriter) *Screen { return Cabinet(line, nil) }

// Cabinet is an Adapter with controls.
func Cabinet(line io.ReadWriter, controls func() link.Controls) *Screen {
	screen, arrivals := new(Screen), make(chan []byte)
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer stop()
		for {
			data := make([]byte, arrivalBytes)
			n, err := line.Read(data)
			if err != nil {
				return
			}
			select {
			case arrivals <- data[:n]:
			case <-ctx.Done():
			}
		}
	}()
	board := monitor.Monitor{
		Kind: link.HUB75, Sizes: monitor.Sizes(link.HUB75), Display: &monitor.Frames{To: screen},
		Controls: controls,
		Reopen:   func() (monitor.Line, error) { return nil, io.EOF },
		Warn:     func(error) {},
	}
	go func() {
		defer stop()
		_ = board.Run(ctx, polledLine{line, arrivals}) // A Screen never fails.
	}()
	return screen
}

// arrivalBytes is less than the monitor ever asks for.
const arrivalBytes = 256

type polledLine struct {
	io.Writer
	arrivals <-chan []byte
}

func (l polledLine) Receive(p []byte, timeout time.Duration) (int, error) {
	select {
	case data := <-l.arrivals:
		return copy(p, data), nil
	case <-time.After(timeout):
		return 0, nil
	}
}

func (polledLine) Close() error { return nil }
