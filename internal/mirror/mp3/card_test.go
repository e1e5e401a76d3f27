package mp3

import (
	"os"
	"path/filepath"
	"testing"

	"scanline/engine/synth"
	"scanline/internal/mirror/mirrortest"
)

const twoBeeps = "voice beep pulse\neffect low @beep a3\neffect high @beep a5\n"

func TestExportNumbersByBankAndSound(t *testing.T) {
	first, second := synth.MustParse(twoBeeps), synth.MustParse(twoBeeps)
	card, dir := NewCard(first, second), t.TempDir()
	for range 2 { // The second export replaces the first.
		if count, err := card.Export(dir); count != 4 || err != nil {
			t.Fatalf("got %d, %v", count, err)
		}
	}
	list, err := os.ReadFile(filepath.Join(dir, listName))
	mirrortest.Check(t, err)
	if want := "01/001.wav low\n01/002.wav high\n02/001.wav low\n02/002.wav high\n"; string(list) != want {
		t.Errorf("got %q", list)
	}
	if got := fileName(card.Track(second.Get("high"))); got != "02/002.wav" || card.Track(nil) != silence {
		t.Errorf("got %s", got)
	}
}

func TestExportSparesOtherPeoplesFiles(t *testing.T) {
	dir := t.TempDir()
	theirs := filepath.Join(dir, "01", "002.wav")
	mirrortest.Check(t, writeFile(theirs, []byte("doorbell")))
	_, err := NewCard(synth.MustParse(twoBeeps)).Export(dir)
	if kept, _ := os.ReadFile(theirs); err == nil || string(kept) != "doorbell" {
		t.Errorf("got %v, and their file holds %.8q", err, kept)
	}
}
