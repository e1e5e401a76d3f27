// Package arcade stages Pong's modern modes. Package court plays the matches;
// this one seats the players, runs the ladder and the slow replay, and turns
// what happens into pictures, sound and rumble.
package arcade

import (
	"strings"

	"scanline/engine"
	"scanline/games/pong/court"
)

const rulesVersion = 1

// The modes. Party is Arcade with other defaults.
var (
	Arcade = matchMode("arcade", "Arcade",
		"One match, for one to four. Aim with the bat, bend it with spin, and time a smash.", false)
	Party = matchMode("party", "Party",
		"Seven pickups, and a new arena every three points. Bring friends.", true)
	Ladder = &engine.Mode{
		Name:       "ladder",
		Title:      "Ladder",
		Blurb:      "Six opponents, each with a habit to learn. First to five, and one defeat ends the climb.",
		MaxPlayers: 2,
		Stages:     court.OpponentCount,
		Merit:      "Points",
		Controls:   controls,
		Options:    []engine.Option{stickOption},
		Rules:      rulesVersion,
		Tuning:     func() any { return court.NewTuning() },
		New:        func(setup engine.Setup) engine.Game { return newGame(setup, ladderSettings(setup)) },
	}
)

var controls = []engine.Control{
	{Buttons: "↑↓", Does: "Move, and spin"},
	{Buttons: "A", Does: "Smash as it arrives"},
}

// The choices of the format option.
const (
	singles = iota
	doubles
	coop
)

const ladderPoints = 5

var (
	stickOption = engine.Option{Key: "stick", Title: "Stick sets", Choices: []string{"speed", "position"}}

	batNames    = []string{"short", "normal", "long", "giant"}
	batPercents = []int16{70, 100, 135, 175}

	// arenaNames are in the order of court.Arena, with the tour of them all last.
	arenaNames = []string{"open", "bumpers", "wall", "gates", "vortex", "portals", "tour"}
	tour       = int(court.ArenaCount)
)

func matchMode(name, title, blurb string, party bool) *engine.Mode {
	pickups := engine.Option{Key: "pickups", Title: "Pickups", Choices: engine.OffOn}
	arena := engine.Option{Key: "arena", Title: "Arena", Choices: arenaNames}
	if party {
		pickups.Default, arena.Default = 1, tour
	}
	var opponents []string
	for _, opponent := range cast {
		opponents = append(opponents, strings.ToLower(opponent.name))
	}
	return &engine.Mode{
		Name: name, Title: title, Blurb: blurb,
		MaxPlayers: court.MaxBats,
		DropIn:     true,
		Merit:      "Best rally",
		Controls:   controls,
		Options: []engine.Option{
			{Key: "opponent", Title: "Computer", Choices: opponents, Default: 1, Relevant: func(n int) bool { return n < court.MaxBats }},
			{Key: "format", Title: "Format", Choices: []string{"singles", "doubles", "co-op"}, Relevant: func(n int) bool { return n <= 2 }},
			{Key: "points", Title: "Play to", Min: 1, Max: 21, Default: 11},
			{Key: "win-by-two", Title: "Win by two", Choices: engine.OffOn, Default: 1},
			pickups,
			arena,
			{Key: "red-bat", Title: "Red's bat", Choices: batNames, Default: 1, Assist: true},
			{Key: "blue-bat", Title: "Blue's bat", Choices: batNames, Default: 1, Assist: true},
			stickOption,
		},
		Rules:  rulesVersion,
		Tuning: func() any { return court.NewTuning() },
		New:    func(setup engine.Setup) engine.Game { return newGame(setup, matchSettings(setup)) },
	}
}

// settings are what a run keeps from start to end.
type settings struct {
	rules    court.Rules
	ladder   bool
	opponent int // the first
	// together puts the first two players on the same side.
	together bool
	// positional makes a stick's lean the bat's place, rather than its speed.
	positional bool
}

func matchSettings(setup engine.Setup) settings {
	options := setup.Options
	rules := court.Rules{
		Points:     int16(options["points"]),
		WinByTwo:   options["win-by-two"] != 0,
		Doubles:    options["format"] != singles || setup.Players > 2,
		BatPercent: [2]int16{batPercents[options["red-bat"]], batPercents[options["blue-bat"]]},
		Pickups:    options["pickups"] != 0,
		Tour:       options["arena"] == tour,
	}
	if !rules.Tour {
		rules.Arena = court.Arena(options["arena"])
	}
	return settings{
		rules:      rules,
		opponent:   options["opponent"],
		together:   options["format"] == coop,
		positional: options["stick"] != 0,
	}
}

func ladderSettings(setup engine.Setup) settings {
	pair := setup.Players > 1
	return settings{
		rules:      court.Rules{Points: ladderPoints, WinByTwo: true, Doubles: pair, BatPercent: [2]int16{100, 100}},
		ladder:     true,
		opponent:   setup.Level - 1,
		together:   pair,
		positional: setup.Options["stick"] != 0,
	}
}
