//go:build unix

package mirror

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"scanline/engine/gfx"
	"scanline/internal/mirror/mirrortest"
)

// receiver is a model of a 128x32 serial display.
type receiver struct {
	kind, settings string
	start          func(io.ReadWriter) *mirrortest.Screen
	// shows returns the RGB that the display makes of a picture.
	shows func(rgb []byte) []byte
}

var receivers = []receiver{
	{"adapter", ",size=128x32", mirrortest.Adapter, bytes.Clone},
	{"adalight", ",size=128x32,baud=20000000", mirrortest.Adalight, bytes.Clone},
	{"tpm2", ",size=128x32,baud=20000000", mirrortest.TPM2, bytes.Clone},
	{"zedmd", "", func(line io.ReadWriter) *mirrortest.Screen {
		return (&mirrortest.ZeDMD{W: 128, H: 32, Chunk: 512, Version: [3]byte{5, 1, 8}}).Start(line)
	}, mirrortest.RGB565},
}

const unchanged = ",brightness=100,gamma=1"

// noise draws a picture that is different for each seed and size.
func noise(seed uint64) func(*gfx.Canvas) {
	return func(c *gfx.Canvas) {
		source := rand.NewPCG(seed, 0)
		for i := range c.Pix {
			c.Pix[i] = uint8(source.Uint64() % gfx.Colors)
		}
	}
}

func rgb(w, h int, draw func(*gfx.Canvas)) []byte {
	return gfx.NewView(w, h).Render(draw).AppendRGB(nil)
}

// rig is a hub with one display, on a cable that is not yet plugged in.
type rig struct {
	*testing.T
	receiver
	hub   *Hub
	cable *mirrortest.Cable
	seed  uint64
}

func onEachReceiver(t *testing.T, test func(*rig)) {
	t.Parallel()
	for _, receiver := range receivers {
		t.Run(receiver.kind, func(t *testing.T) {
			t.Parallel()
			r := &rig{T: t, receiver: receiver, hub: New(Config{}), cable: mirrortest.NewCable(t)}
			defer r.hub.Close()
			test(r)
		})
	}
}

func (r *rig) choose() { r.hub.Set(parse(r, r.kind+":"+r.cable.Path+r.settings+unchanged)) }

// expectLive plays a new picture until the screen shows it and the hub agrees.
func (r *rig) expectLive(screen *mirrortest.Screen) {
	r.Helper()
	r.seed++
	want := r.shows(rgb(128, 32, noise(r.seed)))
	mirrortest.Eventually(r, "the picture", func() bool {
		r.hub.Tick(noise(r.seed))
		return screen.Shows(want) && r.hub.Statuses()[0].State == Live
	})
}

// expectTrouble plays changing pictures until the hub notices.
func (r *rig) expectTrouble() {
	r.Helper()
	mirrortest.Eventually(r, "trouble", func() bool {
		r.seed++
		r.hub.Tick(noise(r.seed))
		return r.hub.Statuses()[0].State == Retrying
	})
}

func (r *rig) expectDark(screen *mirrortest.Screen) {
	r.Helper()
	mirrortest.Eventually(r, "black", func() bool { return screen.Shows(make([]byte, 3*128*32)) })
}

func TestAPortMayAppearLateAndBeReplugged(t *testing.T) {
	onEachReceiver(t, func(r *rig) {
		r.choose()
		for range 2 {
			r.expectTrouble()
			r.expectLive(r.start(r.cable.Plug()))
			r.cable.Unplug()
		}
	})
}

func TestAStalledDeviceRecovers(t *testing.T) {
	onEachReceiver(t, func(r *rig) {
		far := r.cable.Plug()
		r.choose()
		r.expectTrouble()
		r.expectLive(r.start(far))
	})
}

func TestJunkFromTheDeviceIsIgnored(t *testing.T) {
	onEachReceiver(t, func(r *rig) {
		far := r.cable.Plug()
		screen := r.start(far)
		r.choose()
		for range 3 {
			_, err := far.WriteString("AT+GCAP\r\n\x00\xFFZeDM")
			mirrortest.Check(r, err)
			r.expectLive(screen)
		}
	})
}

func TestAReceiverLeftInsideAFrameFindsItsPlace(t *testing.T) {
	onEachReceiver(t, func(r *rig) {
		far := r.cable.Plug()
		cut := bytes.NewBufferString("Ada\x0F\xFF\xA5" + "\xC9\xDA\x30\x00" + "FRAMEZeDMD\x05\x04\x00\x00")
		screen := r.start(struct {
			io.Reader
			io.Writer
		}{io.MultiReader(cut, far), far})
		r.choose()
		r.expectLive(screen)
	})
}

func TestSleepReopensThePort(t *testing.T) {
	onEachReceiver(t, func(r *rig) {
		screen := r.start(r.cable.Plug())
		r.choose()
		r.expectLive(screen)
		output := r.hub.all()[0]
		before := output.connected()
		r.hub.checkOn(time.Now().Add(-time.Hour), time.Now())
		mirrortest.Eventually(r, "a new connection", func() bool { return output.connected() != before })
		r.expectLive(screen)
	})
}

func TestCloseGoesDark(t *testing.T) {
	onEachReceiver(t, func(r *rig) {
		screen := r.start(r.cable.Plug())
		r.choose()
		r.expectLive(screen)
		r.hub.Close()
		r.expectDark(screen)
	})
}

func TestFinishShowsTheLastPictureFirst(t *testing.T) {
	onEachReceiver(t, func(r *rig) {
		screen := r.start(r.cable.Plug())
		r.choose()
		mirrortest.Check(r, r.hub.Finish(noise(1)))
		r.expectDark(screen)
		want := r.shows(rgb(128, 32, noise(1)))
		if !slices.ContainsFunc(screen.Pictures(), func(got []byte) bool { return bytes.Equal(got, want) }) {
			r.Error("the last picture was never shown")
		}
	})
}

func TestFinishLeavesAStuckPortAndReportsAMissingOne(t *testing.T) {
	onEachReceiver(t, func(r *rig) {
		r.cable.Plug()
		r.choose()
		r.expectTrouble()
		mirrortest.Check(r, r.hub.Finish(noise(1)))

		r.cable.Unplug()
		var warnings []error
		r.hub = New(Config{Warn: func(err error) { warnings = append(warnings, err) }})
		r.choose()
		if err := r.hub.Finish(noise(1)); !errors.Is(err, ErrNeverOpened) || len(warnings) != 1 {
			r.Errorf("got %v and the warnings %q", err, warnings)
		}
	})
}
