package device

import "testing"

func TestStep(t *testing.T) {
	for _, test := range []struct {
		setting Setting
		from    string
		step    int
		want    string
	}{
		{Brightness, "25", 1, "30"},
		{Brightness, "33", 1, "40"},
		{Brightness, "33", -1, "30"},
		{Brightness, "5", -1, "5"},
		{Brightness, "100", 1, "100"},
		{Order, "bgr", 1, "rgb"},
		{Flip, Off, -1, On},
		{Dimensions, "20x15", 1, "8x8"},
	} {
		if got := test.setting.Step(test.from, test.step); got != test.want {
			t.Errorf("%s: %s%+d gives %s, want %s", test.setting.Key, test.from, test.step, got, test.want)
		}
	}
}
