package shell

import (
	"slices"

	"scanline/internal/mirror"
	"scanline/internal/mirror/device"
	"scanline/internal/store"
)

// display is the page on which one device is set up and tested.
type display struct {
	*page
	spec mirror.Spec
}

func (s *Shell) newDisplay(spec mirror.Spec) *display {
	d := &display{spec: spec}
	d.page = s.newPage(spec.Kind.Title, func() []row { return d.deviceRows(s) })
	return d
}

func (d *display) leave() { d.Hub.Test(d.spec, false) }

func (d *display) deviceRows(s *Shell) []row {
	status, ok := s.statusOf(d.spec)
	if !ok {
		return []row{{label: "Unplugged", help: "It comes back when you plug it in."}}
	}
	rows := []row{{label: "State", value: condition(status), help: diagnosis(status)}}
	if status.State != mirror.Live || status.Info.Size.Pixels() > 0 {
		rows = append(rows, toggleRow("Test card", status.Testing, func(on bool) { s.Hub.Test(d.spec, on) }).
			withHelp("The arrow belongs at the top left, and each bar has the colour that it names."))
	}
	for _, setting := range status.Spec.Kind.Settings {
		if setting.Label != "" {
			rows = append(rows, s.deviceSettingRow(status, setting))
		}
	}
	return append(rows,
		toggleRow("Remember", s.remembered(d.spec) >= 0, func(on bool) { s.remember(status.Spec, on) }).
			withHelp("Connects it with these settings whenever Scanline starts."),
		row{label: "Remove", help: "Darkens it and lets go of its port.", choose: func() {
			s.Hub.Remove(d.spec)
			s.remember(d.spec, false)
			s.pop()
		}},
	)
}

func (s *Shell) deviceSettingRow(status mirror.Status, setting device.Setting) row {
	value := status.Spec.Defaulting(status.Info.Defaults).Text(setting)
	return row{label: setting.Label, value: value, help: setting.Help, adjust: func(step int) {
		spec, err := status.Spec.With(setting.Key, setting.Step(value, step))
		if err != nil {
			s.refuse(err)
			return
		}
		s.Hub.Set(spec)
		// One that the command line named is for this run only, unless the player says otherwise.
		if status.Found || s.remembered(spec) >= 0 {
			s.remember(spec, true)
		}
	}}
}

func (s *Shell) statusOf(spec mirror.Spec) (mirror.Status, bool) {
	for _, status := range s.Hub.Statuses() {
		if mirror.SameDevice(status.Spec, spec) {
			return status, true
		}
	}
	return mirror.Status{}, false
}

// remembered returns a device's place in the settings, or -1.
func (s *Shell) remembered(spec mirror.Spec) int {
	return slices.IndexFunc(s.Store.Settings().Mirrors, func(text string) bool {
		stored, err := mirror.Parse(text)
		return err == nil && mirror.SameDevice(stored, spec)
	})
}

func (s *Shell) remember(spec mirror.Spec, keep bool) {
	mirrors := slices.Clone(s.Store.Settings().Mirrors)
	if i := s.remembered(spec); i >= 0 {
		mirrors = slices.Delete(mirrors, i, i+1)
	}
	if keep {
		mirrors = append(mirrors, spec.String())
	}
	s.Store.ChangeSettings(func(settings *store.Settings) { settings.Mirrors = mirrors })
}
