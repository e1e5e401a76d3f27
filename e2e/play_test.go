//go:build window

package e2e

import (
	"bytes"
	"image"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/replay"
	"scanline/games"
	"scanline/internal/store"
)

// only returns the one stored file that matches a pattern.
func (h home) only(pattern string) string {
	h.t.Helper()
	paths, _ := filepath.Glob(h.stored(pattern))
	if len(paths) != 1 {
		h.t.Fatalf("%s matches %v", pattern, paths)
	}
	return paths[0]
}

// suspended returns the game that the program left when it closed.
func (h home) suspended(game string) *replay.Recorder {
	h.t.Helper()
	saved, err := store.ReadReplay(h.only("saves/" + game + "/*.replay"))
	check(h.t, err)
	recorder, err := replay.Resume(games.All, saved)
	check(h.t, err)
	return recorder
}

func shows(picture *image.RGBA, game engine.Game) bool {
	want := make([]byte, len(picture.Pix))
	enginetest.Picture(320, 240, game.Draw).ExpandRGBA(want)
	return bytes.Equal(picture.Pix, want)
}

func TestAPadGoesFromTheMenuIntoEachGame(t *testing.T) {
	for place, entry := range games.All {
		t.Run(entry.Name, func(t *testing.T) {
			h := newHome(t)
			h.write("settings.toml", "music = 0\n")
			g := h.start()
			for range place {
				g.tap(right)
			}
			g.tap(buttonA, buttonA)
			g.wait(2 * second)
			g.loudest = 0
			g.tap(buttonA, left, buttonA, up, buttonA, buttonA)
			picture := g.picture()
			g.close()

			recorder := h.suspended(entry.Name)
			if !shows(picture, recorder.Run) {
				t.Error("the window did not show the game's picture")
			}
			untouched, err := entry.Start(recorder.Run.Plan)
			check(t, err)
			if enginetest.Play(untouched, enginetest.Hold{}, recorder.Tick()); shows(picture, untouched) {
				t.Error("the pad did nothing")
			}
			if g.loudest < 0.02 || g.loudest > 1 {
				t.Errorf("the effects peak at %v", g.loudest)
			}
		})
	}
}

func TestUnpluggingPausesAndAnUnknownPadPlaysOn(t *testing.T) {
	h := newHome(t)
	g := h.start("play", "impact")
	g.tap(buttonA)
	g.plug()
	g.wait(10 * second)
	cheap := vmhost.GamepadState{ID: 1, SDLID: "03000000000000000000000000000bad", Axes: make([]float64, 2), Buttons: make([]bool, 10)}
	for _, pressed := range []bool{false, true, false} {
		cheap.Buttons[0] = pressed
		g.plug(cheap)
		g.wait(2)
	}
	cheap.Axes[0] = 1
	g.plug(cheap)
	g.wait(second)
	g.close()
	recorder := h.suspended("impact")
	if ticks := recorder.Tick(); ticks < second+settleTicks || ticks > 3*second {
		t.Errorf("%d ticks were played", ticks)
	}
	if x := field(t, recorder.Run, "ship_x"); x < 150 {
		t.Errorf("the ship is still at %d", x)
	}
}

func TestAHitRumblesThePad(t *testing.T) {
	g := newHome(t).start("play", "impact", "--seed", "1")
	g.tap(buttonA)
	g.wait(40 * second)
	if len(g.rumbles) == 0 {
		t.Error("the pad never shook")
	}
}

func TestAnOddWindowKeepsWholePixels(t *testing.T) {
	g := newHome(t).start("play", "pong")
	g.tapKey(ebiten.KeyEnter)
	g.tapKey(ebiten.KeyEscape)
	small := g.picture()
	g.resize(700, 500)
	g.wait(2)
	large := g.picture()
	for y := range 480 {
		for x := range 640 {
			if large.RGBAAt(30+x, 10+y) != small.RGBAAt(x/2, y/2) {
				t.Fatalf("pixel %d,%d is not a crisp copy", x, y)
			}
		}
	}
}
