package desktop

import (
	"github.com/hajimehoshi/ebiten/v2"

	"scanline/internal/controls"
)

// devices reads the keyboard, mouse and pads into one reused snapshot.
type devices struct {
	raw controls.Raw
	// keys are Ebitengine's codes for controls.Keys, in the same order.
	keys   []ebiten.Key
	padIDs []ebiten.GamepadID
	mouse  mouse
}

func newDevices() *devices {
	d := &devices{}
	for _, key := range controls.Keys {
		d.keys = append(d.keys, keyCode(key))
	}
	d.raw.KeyCap = func(key controls.Key) string { return ebiten.KeyName(keyCode(key)) }
	return d
}

func keyCode(key controls.Key) (code ebiten.Key) {
	if err := code.UnmarshalText([]byte(key)); err != nil {
		panic(err) // controls.Keys is a fixed list
	}
	return code
}

func (d *devices) read(s *screen) *controls.Raw {
	d.raw.Unfocused = !ebiten.IsFocused()
	d.raw.Typed = ebiten.AppendInputChars(d.raw.Typed[:0])
	d.raw.Keys = d.raw.Keys[:0]
	// IsKeyPressed, unlike a list of held keys, also sees a tap shorter than a tick.
	for i, code := range d.keys {
		if ebiten.IsKeyPressed(code) {
			d.raw.Keys = append(d.raw.Keys, controls.Keys[i])
		}
	}
	d.raw.Mouse = d.mouse.read(s)
	d.padIDs = ebiten.AppendGamepadIDs(d.padIDs[:0])
	d.raw.Pads = d.raw.Pads[:0]
	for _, id := range d.padIDs {
		d.raw.Pads = append(d.raw.Pads, readPad(id))
	}
	return &d.raw
}
