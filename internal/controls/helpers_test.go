package controls_test

import (
	"testing"

	"scanline/internal/controls"
)

// Bits of a standard pad's buttons.
const (
	padA     = 1 << 0
	padB     = 1 << 1
	padRB    = 1 << 5
	padStart = 1 << 9
	padUp    = 1 << 12
)

func pad(id int, buttons uint64, axes ...float64) controls.RawPad {
	p := controls.RawPad{ID: id, GUID: "03aa", Standard: true, Buttons: buttons, ButtonCount: 17}
	copy(p.Axes[:], axes)
	return p
}

func unmappedPad(buttonCount int, buttons uint64, axes ...float64) controls.RawPad {
	p := pad(0, buttons, axes...)
	p.GUID, p.Standard, p.ButtonCount = "03bb", false, buttonCount
	return p
}

// rig is a Mapper with short ways to run a tick.
type rig struct{ *controls.Mapper }

func newRig() rig { return rig{controls.NewMapper(controls.DefaultConfig())} }

func (r rig) keys(keys ...controls.Key) controls.Tick {
	return r.Update(&controls.Raw{Keys: keys}, nil)
}

func (r rig) pads(pads ...controls.RawPad) controls.Tick {
	return r.Update(&controls.Raw{Pads: pads}, nil)
}

func (r rig) mouse(mouse controls.Mouse) controls.Tick {
	return r.Update(&controls.Raw{Mouse: mouse}, nil)
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
