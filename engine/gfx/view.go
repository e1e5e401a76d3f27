package gfx

// MinViewSide and MaxViewSide bound the width and height that users may ask for.
const (
	MinViewSide = 8
	MaxViewSide = 2048
)

// View renders for a display of any size: natively on the screen's size or a
// panel's, and in whole multiples of the screen on anything larger.
type View struct {
	shown, drawn *Canvas
}

// NewView returns a view of w by h pixels.
func NewView(w, h int) *View {
	v := &View{shown: NewCanvas(w, h)}
	v.drawn = v.shown
	if !v.shown.Panel() && w*h > Width*Height {
		v.drawn = NewCanvas(Width, Height)
	}
	return v
}

// Render returns what draw paints on black. The next call reuses the canvas.
func (v *View) Render(draw func(*Canvas)) *Canvas {
	clear(v.drawn.Pix)
	draw(v.drawn)
	v.drawn.Reset()
	if v.drawn != v.shown {
		scale := min(v.shown.W/Width, v.shown.H/Height)
		v.shown.BlitScaled(v.drawn, (v.shown.W-Width*scale)/2, (v.shown.H-Height*scale)/2, scale)
	}
	return v.shown
}

// Layer remembers a picture that seldom changes, such as a backdrop, once for
// each size of canvas. It is a cache, so it belongs outside a game's state.
type Layer[Key comparable] struct {
	painted []paintedLayer[Key]
}

type paintedLayer[Key comparable] struct {
	key    Key
	canvas *Canvas
}

// Draw covers c with the layer. It calls paint, on black, only when key, which
// holds all that the picture depends on, has changed.
func (l *Layer[Key]) Draw(c *Canvas, key Key, paint func(*Canvas)) {
	i := 0
	for i < len(l.painted) && l.painted[i].canvas.Bounds() != c.Bounds() {
		i++
	}
	fresh := i == len(l.painted)
	if fresh {
		l.painted = append(l.painted, paintedLayer[Key]{canvas: NewCanvas(c.W, c.H)})
	}
	layer := &l.painted[i]
	if fresh || layer.key != key {
		layer.key = key
		clear(layer.canvas.Pix)
		paint(layer.canvas)
		layer.canvas.Reset()
	}
	c.Blit(layer.canvas, 0, 0)
}
