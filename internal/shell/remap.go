package shell

import (
	"cmp"
	"fmt"
	"strings"

	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/lines"
	"scanline/internal/controls"
	"scanline/internal/store"
)

func (s *Shell) openControls() { s.push(s.newPage("Controls", s.controlRows)) }

func (s *Shell) controlRows() (rows []row) {
	for _, profile := range s.mapper.Profiles() {
		rows = append(rows, row{
			label: profile.Name(), help: lines.Safe(profile.Model()), choose: func() { s.push(s.newRemap(profile)) },
		})
	}
	config := s.Store.Settings().Controls
	return append(rows,
		row{
			label: "Dead zone", value: fmt.Sprintf("%d%%", config.DeadZone), help: "Raise it if a stick drifts by itself.",
			adjust: func(step int) {
				config.DeadZone = fixed.Clamp(config.DeadZone+5*step, 0, controls.MaxDeadZone)
				s.setControls(config)
			},
		},
		toggleRow("Rumble", config.Rumble, func(on bool) {
			config.Rumble = on
			s.setControls(config)
			s.mapper.Rumble(0, 0.6, engine.TicksPerSecond/4)
		}),
	)
}

func (s *Shell) setControls(config controls.Config) {
	s.mapper.SetConfig(config)
	s.storeControls()
}

func (s *Shell) storeControls() {
	s.Store.ChangeSettings(func(settings *store.Settings) { settings.Controls = s.mapper.Config() })
}

// remap is the page on which a key set or a pad is rebound.
type remap struct {
	*page
	profile controls.Profile
	// awaited is the action whose new key or button is being waited for.
	awaited string
}

func (s *Shell) newRemap(profile controls.Profile) *remap {
	r := &remap{profile: profile}
	r.page = s.newPage(profile.Name(), func() []row { return r.actionRows(s) })
	return r
}

func (r *remap) update() {
	if r.awaited != "" && !r.mapper.Capturing() {
		r.awaited = ""
		r.storeControls()
	}
	r.page.update()
}

var actionTitles = map[string]string{"start": "Pause", "select": "Rewind"}

func (r *remap) actionRows(s *Shell) (rows []row) {
	for _, action := range r.profile.Actions() {
		bound := row{
			label: cmp.Or(actionTitles[action], capitalised(strings.ReplaceAll(action, "_", " "))),
			value: cmp.Or(strings.Join(s.mapper.Labels(r.profile, action), ", "), "none"),
			choose: func() {
				r.awaited = action
				s.mapper.Capture(r.profile, action)
			},
		}
		if action == r.awaited {
			bound.value = fmt.Sprintf("Press it: %d", 1+s.mapper.CaptureTicksLeft()/engine.TicksPerSecond)
			bound.help = "Wait, and it stays as it was."
		}
		rows = append(rows, bound)
	}
	return append(rows, row{label: "Use the defaults", choose: func() {
		s.mapper.Reset(r.profile)
		s.storeControls()
	}})
}
