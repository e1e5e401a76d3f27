//go:build window

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"scanline/engine"
	"scanline/internal/mirror/mirrortest"
	"scanline/internal/store"
)

// field reads a number from a game's trace.
func field(t *testing.T, game engine.Game, name string) int {
	encoded, err := json.Marshal(game.Trace())
	check(t, err)
	var fields map[string]any
	check(t, json.Unmarshal(encoded, &fields))
	return int(fields[name].(float64))
}

func times(count int, b button) []button { return slices.Repeat([]button{b}, count) }

func TestSuspendsRewindsAndOutlivesAKill(t *testing.T) {
	h := newHome(t)
	g := h.start("play", "impact")
	g.tap(buttonA)
	g.wait(12 * second)
	g.close()
	first := h.suspended("impact").Tick()

	g = h.start("play", "impact")
	g.tap(buttonA)
	g.hold(rewind)
	g.wait(2 * second)
	g.close()
	if rewound := h.suspended("impact"); rewound.Tick() != first-4*second || !rewound.Notes.Assisted {
		t.Fatalf("from tick %d it went to %d, with notes %+v", first, rewound.Tick(), rewound.Notes)
	}

	g = h.start("play", "impact")
	g.tap(buttonA)
	g.wait(20 * second)
	mirrortest.Eventually(t, "an autosave of the last ten seconds", func() bool {
		stored := store.Open(store.Folder(h.stored("")))
		defer stored.Close()
		saves := stored.Saves("impact")
		return len(saves) == 1 && saves[0].Replay.End.Tick > first+6*second
	})
	g.kill()
	if ticks := h.suspended("impact").Tick(); ticks < first+6*second {
		t.Errorf("only %d ticks were kept", ticks)
	}
}

func TestSignsAScoreAndWatchesItsReplay(t *testing.T) {
	h := newHome(t)
	g := h.start("play", "impact", "--mode", "classic", "--seed", "1", "--record", "run.replay")
	g.tap(buttonA)
	g.hold(buttonA)
	g.wait(4 * 60 * second)
	g.tap(up) // lets go of A
	g.tap(buttonA, up, start)
	table := g.picture()
	g.tap(buttonA, right)
	if bytes.Equal(g.picture().Pix, table.Pix) {
		t.Error("the replay did not open")
	}
	g.close()
	if records := h.read("records.json"); !strings.Contains(records, `"initials": "BAA"`) {
		t.Errorf("the records are %s", records)
	}
	kept, err := h.command("replay", "--verify", h.only("replays/*.replay")).Output()
	check(t, err)
	recorded, err := h.command("replay", "--verify", "run.replay").Output()
	check(t, err)
	if !bytes.Equal(kept, recorded) || !bytes.Contains(kept, []byte(`"over":true`)) {
		t.Errorf("the score's replay ends in %s, and the recording in %s", kept, recorded)
	}
}

func TestPlaysTheDailyChallengeAndCapturesIt(t *testing.T) {
	h := newHome(t)
	g := h.start("play", "bricks")
	g.tap(up, up, up, buttonA, start)
	g.tap(down, down, down, buttonA, down, buttonA)
	g.close()
	if h.suspended("bricks").Notes.Daily == "" {
		t.Error("the run is not a daily challenge")
	}
	for pattern, magic := range map[string]string{"captures/*.png": "\x89PNG", "captures/*.gif": "GIF89a"} {
		file, err := os.ReadFile(h.only(pattern))
		if check(t, err); !bytes.HasPrefix(file, []byte(magic)) {
			t.Errorf("%s is not a picture", pattern)
		}
	}
}

func TestChangesOptionsAndRemapsThePad(t *testing.T) {
	h := newHome(t)
	g := h.start()
	g.resize(960, 720)
	g.tap(down, buttonA, left, down, down)
	// Within one 3x3 pixel of the plain look, every dot is alike.
	for _, look := range []string{"plain", "crt", "led"} {
		picture, varied := g.picture(), false
		for x := 0; x < 960; x += 3 {
			varied = varied || picture.RGBAAt(x, 213) != picture.RGBAAt(x+1, 215)
		}
		if varied == (look == "plain") {
			t.Errorf("the %s look is wrong", look)
		}
		g.tap(right)
	}
	g.tap(down, down, down, left, down, buttonA, down, buttonA)
	g.tap(down, buttonA, buttonA)
	g.tap(times(6, down)...)
	g.tap(buttonA, shoulder)
	g.close()
	for _, want := range []string{"music = 60", "speed = 90", "flashing = false", "shake = false", padGUID, "start = ['rightshoulder']"} {
		if settings := h.read("settings.toml"); !strings.Contains(settings, want) {
			t.Errorf("the settings lack %s:\n%s", want, settings)
		}
	}

	g = h.start("play", "pong")
	g.tap(buttonA, shoulder)
	g.wait(5 * second)
	g.close()
	if recorder := h.suspended("pong"); recorder.Tick() > second || !recorder.Notes.Assisted {
		t.Errorf("%d ticks were played, with notes %+v", recorder.Tick(), recorder.Notes)
	}
}

func TestAttractModeFillsTheScreenUntilAPress(t *testing.T) {
	g := newHome(t).start()
	sky := g.picture().RGBAAt(1, 1)
	g.wait(32 * second)
	if g.picture().RGBAAt(1, 1) == sky {
		t.Error("the menu is still showing")
	}
	if g.tap(buttonA); g.picture().RGBAAt(1, 1) != sky {
		t.Error("a press did not bring the menu back")
	}
}

func TestDamagedFilesDoNotStopTheProgram(t *testing.T) {
	h := newHome(t)
	h.write("settings.toml", "music = loud\nspeed = 50\n")
	h.write("records.json", "{")
	g := h.start("play", "pong")
	g.tap(buttonA)
	g.close()
	h.only("records.json.damaged-*")
	if told := g.stderr.String(); !strings.Contains(told, "settings.toml:1") || !h.suspended("pong").Notes.Assisted {
		t.Errorf("the good setting was lost, or the bad one is not named in %q", told)
	}
}
