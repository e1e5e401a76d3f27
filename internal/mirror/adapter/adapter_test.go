package adapter_test

import (
	"encoding/hex"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"scanline/engine/input"
	"scanline/internal/link"
	"scanline/internal/link/linktest"
	"scanline/internal/mirror/adapter"
	"scanline/internal/mirror/device"
)

const tick = time.Second / 60

func dial(t *testing.T, port device.Port, settings string) (device.Device, error) {
	spec, err := adapter.Kind.Spec("test," + settings)
	if err != nil {
		t.Fatal(err)
	}
	return adapter.Kind.Connect(port, spec)
}

// A rig is a host connected to a board, on a simulated clock.
type rig struct {
	*testing.T
	device.Device
	board *board
}

func withRig(t *testing.T, kind link.Kind, settings string, test func(rig)) {
	synctest.Test(t, func(t *testing.T) {
		host, far := newWire(t)
		b := new(board)
		b.start(t, kind, far)
		connected, err := dial(t, host, settings)
		if err != nil {
			t.Fatal(err)
		}
		test(rig{t, connected, b})
	})
}

func frame(pixels []uint8) *device.Frame {
	return &device.Frame{Pix: pixels, Palette: device.Palette(linktest.Palette), Brightness: 30, Gamma: 2.2}
}

// hold shows a picture every gap for a while.
func (r rig) hold(pixels []uint8, gap, length time.Duration) {
	r.Helper()
	for end := time.Now().Add(length); time.Now().Before(end); time.Sleep(gap) {
		if err := r.Show(frame(pixels)); err != nil {
			r.Fatal(err)
		}
	}
}

func TestTheBoardGetsItsSettings(t *testing.T) {
	withRig(t, link.HUB75, "size=128x32,fm6126a,latch=inverted,mono=on", func(r rig) {
		if info := r.Info(); info.Size != (device.Size{W: 128, H: 32}) || info.Name != "Monitor HUB75" || info.Defaults != nil {
			r.Errorf("the board is described as %+v", info)
		}
		r.hold(linktest.Noise(linktest.Wide, 1), tick, tick)
		want := link.Settings{Size: linktest.Wide, Brightness: 30, Gamma: 22, Flags: link.FM6126A | link.InvertedLatch | link.Monochrome}
		if got := locked(r.board, &r.board.settings); got != want {
			r.Errorf("the board has %+v, want %+v", got, want)
		}
	})
}

func TestATelevisionIsNotDimmed(t *testing.T) {
	withRig(t, link.NTSC, "", func(r rig) {
		if info := r.Info(); info.Size.W != 320 || info.Defaults["brightness"] != "100" || info.Defaults["gamma"] != "1" {
			r.Errorf("the board is described as %+v", info)
		}
	})
}

func TestHelloIsRepeatedWhileABoardRestarts(t *testing.T) {
	for _, boot := range []time.Duration{0, 2050 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			host, far := newWire(t)
			b, opened := &board{faults: faults{deaf: boot > 0}}, time.Now()
			b.start(t, link.VGA, far)
			_, _ = far.Write([]byte("boot messages\r\n"))
			time.AfterFunc(boot, func() { set(b, &b.faults, faults{}) })
			if _, err := dial(t, host, ""); err != nil {
				t.Fatal(err)
			}
			if late := time.Since(opened) - boot; late > min(boot, 100*time.Millisecond) {
				t.Errorf("connected %v after a boot of %v", late, boot)
			}
		})
	}
}

