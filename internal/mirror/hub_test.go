//go:build unix

package mirror

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/internal/mirror/device"
	"scanline/internal/mirror/mirrortest"
)

// puppet is a device that hands each frame's first pixel to the test, and so
// is busy until the test takes it.
type puppet struct {
	shown    chan uint8
	connects atomic.Int32
}

func newPuppet(t *testing.T) (*puppet, Spec) {
	p := &puppet{shown: make(chan uint8)}
	kind := &device.Kind{Name: "puppet", Settings: device.PictureSettings(device.Baud)}
	kind.Connect = func(device.Port, Spec) (device.Device, error) {
		p.connects.Add(1)
		return p, nil
	}
	t.Cleanup(func() {
		go func() {
			for range p.shown {
			}
		}()
	})
	cable := mirrortest.NewCable(t)
	cable.Plug()
	spec, err := kind.Spec(cable.Path)
	mirrortest.Check(t, err)
	return p, spec
}

func (p *puppet) Info() device.Info              { return device.Info{Size: device.Size{W: 64, H: 64}} }
func (p *puppet) Show(frame *device.Frame) error { p.shown <- frame.Pix[0]; return nil }
func (p *puppet) Dark() error                    { return nil }
func (p *puppet) Pad() input.Pad                 { return input.Pad{Buttons: input.A} }

func liveHub(t testing.TB, specs ...Spec) *Hub {
	hub := New(Config{}, specs...)
	t.Cleanup(hub.Close)
	mirrortest.Eventually(t, "connections", func() bool {
		return !slices.ContainsFunc(hub.Statuses(), func(s Status) bool { return s.State != Live })
	})
	return hub
}

func plain(colour gfx.Color) func(*gfx.Canvas) { return func(c *gfx.Canvas) { c.Clear(colour) } }

func TestABusyDeviceTakesTheNewestFrame(t *testing.T) {
	t.Parallel()
	puppet, spec := newPuppet(t)
	hub := liveHub(t, spec)
	for colour := range gfx.Color(50) {
		hub.Tick(plain(colour))
	}
	<-puppet.shown // It may have begun on any of them.
	if got := <-puppet.shown; got != 49 {
		t.Errorf("the device went on to frame %d", got)
	}
}

func TestATickRendersEachSizeOnceAndAllocatesNothing(t *testing.T) {
	_, first := newPuppet(t)
	_, second := newPuppet(t)
	hub := liveHub(t, first, second)
	draws, pads := 0, make([]input.Pad, 0, 2)
	draw := func(*gfx.Canvas) { draws++ }
	const ticks = 1000
	allocations := testing.AllocsPerRun(ticks-1, func() {
		hub.Tick(draw)
		pads = hub.Pads(pads[:0])
	})
	if draws != ticks || allocations > 0 {
		t.Errorf("%d ticks drew %d times, with %v allocations each", ticks, draws, allocations)
	}
	if want := (input.Pad{Buttons: input.A}); !slices.Equal(pads, []input.Pad{want, want}) {
		t.Errorf("got the pads %v", pads)
	}
}

func TestOnlyASettingOfTheLinkReconnects(t *testing.T) {
	t.Parallel()
	puppet, spec := newPuppet(t)
	hub := liveHub(t, spec)
	for i, key := range []string{"brightness", "baud"} {
		changed, err := spec.With(key, map[string]string{"brightness": "50", "baud": "9600"}[key])
		mirrortest.Check(t, err)
		hub.Set(changed)
		mirrortest.Eventually(t, key, func() bool { return hub.Statuses()[0].State == Live })
		if got := hub.Statuses(); len(got) != 1 || got[0].Spec.String() != changed.String() || int(puppet.connects.Load()) != i+1 {
			t.Errorf("%s: %d connections, and %v", key, puppet.connects.Load(), got)
		}
	}
}

func TestSeveralDevicesEachHaveTheirOwnView(t *testing.T) {
	t.Parallel()
	cable := mirrortest.NewCable(t)
	wide := mirrortest.Adalight(cable.Plug())
	address, square := mirrortest.DDP(t, 32*32)
	first := parse(t, fmt.Sprintf("adalight:%s,size=32x8,baud=2000000%s", cable.Path, unchanged))
	hub := liveHub(t, first, parse(t, fmt.Sprintf("ddp:%s,size=32x32%s", address, unchanged)))
	expect := func(what string, onWide func(*gfx.Canvas)) {
		mirrortest.Eventually(t, what, func() bool {
			hub.Tick(noise(1))
			return wide.Shows(rgb(32, 8, onWide)) && square.Shows(rgb(32, 32, noise(1)))
		})
	}
	expect("both views", noise(1))
	hub.Test(first, true)
	expect("the test card on one", DrawTestCard)
	mirrortest.Eventually(t, "rates", func() bool {
		hub.Tick(noise(1))
		status := hub.Statuses()[0]
		return status.FramesPerSecond > 0 && status.BytesPerSecond > 0
	})
	hub.Remove(first)
	expect("one to go dark", plain(gfx.Black))
}
