package games_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/engine/replay"
	"scanline/games"
)

// record plays a run for at most some ticks, and returns its replay file.
func record(t testing.TB, run *engine.Run, player enginetest.Player, ticks int) []byte {
	recorder := replay.NewRecorder(run)
	for recorder.Tick() < ticks && !run.Status().Over {
		frame := player.Play()
		recorder.Step(&frame, &engine.Cues{})
	}
	file, err := recorder.Replay().Encode()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func verify(t *testing.T, path string) (exact bool) {
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; `make update` records it", err)
	}
	recorded, err := replay.Decode(bytes.NewReader(file))
	if err == nil {
		exact, err = replay.Verify(games.All, recorded)
	}
	if err != nil {
		t.Errorf("%s: %v; if the change of rules is meant, raise the mode's Rules", path, err)
	}
	return exact
}

// A committed replay is never rewritten: under later rules it proves that old ones still open.
func TestCommittedReplays(t *testing.T) {
	eachMode(t, func(t *testing.T, entry *engine.Entry, mode *engine.Mode) {
		stem := filepath.Join("testdata", entry.Name+"-"+mode.Name)
		current := fmt.Sprintf("%s-%d.replay", stem, mode.Rules)
		if _, err := os.Stat(current); err != nil && enginetest.Updating() {
			run := enginetest.Start(t, entry, engine.Plan{Mode: mode.Name, Seed: 11, Players: mode.MaxPlayers})
			if err := os.WriteFile(current, record(t, run, run.Bots(), 2*minute), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if !verify(t, current) {
			t.Errorf("%s was not played exactly", current)
		}
		for rules := 1; rules < mode.Rules; rules++ {
			verify(t, fmt.Sprintf("%s-%d.replay", stem, rules))
		}
	})
}

// thumb plays as a bot does, on a stick that reads differently on every tick.
type thumb struct {
	bots   engine.Bots
	tremor random.Source
	ticks  int
}

func (t *thumb) Play() input.Frame {
	frame := t.bots.Play()
	pad := &frame[0]
	pad.X, pad.Y = pad.X/8*7+int8(t.tremor.Between(-8, 8)), pad.Y/8*7+int8(t.tremor.Between(-8, 8))
	t.ticks++
	return frame
}

func TestTenMinutesOfAWaveringStickTakeUnder300kB(t *testing.T) {
	eachMode(t, func(t *testing.T, entry *engine.Entry, mode *engine.Mode) {
		size, ticks := 0, 0
		for seed := uint64(1); ticks < 10*minute; seed++ {
			run := enginetest.Start(t, entry, engine.Plan{Mode: mode.Name, Seed: seed})
			thumb := &thumb{bots: run.Bots(), tremor: random.New(seed)}
			size += len(record(t, run, thumb, 10*minute-ticks))
			ticks += thumb.ticks
		}
		if t.Logf("%d kB", size/1000); size >= 300_000 {
			t.Errorf("%d bytes", size)
		}
	})
}
