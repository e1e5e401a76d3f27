package controls_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"scanline/engine/input"
	"scanline/internal/controls"
)

func TestAloneEveryDeviceDrivesPlayerOne(t *testing.T) {
	raw := controls.Raw{Keys: []controls.Key{"A", "Space"}, Pads: []controls.RawPad{pad(0, padB), pad(1, padUp)}}
	tick := newRig().Update(&raw, []input.Pad{{Buttons: input.Start, Trigger: 9}})
	held := input.Left | input.A | input.B | input.Up | input.Start
	expect(t, "frame", tick.Frame, input.Frame{{Buttons: held, Trigger: 9}})
	expect(t, "menu", tick.Menu, held)
}

func TestDeadZoneHidesDriftAndKeepsTheAngle(t *testing.T) {
	r := newRig()
	expect(t, "drift", r.pads(pad(0, 0, 0.12, -0.12)).Frame[0], input.Pad{})
	expect(t, "full", r.pads(pad(0, 0, -1, 0, 0, 0, 0, 1)).Frame[0], input.Pad{X: -input.StickMax, Trigger: input.TriggerMax})
	rapid.Check(t, func(t *rapid.T) {
		angle, length := rapid.Float64Range(-3, 3).Draw(t, "angle"), rapid.Float64Range(0.6, 1).Draw(t, "length")
		got := r.pads(pad(0, 0, length*math.Cos(angle), length*math.Sin(angle))).Frame[0]
		if off := math.Atan2(float64(got.Y), float64(got.X)) - angle; math.Abs(off) > 0.02 {
			t.Fatalf("the stick turned by %.3f radians", off)
		}
	})
}

func TestStickInMenusPressesHighAndReleasesLow(t *testing.T) {
	r := newRig()
	for _, step := range []struct {
		lean float64
		want input.Buttons
	}{{0.55, 0}, {0.7, input.Down}, {0.55, input.Down}, {0.3, 0}, {0.55, 0}, {-0.9, input.Up}} {
		tick := r.pads(pad(0, 0, 0, step.lean))
		expect(t, "menu", tick.Menu, step.want)
		expect(t, "the game's buttons", tick.Frame[0].Buttons, 0)
	}
}

func TestUnmappedPadsAreGuessed(t *testing.T) {
	for name, c := range map[string]struct {
		pad  controls.RawPad
		want input.Pad
	}{
		"axes for a D-pad": {unmappedPad(10, 1|1<<9, 1), input.Pad{Buttons: input.A | input.Start, X: input.StickMax}},
		"a hat":            {unmappedPad(16, 1<<12|1<<15), input.Pad{Buttons: input.Up | input.Left}},
		"few buttons":      {unmappedPad(6, 1<<5), input.Pad{Buttons: input.Start}},
		"resting triggers": {unmappedPad(12, 0, 0, 0, -1, 0, 0, -1), input.Pad{}},
	} {
		expect(t, name, newRig().pads(c.pad).Frame[0], c.want)
	}
}

func TestHotkeysAndLostFocusFireOnce(t *testing.T) {
	r := newRig()
	raw := controls.Raw{Keys: []controls.Key{"Escape", "F11"}, Unfocused: true}
	expect(t, "first tick", r.Update(&raw, nil), controls.Tick{Hotkeys: controls.Back | controls.Fullscreen, FocusLost: true, Active: true})
	expect(t, "second tick", r.Update(&raw, nil), controls.Tick{Active: true})
}

func TestMousePointsUntilSomethingElseSteers(t *testing.T) {
	r := newRig()
	expect(t, "at rest", r.mouse(controls.Mouse{X: 5}).Frame[0], input.Pad{})
	tick := r.mouse(controls.Mouse{X: 400, Y: 7, Moved: true, Left: true})
	expect(t, "game", tick.Frame[0], input.Pad{Buttons: input.A, Pointing: true, PX: 319, PY: 7})
	expect(t, "menu", tick.Pointer, controls.Pointer{X: 400, Y: 7, Moved: true, Clicked: true})
	steering := controls.Raw{Keys: []controls.Key{"D"}, Mouse: controls.Mouse{X: 400, Y: 7}}
	expect(t, "steering", r.Update(&steering, nil).Frame[0], input.Pad{Buttons: input.Right})
}

func TestMenusWorkWithEveryKeyUnbound(t *testing.T) {
	config := controls.DefaultConfig()
	for _, action := range controls.KeyActions {
		config.Keys["alone"][action] = nil
	}
	tick := rig{controls.NewMapper(config)}.keys("ArrowDown", "Enter", "Z")
	expect(t, "menu", tick.Menu, input.Down|input.Start)
	expect(t, "frame", tick.Frame, input.Frame{})
}

func TestLabelsFollowTheLayoutAndTheDeviceInHand(t *testing.T) {
	r := newRig()
	azerty := func(key controls.Key) string { return map[controls.Key]string{"Z": "w"}[key] }
	r.Update(&controls.Raw{KeyCap: azerty}, nil)
	expect(t, "A on AZERTY", r.Label(0, input.A), "W")
	expect(t, "an arrow", r.Label(0, input.Up), "UP")
	r.pads(pad(0, padA))
	expect(t, "on a pad", r.Label(0, input.Select), "SELECT")
	r.pads(unmappedPad(10, 1))
	expect(t, "on an unmapped pad", r.Label(0, input.B), "BTN 2")
	r.SetPlayers(2, false)
	expect(t, "a free seat", r.Label(1, input.A), "COMMA")
	expect(t, "a free seat's Start", r.Label(1, input.Start), "ENTER")
}

func TestUpdateDoesNotAllocate(t *testing.T) {
	r := newRig()
	r.SetPlayers(2, false)
	raw := controls.Raw{Keys: []controls.Key{"W"}, Pads: []controls.RawPad{pad(0, padA, 0.5), unmappedPad(10, 0)}}
	adapters := []input.Pad{{}}
	expect(t, "allocations", testing.AllocsPerRun(100, func() {
		r.Update(&raw, adapters)
		r.Rumble(1, 1, 1)
		r.TakeRumbles()
	}), 0)
}
