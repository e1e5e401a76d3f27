package controls_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/pelletier/go-toml/v2"

	"scanline/internal/controls"
)

func TestDefaultsSurviveTheSettingsFile(t *testing.T) {
	text, err := toml.Marshal(controls.DefaultConfig())
	var read controls.Config
	err = errors.Join(err, toml.Unmarshal(text, &read))
	clean, faults := read.Checked()
	if err = errors.Join(err, errors.Join(faults...)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(controls.DefaultConfig(), clean, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestAMistakeCostsOnlyItsSetting(t *testing.T) {
	clean, faults := controls.Config{
		DeadZone: 99, Rumble: true,
		Keys: map[string]controls.Bindings{
			"Alone":   {"A": {" shiftleft", "Spcae"}, "b": {"Escape"}, "jump": {"J"}},
			"player9": {"a": {"K"}},
		},
		Pads: map[string]controls.Bindings{"03AA": {"a": {"X"}, "b": {"b64"}}},
	}.Checked()

	want := controls.DefaultConfig()
	want.Keys["alone"]["a"] = []string{"ShiftLeft"}
	want.Pads = map[string]controls.Bindings{"03aa": {"a": {"x"}}}
	if diff := cmp.Diff(want, clean); diff != "" {
		t.Error(diff)
	}
	expect(t, "faults", errors.Join(faults...).Error(), `controls.dead_zone: 99 is not from 0 to 60
controls.keys.alone.a: "Spcae" is no key or button that can be bound
controls.keys.alone.b: "Escape" is no key or button that can be bound
controls.keys.alone: "jump" is not one of up, down, left, right, a, b, start, select
controls.keys: "player9" is not one of alone, player1, player2, player3, player4
controls.pads."03aa".b: "b64" is no key or button that can be bound`)
}

func FuzzBindings(f *testing.F) {
	for _, name := range []string{"a", "-leftx", "+a15", "b63", "b-1", "righttrigger", "ArrowUp", ""} {
		f.Add("a", name)
	}
	f.Fuzz(func(t *testing.T, action, name string) {
		bindings := controls.Bindings{action: {name}}
		r := rig{controls.NewMapper(controls.Config{
			Keys: map[string]controls.Bindings{"alone": bindings},
			Pads: map[string]controls.Bindings{"03aa": bindings},
		})}
		r.pads(pad(0, padA, 1, -1))
		for _, profile := range r.Profiles() {
			r.Labels(profile, action)
		}
		if _, faults := r.Config().Checked(); faults != nil {
			t.Errorf("a checked config has faults: %v", faults)
		}
	})
}
