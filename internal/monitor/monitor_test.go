//go:build unix

package monitor_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"testing"

	"scanline/engine/gfx"
	"scanline/internal/link"
	"scanline/internal/mirror"
	"scanline/internal/mirror/mirrortest"
	"scanline/internal/monitor"
)

// start runs a panel monitor on a port of its own making. Its first line has
// failed already, as if the cable had been pulled out.
func start(t *testing.T, frames io.Writer) (path string, stop func() error) {
	broken, _, err := monitor.OpenVirtual()
	mirrortest.Check(t, errors.Join(err, broken.Close()))
	line, path, err := monitor.OpenVirtual()
	mirrortest.Check(t, err)
	m := monitor.Monitor{
		Kind: link.HUB75, Sizes: monitor.Sizes(link.HUB75), Display: &monitor.Frames{To: frames},
		Reopen: func() (monitor.Line, error) { return line, nil },
		Warn:   func(error) {},
	}
	ctx, cancel := context.WithCancel(t.Context())
	result := make(chan error, 1)
	go func() { result <- m.Run(ctx, broken) }()
	return path, func() error {
		cancel()
		return <-result
	}
}

// visit is a host that shows one colour and leaves.
func visit(t *testing.T, spec string, colour gfx.Color) {
	parsed, err := mirror.Parse("adapter:" + spec + ",brightness=100,gamma=1")
	mirrortest.Check(t, err)
	hub := mirror.New(mirror.Config{Warn: func(error) {}}, parsed)
	mirrortest.Eventually(t, "the monitor to answer", func() bool { return hub.Statuses()[0].Info.Name != "" })
	_ = hub.Finish(func(c *gfx.Canvas) { c.Clear(colour) }) // The frames show how it went.
}

func TestOneHostAfterAnother(t *testing.T) {
	var frames bytes.Buffer
	path, stop := start(t, &frames)
	visit(t, path, gfx.Red)
	visit(t, path+",size=64x32", gfx.Blue)
	mirrortest.Check(t, stop())

	want := bytes.Join([][]byte{
		bytes.Repeat([]byte{255, 0, 0}, 64*64), make([]byte, 3*64*64),
		bytes.Repeat([]byte{0, 0, 255}, 64*32), make([]byte, 3*64*32),
	}, nil)
	if !bytes.Equal(frames.Bytes(), want) {
		t.Errorf("got %d bytes, want red, black, blue and black in %d", frames.Len(), len(want))
	}
}

func TestAFileThatCannotBeWrittenStopsTheMonitor(t *testing.T) {
	reader, closed := io.Pipe()
	mirrortest.Check(t, reader.Close())
	path, stop := start(t, closed)
	visit(t, path, gfx.Red)
	if err := stop(); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
