// Package desktop runs a host.App with a window, pads and a speaker. It is the
// only package that imports Ebitengine.
package desktop

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"scanline/assets/icon"
	"scanline/internal/host"
)

// Options are what is fixed for one run.
type Options struct {
	Title string
	// Sound is an endless stream of stereo little-endian float32 at 48 kHz, read
	// from another goroutine. With nil, no sound device is opened.
	Sound io.Reader
	// PadMappings are lines in the format of SDL's gamecontrollerdb.txt.
	PadMappings []string
	// Notify, if set, is told between ticks of trouble that play goes on without.
	Notify func(message string)
}

func (o *Options) notify(message string) {
	if o.Notify != nil {
		o.Notify(message)
	}
}

// ErrNoDisplay is what Run returns where no window can be opened.
var ErrNoDisplay = errors.New("no display to open a window on: start from a desktop (X11 or XWayland on Linux), or use --no-window or simulate")

// windowClass matches StartupWMClass in the desktop entry, which gives the window its launcher.
const windowClass = "scanline"

// Run shows the app until it quits, the window is closed or ctx ends. It must
// be called from the main goroutine, and only once.
func Run(ctx context.Context, app host.App, options Options) error {
	// X11 would parse thousands of accent sequences that no screen here takes.
	_ = os.Setenv("XCOMPOSEFILE", os.DevNull)
	if err := fitMonitor(); err != nil {
		return err
	}
	ebiten.SetWindowTitle(options.Title)
	ebiten.SetWindowIcon([]image.Image{icon.Sized(32), icon.Sized(64)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(app.Window().Fullscreen)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(host.TicksPerSecond)
	addPadMappings(&options)

	if !app.Window().Fullscreen {
		go hurryOpening()
	}
	w := newWindow(ctx, app, &options)
	w.warmUp()
	defer w.starting.Wait()
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{
		X11ClassName:    windowClass,
		X11InstanceName: windowClass,
	})
	if err != nil {
		return fmt.Errorf("the window failed (check the graphics driver): %w", err)
	}
	return nil
}
