//go:build unix

package shell

import (
	"slices"
	"strings"
	"testing"

	"scanline/engine/enginetest"
	"scanline/engine/input"
	"scanline/internal/mirror"
	"scanline/internal/mirror/mirrortest"
	"scanline/internal/mirror/port"
)

func TestAddsTestsAndRemovesADisplayWithAPad(t *testing.T) {
	cable := mirrortest.NewCable(t)
	panel := mirrortest.Adalight(cable.Plug())
	r := newRig(t, port.Listed{Path: cable.Path})
	r.awaitPorts()
	r.pressButton("Displays")
	r.choose("Add a display", "Adalight")
	expect(t, "devices before a port is chosen", len(r.Hub.Statuses()), 0)
	r.tap(input.A)
	r.goTo("Size")
	r.tap(input.Left, input.Left)
	r.set("Baud", "2000000")
	r.set("Brightness", "100")
	r.goTo("Gamma")
	r.tap(input.Left, input.Left, input.Left, input.Left)
	r.set("Test card", "on")
	card := enginetest.Picture(32, 32, mirror.DrawTestCard).AppendRGB(nil)
	mirrortest.Eventually(t, "the test card shows", func() bool {
		r.wait(1)
		return panel.Shows(card)
	})
	want := []string{"adalight:" + cable.Path + ",size=32x32,baud=2000000,brightness=100,gamma=1"}
	if got := r.Store.Settings().Mirrors; !slices.Equal(got, want) {
		t.Errorf("remembered %q, want %q", got, want)
	}

	r.tap(input.B)
	expect(t, "testing after the page is left", r.Hub.Statuses()[0].Testing, false)
	r.tap(input.A)
	r.choose("Remove")
	expect(t, "devices", len(r.Hub.Statuses()), 0)
	r.relaunch()
	expect(t, "remembered", len(r.Store.Settings().Mirrors), 0)
}

func TestADisplayNamedForOneRunIsRememberedOnlyOnRequest(t *testing.T) {
	r := newRig(t)
	spec, err := mirror.Parse("tpm2:" + mirrortest.NewCable(t).Path)
	mirrortest.Check(t, err)
	r.Hub.Set(spec)
	r.pressButton("Displays")
	r.tap(input.A)
	r.set("Rotate", "90")
	expect(t, "remembered", len(r.Store.Settings().Mirrors), 0)
	r.set("Remember", "on")
	expect(t, "its setting is remembered", strings.HasSuffix(r.Store.Settings().Mirrors[0], "rotate=90"), true)
}

func TestSpellsAnAddressWithAPad(t *testing.T) {
	r := newRig(t)
	r.pressButton("Displays")
	r.choose("Add a display", "WLED (DDP)")
	r.set("Last", "103")
	expect(t, "address", r.goTo("Connect to").value, "192.168.1.103")
	expect(t, "devices before Connect", len(r.Hub.Statuses()), 0)
}
