package cli

import (
	"context"
	"errors"
	"fmt"
	"os"

	"scanline/internal/desktop"
	"scanline/internal/link"
	"scanline/internal/mirror/port"
	"scanline/internal/monitor"
)

type monitorCmd struct {
	Port   string    `placeholder:"PORT" help:"The serial port to listen on. Without it, the monitor makes one and prints its name."`
	Kind   string    `enum:"ntsc,vga,hub75" default:"vga" help:"The adapter to be: ntsc, vga or hub75."`
	Size   *viewSize `placeholder:"WxH" help:"The display's size: 320x240 by default, or 64x64 for hub75."`
	Baud   int       `default:"115200" help:"The rate of a real serial line."`
	Frames string    `placeholder:"FILE" help:"Write each picture as raw RGB24, with no window."`
}

var monitorKinds = map[string]link.Kind{"ntsc": link.NTSC, "vga": link.VGA, "hub75": link.HUB75}

func (c *monitorCmd) Run(ctx context.Context) error {
	m := monitor.Monitor{Kind: monitorKinds[c.Kind], Reopen: c.open, Warn: func(err error) { warn(c.onPort(err)) }}
	m.Sizes = monitor.Sizes(m.Kind)
	if c.Size != nil {
		if max(c.Size.w, c.Size.h) > link.MaxSide {
			return fmt.Errorf("--size is too large for the link; use sides of at most %d", link.MaxSide)
		}
		m.Sizes = []link.Size{{W: uint16(c.Size.w), H: uint16(c.Size.h)}}
	}
	line, err := c.open()
	if err != nil {
		return c.onPort(err)
	}
	if c.Frames == "" {
		return monitorInWindow(ctx, &m, line)
	}
	files, err := createAll([]string{c.Frames}, nil)
	if err != nil {
		return errors.Join(err, line.Close())
	}
	m.Display = &monitor.Frames{To: files[0]}
	return errors.Join(m.Run(ctx, line), files[0].Close())
}

func (c *monitorCmd) open() (monitor.Line, error) {
	if c.Port != "" {
		return port.OpenSerial(c.Port, c.Baud)
	}
	line, path, err := monitor.OpenVirtual()
	if err == nil {
		fmt.Fprintf(os.Stderr, "Listening. In another terminal, run: scanline --mirror adapter:%s\n", path)
	}
	return line, err
}

func (c *monitorCmd) onPort(err error) error {
	if c.Port == "" {
		return err
	}
	return fmt.Errorf("%s: %w", c.Port, err)
}

// monitorInWindow keeps the window on this goroutine, as desktops require.
func monitorInWindow(ctx context.Context, m *monitor.Monitor, line monitor.Line) error {
	window := monitor.NewWindow(m.Kind, m.Sizes[0])
	m.Display, m.Controls = window, window.Controls
	ctx, stop := context.WithCancel(ctx)
	served := make(chan error)
	go func() { served <- m.Run(ctx, line) }()
	err := desktop.Run(ctx, window, desktop.Options{Title: "Scanline monitor: " + m.Kind.String()})
	stop()
	if errors.Is(err, desktop.ErrNoDisplay) {
		err = errors.New("no display to open a window on; use --frames FILE to run without one")
	}
	return errors.Join(err, <-served)
}
