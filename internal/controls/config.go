package controls

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"scanline/engine/input"
)

// Config is the user's controls, as the settings file holds them.
type Config struct {
	DeadZone int  `toml:"dead_zone" comment:"Percent of a stick's travel that is ignored, 0 to 60."`
	Rumble   bool `toml:"rumble"`
	// Mappings teach the window the layout of pads that it does not know.
	Mappings []string `toml:"sdl_mappings,multiline" comment:"Lines in the format of SDL's gamecontrollerdb.txt."`
	// Keys are by the names in KeySets, and Pads by GUID.
	Keys map[string]Bindings `toml:"keys"`
	Pads map[string]Bindings `toml:"pads,omitempty"`
}

// Bindings lists the keys or pad controls of each action. An action that is
// left out keeps its default; one with an empty list is unbound.
type Bindings map[string][]string

// MaxDeadZone is the largest dead zone, in percent.
const MaxDeadZone = 60

var (
	// KeySets names the keys for playing alone, then each player's on a shared keyboard.
	KeySets = [1 + input.MaxPlayers]string{"alone", "player1", "player2", "player3", "player4"}
	// KeyActions are the actions that keys can be bound to.
	KeyActions = input.Names[:]
	// PadActions adds those that only a pad has.
	PadActions = slices.Concat(KeyActions, []string{"stick_up", "stick_down", "stick_left", "stick_right", "trigger"})
)

// Checked returns a copy with names in their usual letter case and each faulty
// setting back at its default, and an error for each fault.
func (c Config) Checked() (Config, []error) {
	var check checker
	clean := DefaultConfig()
	clean.Rumble, clean.Mappings = c.Rumble, slices.Clone(c.Mappings)
	if c.DeadZone >= 0 && c.DeadZone <= MaxDeadZone {
		clean.DeadZone = c.DeadZone
	} else {
		check.fault("dead_zone", "%d is not from 0 to %d", c.DeadZone, MaxDeadZone)
	}
	for _, written := range slices.Sorted(maps.Keys(c.Keys)) {
		set := tidy(written)
		if !slices.Contains(KeySets[:], set) {
			check.fault("keys", "%q is not one of %s", written, strings.Join(KeySets[:], ", "))
			continue
		}
		clean.Keys[set] = overlay(clean.Keys[set], check.bindings("keys."+set, c.Keys[written], KeyActions, keySpelling))
	}
	clean.Pads = map[string]Bindings{}
	for _, written := range slices.Sorted(maps.Keys(c.Pads)) {
		guid := tidy(written)
		clean.Pads[guid] = check.bindings(fmt.Sprintf("pads.%q", guid), c.Pads[written], PadActions, controlSpelling)
	}
	return clean, check.faults
}

type checker struct{ faults []error }

func (c *checker) fault(setting, format string, args ...any) {
	c.faults = append(c.faults, fmt.Errorf("controls.%s: %s", setting, fmt.Sprintf(format, args...)))
}

// bindings keeps what is right in one table. An action whose every name is
// wrong is left out, so that it gets its default rather than nothing.
func (c *checker) bindings(table string, written Bindings, actions []string, spell func(string) (string, bool)) Bindings {
	clean := Bindings{}
	for _, asWritten := range slices.Sorted(maps.Keys(written)) {
		action := tidy(asWritten)
		if !slices.Contains(actions, action) {
			c.fault(table, "%q is not one of %s", asWritten, strings.Join(actions, ", "))
			continue
		}
		names := []string{}
		for _, name := range written[asWritten] {
			if spelled, ok := spell(tidy(name)); ok {
				names = append(names, spelled)
			} else {
				c.fault(table+"."+action, "%q is no key or button that can be bound", name)
			}
		}
		if len(names) > 0 || len(written[asWritten]) == 0 {
			clean[action] = names
		}
	}
	return clean
}

func tidy(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func keySpelling(name string) (string, bool) {
	key, ok := findKey(name)
	return string(key), ok
}

func controlSpelling(name string) (string, bool) {
	_, ok := findControl(name)
	return name, ok
}

// overlay returns the base bindings with the changed actions replaced.
func overlay(base, changes Bindings) Bindings {
	merged := Bindings{}
	maps.Copy(merged, base)
	maps.Copy(merged, changes)
	return merged
}
