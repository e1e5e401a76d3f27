package script_test

import (
	"strings"
	"testing"

	"scanline/engine/input"
	"scanline/internal/script"
)

func play(t *testing.T, text string, ticks int) (frame input.Frame) {
	t.Helper()
	s, err := script.Read("s", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	for range ticks {
		frame = s.Play()
	}
	return frame
}

func TestALineHoldsFromItsTickUntilThePlayersNext(t *testing.T) {
	const clean = "2 p1 up a x=-0.5\n3 p2 trigger=1 px=10 py=20\n5 p1 none\n"
	const messy = "\ufeff5 P1 NONE \r\n\r\n# a comment\r\n2\tp1  Up A X=-0.5\r\n3 p2 trigger=1 px=10 py=20"
	first := input.Pad{Buttons: input.Up | input.A, X: -64}
	second := input.Pad{Trigger: 255, Pointing: true, PX: 10, PY: 20}
	for tick, want := range map[int]input.Frame{1: {}, 2: {first}, 4: {first, second}, 5: {{}, second}} {
		for _, text := range []string{clean, messy} {
			if got := play(t, text, tick); got != want {
				t.Errorf("tick %d of %q is %+v", tick, text, got)
			}
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for _, line := range []string{"x p1 a", "-1 p1 a", "5 p5 a", "5 p1", "5 p1 jump", "5 p1 x=2", "5 p1 x=NaN", "5 p1 none a", "1 p1 b"} {
		_, err := script.Read("s", strings.NewReader("1 p1 a\n"+line))
		if err == nil || !strings.HasPrefix(err.Error(), "s:2: ") {
			t.Errorf("%q gives %v", line, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("120 p1 up a x=-0.5\n130 p2 none\n")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := script.Read("s", strings.NewReader(text))
		if err != nil {
			if strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Errorf("the error %q is not one plain line", err)
			}
		} else if players, _ := s.Extent(); players > input.MaxPlayers || s.Play()[0].X < -input.StickMax {
			t.Error("the input is out of range")
		}
	})
}
