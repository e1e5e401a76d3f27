package shell

import (
	"fmt"
	"slices"

	"scanline/engine/fixed"
	"scanline/internal/host"
	"scanline/internal/store"
)

var lookTitles = map[host.Look]string{host.Plain: "plain", host.CRT: "CRT", host.LED: "LED panel"}

func (s *Shell) openOptions() { s.push(s.newPage("Options", s.optionRows)) }

func (s *Shell) optionRows() []row {
	settings := s.Store.Settings()
	return []row{
		s.percentRow("Music", &settings.Music, 0),
		s.percentRow("Effects", &settings.Effects, 0),
		s.lookRow(&settings.Look).withHelp("Sharp pixels, a picture tube, or the view that a 64x64 panel gets."),
		s.switchRow("Full screen", &settings.Fullscreen).withHelp("F11 does this anywhere."),
		s.switchRow("Whole pixels", &settings.WholeScale).withHelp("Keeps every pixel the same size, and leaves a border."),
		s.percentRow("Game speed", &settings.Speed, store.MinSpeed).withHelp("Scores made below full speed are marked."),
		s.switchRow("Flashing", &settings.Flashing),
		s.switchRow("Shake", &settings.Shake),
		{label: "Controls", choose: s.openControls},
		{label: "Displays", choose: s.openDisplays},
	}
}

func (s *Shell) switchRow(label string, setting *bool) row {
	return toggleRow(label, *setting, func(on bool) {
		s.Store.ChangeSettings(func(*store.Settings) { *setting = on })
	})
}

func (s *Shell) percentRow(label string, setting *int, least int) row {
	return row{label: label, value: fmt.Sprintf("%d%%", *setting), adjust: func(step int) {
		s.Store.ChangeSettings(func(*store.Settings) { *setting = fixed.Clamp(*setting+10*step, least, 100) })
	}}
}

func (s *Shell) lookRow(setting *host.Look) row {
	return row{label: "Look", value: lookTitles[*setting], adjust: func(step int) {
		next := host.Looks[cycled(slices.Index(host.Looks, *setting), step, 0, len(host.Looks)-1)]
		s.Store.ChangeSettings(func(*store.Settings) { *setting = next })
	}}
}
