package mirror

import (
	"testing"

	"scanline/engine/gfx"
	"scanline/internal/mirror/device"
)

func TestWiring(t *testing.T) {
	// The display is three LEDs by two. Its view is abc/def, or ab/cd/ef when turned.
	for settings, want := range map[string]string{
		"":                          "abcdef",
		"flip":                      "cbafed",
		"serpentine":                "abcfed",
		"serpentine,flip":           "cbadef",
		"rotate=90":                 "ecafdb",
		"rotate=180":                "fedcba",
		"rotate=270":                "bdface",
		"rotate=90,flip":            "acebdf",
		"rotate=90,flip,serpentine": "acefdb",
	} {
		var frame device.Frame
		look := newLook(parse(t, "adalight:port,"+settings), device.Info{Size: device.Size{W: 3, H: 2}})
		if look.fill(&frame, []byte("abcdef")); string(frame.Pix) != want {
			t.Errorf("%q: got %s, want %s", settings, frame.Pix, want)
		}
	}
}

func TestColours(t *testing.T) {
	tv := device.Info{Defaults: map[string]string{"brightness": "100", "gamma": "1"}}
	for _, test := range []struct {
		settings string
		info     device.Info
		colour   gfx.Color
		want     [3]byte
	}{
		{"", device.Info{}, gfx.White, [3]byte{64, 64, 64}},
		{"brightness=0", device.Info{}, gfx.White, [3]byte{}},
		{"brightness=100,gamma=2", device.Info{}, gfx.Ruby3, [3]byte{176, 11, 16}},
		{"order=grb", tv, gfx.Red, [3]byte{0, 255, 0}},
		{"order=brg", tv, gfx.Red, [3]byte{0, 255, 0}},
		{"order=gbr", tv, gfx.Red, [3]byte{0, 0, 255}},
		{"brightness=50", tv, gfx.Blue, [3]byte{0, 0, 128}},
		{"", device.Info{Dims: true, Curves: true}, gfx.Ruby3, [3]byte{0xd4, 0x34, 0x3f}},
	} {
		if got := newLook(parse(t, "adalight:port,"+test.settings), test.info).palette[test.colour]; got != test.want {
			t.Errorf("%q, %+v: got %v, want %v", test.settings, test.info, got, test.want)
		}
	}
}

func TestColoursCanPassUnchangedAndNeverGoOut(t *testing.T) {
	plain, dimmest := corrected("rgb", 1, 1), corrected("rgb", 5, 0.01)
	for i, c := range gfx.Palette {
		if plain[i] != [3]byte{c.R, c.G, c.B} {
			t.Errorf("colour %d became %v", i, plain[i])
		}
		if black := dimmest[i] == [3]byte{}; black != (gfx.Color(i) == gfx.Black) {
			t.Errorf("colour %d dims to %v", i, dimmest[i])
		}
	}
}
