//go:build unix

package mirror

import (
	"os"
	"sync/atomic"
	"testing"
	"time"

	"scanline/internal/mirror/mirrortest"
	"scanline/internal/mirror/port"
)

// bus is the ports that a hub sees.
type bus struct{ atomic.Pointer[[]port.Listed] }

func (b *bus) set(ports ...port.Listed)     { b.Store(&ports) }
func (b *bus) list() ([]port.Listed, error) { return *b.Load(), nil }

// expectUntouched fails if anything has been written to a cable's far end.
func expectUntouched(t *testing.T, far *os.File) {
	t.Helper()
	mirrortest.Check(t, far.SetReadDeadline(time.Now().Add(100*time.Millisecond)))
	if n, _ := far.Read(make([]byte, 1)); n > 0 {
		t.Error("a port that nobody chose was written to")
	}
}

func TestOnlyAnAdapterConnectsByItself(t *testing.T) {
	t.Parallel()
	ours, theirs := mirrortest.NewCable(t), mirrortest.NewCable(t)
	screen, stranger := mirrortest.Adapter(ours.Plug()), theirs.Plug()
	pico := port.Listed{Path: theirs.Path, ID: "2E8A:000A", Serial: "E6614C311B", Product: "Pico"}
	var ports bus
	ports.set(pico)
	hub := New(Config{FindAdapters: true, List: ports.list})
	defer hub.Close()

	ports.set(pico, port.Listed{Path: ours.Path, ID: "2E8A:000A", Serial: "SCANLINE01AB", Product: "Scanline Adapter"})
	mirrortest.Eventually(t, "a picture", func() bool {
		hub.Tick(noise(1))
		return len(screen.Pictures()) > 0
	})
	if got := hub.Statuses(); len(got) != 1 || !got[0].Found {
		t.Errorf("got %v", got)
	}
	ports.set(pico)
	mirrortest.Eventually(t, "the adapter to be dropped", func() bool { return len(hub.Statuses()) == 0 })
	expectUntouched(t, stranger)
}

func TestAChosenDeviceIsFollowedToAnotherPort(t *testing.T) {
	t.Parallel()
	before, after := mirrortest.NewCable(t), mirrortest.NewCable(t)
	stranger, screen := before.Plug(), mirrortest.Adalight(after.Plug())
	var ports bus
	ports.set(
		port.Listed{Path: before.Path, ID: "16C0:0483", Serial: "4431120"},
		port.Listed{Path: after.Path, ID: "303A:1001", Serial: "F412FA41"},
	)
	hub := New(Config{List: ports.list}, parse(t, "adalight:"+before.Path+",size=8x8,usb=303A:1001:F412FA41"+unchanged))
	defer hub.Close()
	mirrortest.Eventually(t, "the picture", func() bool {
		hub.Tick(noise(1))
		return screen.Shows(rgb(8, 8, noise(1)))
	})
	expectUntouched(t, stranger)
}
