package input_test

import (
	"slices"
	"testing"

	"scanline/engine/fixed"
	"scanline/engine/input"
)

func TestSteer(t *testing.T) {
	for pad, want := range map[input.Pad]fixed.Vec{
		{Buttons: input.Left | input.Down}:     fixed.Pt(-1, 1),
		{Buttons: input.Left | input.Right}:    {},
		{Buttons: input.Up, Y: input.StickMax}: fixed.Pt(0, -1),
		{X: -128, Y: input.StickMax}:           fixed.Pt(-1, 1),
	} {
		if got := pad.Steer(); got != want {
			t.Errorf("%+v steers %v, want %v", pad, got, want)
		}
	}
}

func TestAHeldButtonRepeatsAfterADelay(t *testing.T) {
	var edges input.Edges
	var ticks []int
	for tick := range 20 {
		if edges.Update(input.A); edges.Repeated(input.A, 10, 4) {
			ticks = append(ticks, tick)
		}
	}
	if want := []int{0, 10, 14, 18}; !slices.Equal(ticks, want) {
		t.Errorf("it repeats on ticks %v, want %v", ticks, want)
	}
	if edges.Update(0); !edges.Released(input.A) {
		t.Error("the release was missed")
	}
}
