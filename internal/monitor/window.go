package monitor

import (
	"image"
	"image/color"
	"sync"

	"scanline/engine/gfx"
	"scanline/internal/controls"
	"scanline/internal/host"
	"scanline/internal/link"
)

// A Window is a Display that a desktop can run as a host.App. It shows colours
// as they are meant to look, without brightness and gamma, and its keys and
// pads are the adapter's buttons.
type Window struct {
	window host.Window
	mapper *controls.Mapper
	front  *image.RGBA // the desktop's
	size   image.Point // of the last picture painted

	mu      sync.Mutex
	back    *image.RGBA
	fresh   bool
	buttons uint8
}

var looks = map[link.Kind]host.Look{link.NTSC: host.CRT, link.VGA: host.Plain, link.HUB75: host.LED}

// NewWindow returns a Window that is waiting for a host.
func NewWindow(kind link.Kind, size link.Size) *Window {
	w := &Window{
		window: host.Window{WholeScale: true, Look: looks[kind]},
		mapper: controls.NewMapper(controls.DefaultConfig()),
	}
	w.showWaiting(int(size.W), int(size.H))
	return w
}

// Show implements Display.
func (w *Window) Show(picture Picture) error {
	w.paint(int(picture.Size.W), int(picture.Size.H), func(rgba []uint8) {
		for i, index := range picture.Pixels {
			colour := picture.Palette[index]
			if picture.Flags&link.Monochrome != 0 {
				grey, _, _ := color.RGBToYCbCr(colour[0], colour[1], colour[2])
				colour = [3]byte{grey, grey, grey}
			}
			*(*[4]byte)(rgba[4*i:]) = [4]byte{colour[0], colour[1], colour[2], 0xFF}
		}
	})
	return nil
}

// Dark implements Display.
func (w *Window) Dark() error {
	w.showWaiting(w.size.X, w.size.Y)
	return nil
}

func (w *Window) showWaiting(width, height int) {
	canvas, font := gfx.NewCanvas(width, height), gfx.Bold
	if canvas.Panel() {
		font = gfx.Tiny
	}
	canvas.Print(font.Pen(gfx.Slate5).Centered(), width/2, (height-font.CapHeight)/2, "NO SIGNAL")
	w.paint(width, height, canvas.ExpandRGBA)
}

func (w *Window) paint(width, height int, fill func(rgba []uint8)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.size = image.Pt(width, height)
	if w.back == nil || w.back.Rect.Size() != w.size {
		w.back = image.NewRGBA(image.Rectangle{Max: w.size})
	}
	fill(w.back.Pix)
	w.fresh = true
}

// Controls returns the buttons that are held.
func (w *Window) Controls() link.Controls {
	w.mu.Lock()
	defer w.mu.Unlock()
	return link.Controls{Buttons: w.buttons}
}

// Update implements host.App.
func (w *Window) Update(raw *controls.Raw) host.Status {
	tick := w.mapper.Update(raw, nil)
	if tick.Hotkeys&controls.Fullscreen != 0 {
		w.window.Fullscreen = !w.window.Fullscreen
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.buttons = uint8(tick.Menu)
	return host.Status{}
}

// Picture implements host.App.
func (w *Window) Picture() *image.RGBA {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.fresh {
		return nil
	}
	w.front, w.back, w.fresh = w.back, w.front, false
	return w.front
}

// Window implements host.App.
func (w *Window) Window() host.Window { return w.window }
