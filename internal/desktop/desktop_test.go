package desktop

import (
	"context"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/audio"

	"scanline/internal/controls"
	"scanline/internal/host"
)

func TestWindowOpensAtTheLargestWholeMultipleThatFits(t *testing.T) {
	for _, c := range []struct {
		monitor     image.Point
		deviceScale float64
		want        image.Point
	}{
		{image.Pt(3840, 2160), 1, image.Pt(960, 720)},
		{image.Pt(1024, 768), 1, image.Pt(960, 720)},
		{image.Pt(1280, 720), 1, image.Pt(640, 480)},
		{image.Pt(320, 240), 1, image.Pt(320, 240)},
		{image.Pt(1536, 864), 1.25, image.Pt(768, 576)},
		{image.Pt(1280, 720), 1.5, image.Pt(854, 640)},
		{image.Pt(1440, 900), 2, image.Pt(960, 720)},
	} {
		if got := image.Pt(openingSize(c.monitor.X, c.monitor.Y, c.deviceScale)); got != c.want {
			t.Errorf("on %v at %v: got %v, want %v", c.monitor, c.deviceScale, got, c.want)
		}
	}
}

func TestPictureIsCentredAndThePointerFollowsIt(t *testing.T) {
	full, panel := image.Pt(320, 240), image.Pt(64, 64)
	for _, c := range []struct {
		picture, window image.Point
		whole           bool
		want            placement
	}{
		{full, image.Pt(1920, 1080), true, placement{4, 320, 60}},
		{full, image.Pt(1920, 1080), false, placement{4.5, 240, 0}},
		{full, image.Pt(160, 200), true, placement{0.5, 0, 40}},
		{panel, image.Pt(960, 720), true, placement{11, 128, 8}},
	} {
		got := place(c.picture, c.window, c.whole)
		if got != c.want {
			t.Errorf("%v in %v: got %+v, want %+v", c.picture, c.window, got, c.want)
		}
		if middle := got.pointAt(float64(c.window.X/2), float64(c.window.Y/2), c.picture); middle != full.Div(2) {
			t.Errorf("%v in %v: the middle is at %v", c.picture, c.window, middle)
		}
	}
}

func TestEveryKeyHasItsEbitengineName(t *testing.T) {
	for _, key := range controls.Keys {
		if name := keyCode(key).String(); name != string(key) {
			t.Errorf("%s is read as %s", key, name)
		}
	}
}

func TestLooksCompile(t *testing.T) {
	for look, source := range lookSources {
		if _, err := ebiten.NewShader(source); err != nil {
			t.Errorf("%s: %v", look, err)
		}
	}
}

func TestABadPadMappingCostsOnlyItsLine(t *testing.T) {
	var notices []string
	addPadMappings(&Options{
		PadMappings: []string{"03aa,Good,a:b0,", "03bb,Bad,a:bx,", "# a comment", ""},
		Notify:      func(message string) { notices = append(notices, message) },
	})
	if len(notices) != 1 || !strings.Contains(notices[0], "03bb,Bad") {
		t.Errorf("notices: %q", notices)
	}
}

func TestEbitengineCannotSeeSoundErrors(t *testing.T) {
	if _, err := openWindowSpeaker(strings.NewReader("")); err != nil {
		t.Fatal(err)
	}
	if audio.CurrentContext() != nil {
		t.Error("the audio context is current, so losing the sound device would end the game")
	}
}

// countdown is an app that quits after some ticks.
type countdown struct {
	host.App
	ticksLeft int
}

func (c *countdown) Update(*controls.Raw) host.Status {
	c.ticksLeft--
	return host.Status{Quit: c.ticksLeft == 0}
}

func TestWithoutAWindowAnAppRunsUntilItQuitsOrIsStopped(t *testing.T) {
	app := &countdown{ticksLeft: 3}
	RunWithoutWindow(t.Context(), app, Options{})
	if app.ticksLeft != 0 {
		t.Errorf("stopped with %d ticks left", app.ticksLeft)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	app.ticksLeft = 100
	RunWithoutWindow(stopped, app, Options{})
	if app.ticksLeft == 0 {
		t.Error("ran on after being stopped")
	}
}