func TestRefusalsNameTheRemedy(t *testing.T) {
	laterVersion, _ := hex.DecodeString("c00053434e4c028422168fc0")
	vga := link.NewReceiver(link.VGA, "", linktest.Screen)
	for range vga.Feed(link.AppendHello(nil)) {
	}
	for want, answer := range map[string][]byte{
		"no adapter answered":                 []byte("Ada\n"),
		"link version 2, not 1; update it":    laterVersion,
		"cannot show 64x64; use size=320x240": vga.AppendReplies(nil),
	} {
		synctest.Test(t, func(t *testing.T) {
			host, far := newWire(t)
			_, _ = far.Write(answer)
			if _, err := dial(t, host, "size=64x64"); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}

func TestALostPictureIsRightWithinHalfASecond(t *testing.T) {
	// The mirror calls Show on every tick, or ten times a second with none.
	for _, gap := range []time.Duration{tick, 115 * time.Millisecond} {
		withRig(t, link.HUB75, "", func(r rig) {
			set(r.board, &r.board.faults, faults{bytesPerSecond: 11520})
			pixels := linktest.Noise(linktest.Square, 1)
			r.hold(pixels, gap, time.Second)

			pixels[100]++
			set(r.board, &r.board.faults, faults{deaf: true})
			r.hold(pixels, time.Millisecond, time.Millisecond)
			set(r.board, &r.board.faults, faults{bytesPerSecond: 11520})
			if r.board.shows(pixels) {
				r.Fatal("the picture was not lost")
			}
			if r.hold(pixels, gap, 380*time.Millisecond); !r.board.shows(pixels) {
				r.Errorf("with a frame every %v, the picture is still wrong", gap)
			}
		})
	}
}

func TestASecondOfSilenceEndsTheConnection(t *testing.T) {
	for name, next := range map[string]func(int) []uint8{
		"moving": func(n int) []uint8 { return linktest.Noise(linktest.Square, uint64(n)) },
		"still":  func(int) []uint8 { return linktest.Noise(linktest.Square, 0) },
	} {
		withRig(t, link.HUB75, "", func(r rig) {
			r.hold(next(0), tick, 5*time.Second)
			set(r.board, &r.board.faults, faults{deaf: true})
			silenced := time.Now()
			for n := 1; r.Show(frame(next(n))) == nil && n < 600; n++ {
				time.Sleep(tick)
			}
			if took := time.Since(silenced); took < time.Second || took > 1200*time.Millisecond {
				r.Errorf("with a %s picture it took %v", name, took)
			}
		})
	}
}

func TestTheLastPictureArrivesAndThenTheBoardGoesDark(t *testing.T) {
	withRig(t, link.VGA, "", func(r rig) {
		set(r.board, &r.board.faults, faults{bytesPerSecond: 11520})
		pixels := linktest.Noise(linktest.Screen, 1)
		if err := r.Show(frame(pixels)); err != nil {
			r.Fatal(err)
		}
		if err := r.Dark(); err != nil || locked(r.board, &r.board.lit) || len(locked(r.board, &r.board.shown)) != 1 {
			r.Errorf("the board did not show one picture and go dark: %v", err)
		}
	})
}

func TestABoardGoesDarkWhenItsHostDiesAndRecoversWhenItWakes(t *testing.T) {
	withRig(t, link.HUB75, "", func(r rig) {
		pixels := linktest.Noise(linktest.Square, 1)
		r.hold(pixels, tick, time.Second)
		if time.Sleep(2100 * time.Millisecond); r.board.shows(pixels) {
			r.Error("the picture stayed up")
		}
		if r.hold(pixels, tick, 3*tick); !r.board.shows(pixels) {
			r.Error("the picture did not come back")
		}
	})
}

func TestControlsBecomeAPad(t *testing.T) {
	withRig(t, link.HUB75, "", func(r rig) {
		report := func(controls link.Controls) {
			set(r.board, &r.board.controls, controls)
			r.hold(make([]uint8, 64*64), tick, tick)
		}
		expect := func(what string, want input.Pad) {
			if got := r.Device.(device.Controller).Pad(); got != want {
				r.Errorf("%s: got %+v, want %+v", what, got, want)
			}
		}
		report(link.Controls{Buttons: uint8(input.A), Swing: 200})
		report(link.Controls{Swing: 3, TiltX: 8, TiltY: -5})
		expect("a tap and a swing between two ticks", input.Pad{Buttons: input.A, Trigger: 200})
		expect("nearly at rest", input.Pad{Trigger: 3})

		report(link.Controls{Buttons: uint8(input.Left), TiltX: -128, TiltY: 127})
		expect("fully tilted", input.Pad{Buttons: input.Left, X: -127, Y: 127})
		if got := r.Device.(device.Reporter).Report(); !strings.HasPrefix(got, "0 damaged") {
			r.Errorf("the counters read %q", got)
		}

		set(r.board, &r.board.faults, faults{deaf: true})
		time.Sleep(3 * time.Second)
		expect("the board has gone quiet", input.Pad{})
	})
}
