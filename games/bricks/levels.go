package bricks

import (
	"cmp"
	"fmt"

	assets "scanline/assets/bricks"
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
	"scanline/games/bricks/view"
)

const manifestSuffix = ".manifest"

var campaignFile = engine.LevelFile{Name: "Skyward", Text: assets.Campaign, Sidecar: assets.CampaignManifest}

var levelFormat = &engine.LevelFormat{
	Noun:    "level",
	SetNoun: "level set",
	Builtin: func() []engine.LevelFile { return []engine.LevelFile{campaignFile} },
	Sidecar: manifestSuffix,
	Installed: []string{
		"/usr/share/games/lbreakouthd/levels", "/usr/share/games/lbreakout2/levels",
		"/usr/share/lbreakouthd/levels", "/usr/share/lbreakout2/levels",
		"/usr/local/share/lbreakouthd/levels", "/usr/local/share/lbreakout2/levels",
		"/opt/homebrew/share/lbreakouthd/levels", "/opt/homebrew/share/lbreakout2/levels",
		"~/.lbreakouthd/levels", "~/.lgames/lbreakout2-levels",
	},
	Read: readSet,
}

// set is a parsed level file. It implements engine.Levels.
type set struct {
	levels   []level.Level
	warnings []error
}

func readSet(file engine.LevelFile) (engine.Levels, error) {
	levels, warnings, err := level.Parse(file.Name, file.Text)
	if err != nil {
		return nil, err
	}
	if err := level.ApplyManifest(file.Name+manifestSuffix, file.Sidecar, levels); err != nil {
		return nil, err
	}
	return &set{levels: levels, warnings: warnings}, nil
}

func (s *set) Len() int { return len(s.levels) }

func (s *set) Title(index int) string {
	return cmp.Or(s.levels[index].Title, fmt.Sprintf("Level %d", index+1))
}

func (s *set) Warnings() []error { return s.warnings }

func (s *set) Facts() map[string]int {
	cells := 0
	for i := range s.levels {
		cells += s.levels[i].Cells()
	}
	return map[string]int{"cells": cells}
}

func (s *set) Preview(index int, c *gfx.Canvas) {
	game := rules.New(rules.Config{
		Levels: s.levels, FirstLevel: index + 1, Seats: 1, Difficulty: rules.Normal, Tuning: rules.NewTuning(),
	})
	view.New(game).DrawField(c)
}

// Check has nothing to prove: the rules open an exit in any level that stalls,
// so every level that can be read can be finished.
func (s *set) Check(int) error { return nil }
