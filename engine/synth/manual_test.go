package synth_test

import (
	"os"
	"strings"
	"testing"

	"scanline/engine/synth"
)

func TestTheManualsExamplePlays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	example := strings.Split(string(manual), "```")[1]
	m := synth.NewMixer()
	m.SetMusic(synth.MustParse(example).Get("main"))
	if peak(hear(m, 100)) < 0.1 {
		t.Error("it is silent")
	}
}
