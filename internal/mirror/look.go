package mirror

import (
	"math"
	"slices"
	"strings"
	"time"

	"scanline/engine/gfx"
	"scanline/internal/mirror/device"
)

// look is how one connected device shows a view: which way round, in which
// colours and how often. It never changes once made.
type look struct {
	// wired is the display's own size, and view the picture's before rotation.
	wired, view      device.Size
	quarterTurns     int // clockwise
	flip, serpentine bool
	palette          device.Palette
	brightness       int
	gamma            float64
	frameGap         time.Duration
}

// tickGap is a little under a tick, so that at full rate a frame never waits
// because the tick before it was late.
const tickGap = 15 * time.Millisecond

func newLook(spec Spec, info device.Info) *look {
	spec = spec.Defaulting(info.Defaults)
	l := &look{
		wired:        info.Size,
		view:         info.Size,
		quarterTurns: spec.Int(device.Rotate) / 90,
		flip:         spec.On(device.Flip),
		serpentine:   spec.On(device.Serpentine),
		brightness:   spec.Int(device.Brightness),
		gamma:        spec.Number(device.Gamma),
		frameGap:     tickGap,
	}
	if l.quarterTurns%2 == 1 {
		l.view = device.Size{W: info.Size.H, H: info.Size.W}
	}
	if fps := spec.Int(device.FrameRate); fps < 60 {
		l.frameGap = time.Second / time.Duration(fps)
	}
	gamma, scale := l.gamma, float64(l.brightness)/100
	if info.Curves {
		gamma = 1
	}
	if info.Dims {
		scale = 1
	}
	l.palette = corrected(spec.Text(device.Order), gamma, scale)
	return l
}

// corrected returns the palette as bytes in a colour order such as "grb".
func corrected(order string, gamma, scale float64) (palette device.Palette) {
	for i, colour := range gfx.Palette {
		channels := []uint8{colour.R, colour.G, colour.B}
		for place, letter := range order {
			value := channels[strings.IndexRune("rgb", letter)]
			light := math.Pow(float64(value)/255, gamma) * 255 * scale
			// Rounding its strongest channel up keeps a dark colour from going out.
			if value == slices.Max(channels) && light > 0 {
				light = max(light, 1)
			}
			palette[i][place] = uint8(math.Round(light))
		}
	}
	return palette
}

// fill makes a frame from a picture of the view, reusing the frame's pixels.
func (l *look) fill(frame *device.Frame, view []uint8) {
	frame.Size, frame.Palette = l.wired, l.palette
	frame.Brightness, frame.Gamma = l.brightness, l.gamma
	frame.Pix = slices.Grow(frame.Pix[:0], len(view))[:len(view)]
	for y := range l.wired.H {
		row := frame.Pix[y*l.wired.W:][:l.wired.W]
		from, step := l.source(y)
		if step == 1 {
			copy(row, view[from:])
			continue
		}
		for x := range row {
			row[x] = view[from+x*step]
		}
	}
}

// source returns where in the view the first LED of a row lies, and how far
// on each next one does.
func (l *look) source(row int) (first, step int) {
	w, h := l.view.W, l.view.H
	switch l.quarterTurns {
	case 0:
		first, step = row*w, 1
	case 1:
		first, step = (h-1)*w+row, -w
	case 2:
		first, step = (h-row)*w-1, -1
	default:
		first, step = w-1-row, w
	}
	if backwards := l.serpentine && row%2 == 1; backwards != l.flip {
		return first + (l.wired.W-1)*step, -step
	}
	return first, step
}
