package controls

import (
	"slices"
	"strconv"
)

// Profile is one set of bindings that the user can change: a key set, or a model of pad.
type Profile struct {
	keySet int
	// pad is one pad of the model, or nil.
	pad *device
}

func (d *device) profile() Profile {
	if d.kind == gamepad {
		return Profile{pad: d}
	}
	return Profile{keySet: d.index}
}

// Profiles lists the pads now plugged in, then the key sets.
func (m *Mapper) Profiles() (profiles []Profile) {
	for _, d := range m.pads {
		profiles = append(profiles, d.profile())
	}
	for i := range m.keySets {
		profiles = append(profiles, m.keySets[i].profile())
	}
	return profiles
}

// IsPad reports whether the profile is a pad's.
func (p Profile) IsPad() bool { return p.pad != nil }

// Name is short enough for a panel.
func (p Profile) Name() string {
	switch {
	case p.IsPad():
		return "PAD " + strconv.Itoa(p.pad.raw.ID+1)
	case p.keySet == 0:
		return "KEYS ALONE"
	}
	return "KEYS P" + strconv.Itoa(p.keySet)
}

// Model is what a pad calls itself, and "" for keys.
func (p Profile) Model() string {
	if p.IsPad() {
		return p.pad.raw.Name
	}
	return ""
}

// Actions lists what can be bound in the profile.
func (p Profile) Actions() []string {
	if p.IsPad() {
		return PadActions
	}
	return KeyActions
}

func (m *Mapper) bindings(p Profile) Bindings {
	if p.IsPad() {
		return m.padBindings(&p.pad.raw)
	}
	return m.config.Keys[KeySets[p.keySet]]
}

// Reset gives a profile its default bindings.
func (m *Mapper) Reset(p Profile) { m.store(p, nil) }

func (m *Mapper) store(p Profile, bindings Bindings) {
	table, name := m.config.Keys, KeySets[p.keySet]
	if p.IsPad() {
		table, name = m.config.Pads, p.pad.raw.GUID
	}
	table[name] = bindings
	if bindings == nil {
		delete(table, name)
	}
	m.SetConfig(m.config)
}

// bind makes one key or control the only one for an action. Any other action
// left with nothing gets what this one had, so remapping never locks a user out.
func (m *Mapper) bind(p Profile, action, name string) {
	isTaken := func(other string) bool { return other == name }
	bindings := overlay(m.bindings(p), nil)
	freed := slices.DeleteFunc(slices.Clone(bindings[action]), isTaken)
	for other, names := range bindings {
		if !slices.Contains(names, name) {
			continue
		}
		bindings[other] = slices.DeleteFunc(slices.Clone(names), isTaken)
		if len(bindings[other]) == 0 {
			bindings[other] = freed
		}
	}
	bindings[action] = []string{name}
	m.store(p, bindings)
}
