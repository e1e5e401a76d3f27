// Package impact is Space Impact, a side-scrolling shooter.
package impact

import (
	assets "scanline/assets/impact"
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/impact/arcade"
	"scanline/games/impact/classic"
)

// Entry is the game's line in the catalogue.
var Entry = &engine.Entry{
	Name:      "impact",
	Title:     "Space Impact",
	Accent:    gfx.Violet,
	Logo:      logo,
	PanelLogo: panelLogo,
	Sounds:    assets.Sounds,
	Goals: [3]engine.Goal{
		{Title: "Ace", Task: "Clear three stages in one game"},
		{Title: "Liberator", Task: "Finish the campaign"},
		{Title: "Untouchable", Task: "Clear a stage unhit, on normal or hard"},
	},
	Modes:  []*engine.Mode{arcade.CampaignMode, arcade.EndlessMode, arcade.PracticeMode, classic.Mode},
	Daily:  arcade.EndlessMode.Name,
	Levels: arcade.LevelFormat,
}
