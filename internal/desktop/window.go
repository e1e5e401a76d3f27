package desktop

import (
	"context"
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"scanline/internal/controls"
	"scanline/internal/host"
)

// repaintTicks is how often a still picture is shown again: X11 does not keep
// the contents of a window that was covered.
const repaintTicks = host.TicksPerSecond

// window adapts a host.App to Ebitengine's game loop.
type window struct {
	ctx     context.Context
	app     host.App
	devices *devices
	speaker *speaker
	screen  screen

	picture *image.RGBA
	// ticked is true once there has been a tick since the last Draw. A fast
	// monitor asks for more frames than there are ticks.
	ticked bool
	// repaintIn counts down the ticks until the picture is shown though unchanged.
	repaintIn int
	outside   image.Point
	shown     bool
	// starting is waited on before the app is touched again.
	starting sync.WaitGroup
}

func newWindow(ctx context.Context, app host.App, options *Options) *window {
	return &window{
		ctx:     ctx,
		app:     app,
		devices: newDevices(),
		speaker: newSpeaker(options, openWindowSpeaker),
		screen:  screen{wanted: app.Window(), options: options, shaders: map[host.Look]*ebiten.Shader{}},
	}
}

// warmUp runs the first tick and draws it while the window is opening, which is
// mostly waiting. Whatever the app loads on first use then costs no time.
func (w *window) warmUp() {
	w.starting.Go(func() {
		w.app.Update(&controls.Raw{})
		w.picture = w.app.Picture()
	})
}

// Update runs one tick.
func (w *window) Update() error {
	// The speaker waits for the first picture, so that opening it does not delay that.
	if w.shown {
		w.speaker.update()
	}
	status := w.app.Update(w.devices.read(&w.screen))
	if status.Quit || w.ctx.Err() != nil {
		return ebiten.Termination
	}
	rumble(status.Rumbles)
	w.ticked = true
	w.repaintIn--
	if wanted := w.app.Window(); wanted != w.screen.wanted {
		if wanted.Fullscreen != w.screen.wanted.Fullscreen {
			ebiten.SetFullscreen(wanted.Fullscreen)
		}
		w.screen.wanted, w.repaintIn = wanted, 0
	}
	return nil
}

// Layout makes the offscreen image the size of the app's picture. It comes first in every frame.
func (w *window) Layout(outsideWidth, outsideHeight int) (width, height int) {
	w.starting.Wait()
	if outside := image.Pt(outsideWidth, outsideHeight); outside != w.outside {
		w.outside, w.repaintIn = outside, 0
	}
	if w.picture == nil {
		return fullWidth, fullHeight
	}
	return w.picture.Rect.Dx(), w.picture.Rect.Dy()
}

// Draw touches the offscreen image only when there is something new, since
// Ebitengine then stops presenting frames and a paused game costs almost nothing.
func (w *window) Draw(offscreen *ebiten.Image) {
	if w.ticked {
		w.ticked = false
		if picture := w.app.Picture(); picture != nil {
			w.picture, w.repaintIn = picture, 0
		}
	}
	// A picture of a new size waits for the next Layout.
	if w.repaintIn > 0 || w.picture == nil || w.picture.Rect.Size() != offscreen.Bounds().Size() {
		return
	}
	offscreen.WritePixels(w.picture.Pix)
	w.repaintIn, w.shown = repaintTicks, true
}

// DrawFinalScreen enlarges the picture onto the window.
func (w *window) DrawFinalScreen(final ebiten.FinalScreen, offscreen *ebiten.Image, stretched ebiten.GeoM) {
	w.screen.draw(final, offscreen, stretched)
}
