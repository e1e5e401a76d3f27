package controls_test

import (
	"testing"

	"pgregory.net/rapid"

	"scanline/engine/input"
	"scanline/internal/controls"
)

func TestCaptureBindsTheNextKeyAndSwapsAClash(t *testing.T) {
	r := newRig()
	r.Capture(r.Profiles()[0], "start")
	r.keys("Z") // still down from choosing the row
	expect(t, "while waiting", r.keys("Z"), controls.Tick{Active: true})
	r.keys("X")
	expect(t, "waiting", r.Capturing(), false)
	expect(t, "the menu while it is still held", r.keys("X").Menu, 0)
	r.keys()
	expect(t, "X", r.keys("X").Menu, input.Start)
	expect(t, "Enter", r.keys("Enter").Frame[0].Buttons, input.B)
}

func TestCaptureEndsOnEscapeOrTime(t *testing.T) {
	r := newRig()
	r.Capture(r.Profiles()[0], "a")
	expect(t, "hotkeys", r.keys("Escape").Hotkeys, 0)
	expect(t, "after Escape", r.Capturing(), false)
	r.Capture(r.Profiles()[0], "a")
	for range controls.CaptureTicks {
		r.keys()
	}
	expect(t, "after the wait", r.Capturing(), false)
	expect(t, "A", r.keys("Z").Frame[0].Buttons, input.A)
}

func TestPadBindingsAreRememberedByModel(t *testing.T) {
	r := newRig()
	r.pads(pad(0, 0))
	r.Capture(r.Profiles()[0], "b")
	r.pads(pad(0, 0))
	r.pads(pad(0, padRB))

	later := rig{controls.NewMapper(r.Config())}
	other := pad(1, padRB)
	other.GUID = "03cc"
	expect(t, "another model", later.pads(other).Frame[0].Buttons, 0)
	expect(t, "the same model", later.pads(pad(2, padRB)).Frame[0].Buttons, input.B)
	later.Reset(later.Profiles()[0])
	expect(t, "after a reset", later.pads(pad(2, padRB|padStart)).Frame[0].Buttons, input.Start)
}

func TestCaptureIgnoresAnAxisThatRestsAtOneEnd(t *testing.T) {
	r := newRig()
	resting := unmappedPad(12, 0, 0, 0, -1)
	r.pads(resting)
	r.Capture(r.Profiles()[0], "trigger")
	r.pads(resting)
	r.pads(resting)
	squeezed := unmappedPad(12, 0, 0, 0, 1)
	r.pads(squeezed)
	expect(t, "trigger", r.pads(squeezed).Frame[0].Trigger, input.TriggerMax)
}

func TestNoRemappingLeavesAnActionWithoutAButton(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newRig()
		r.pads(pad(0, 0))
		profile := r.Profiles()[0]
		for range 8 {
			r.Capture(profile, rapid.SampledFrom(controls.PadActions).Draw(t, "action"))
			r.pads(pad(0, 0))
			r.pads(pad(0, 1<<rapid.IntRange(0, 16).Draw(t, "button")))
		}
		for _, action := range controls.PadActions {
			if len(r.Labels(profile, action)) == 0 {
				t.Fatalf("%s is unbound", action)
			}
		}
	})
}
