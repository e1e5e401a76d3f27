// Package golf is mini-golf: an arcade mode on three courses, and the two
// student originals that it grew from. docs/golf.md is its manual.
//
// Package course reads holes from text, physics rolls a ball on them, solver
// chooses shots, arcade holds the rules of a round, and scene paints the holes.
package golf

import (
	"sync"

	assets "scanline/assets/golf"
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/synth"
	"scanline/games/golf/arcade"
	"scanline/games/golf/classic"
	"scanline/games/golf/endless"
	"scanline/games/golf/physics"
)

var sounds = sync.OnceValue(func() *synth.Bank { return synth.MustParse(assets.Sounds) })

// Entry is golf's line in the catalogue.
var Entry = &engine.Entry{
	Name: "golf", Title: "Mini-Golf", Accent: gfx.Leaf,
	Logo: sync.OnceValue(logo), PanelLogo: sync.OnceValue(panelLogo),
	Sounds: sounds,
	Goals:  arcade.Goals,
	Modes:  []*engine.Mode{arcadeMode, practiceMode, endlessMode, buttonMode, putterMode},
	Daily:  "endless",
	Levels: levelFormat,
}

var (
	strikeOption = engine.Option{Key: "strike", Title: "Strike by", Choices: []string{"meter", "swing"}}

	aimControl    = engine.Control{Buttons: "←→", Does: "Aim"}
	strikeControl = engine.Control{Buttons: "A", Does: "Start meter, strike"}
	roundControls = []engine.Control{aimControl, strikeControl, {Buttons: "B", Does: "Cancel, or hurry"}}
)

func always(map[string]string) bool { return true }

func standardTuning() any {
	tuning := physics.Standard()
	return &tuning
}

func newRound(setup engine.Setup, round arcade.Round) engine.Game {
	round.Swing = strikeOption.Text(setup.Options[strikeOption.Key]) == "swing"
	return arcade.New(setup, round, sounds())
}

var arcadeMode = &engine.Mode{
	Name: "arcade", Title: "Arcade",
	Blurb:      "Three courses of eighteen holes, with windmills, ferries, ice and lava.",
	MaxPlayers: input.MaxPlayers, TakesTurns: always, UsesLevels: true, LowerIsBetter: true,
	Controls: roundControls, Options: []engine.Option{strikeOption},
	Rules: 1, Tuning: standardTuning,
	New: func(setup engine.Setup) engine.Game {
		return newRound(setup, arcade.Round{Course: setup.Levels.(levels).Course, Official: !setup.Custom})
	},
}

var practiceMode = &engine.Mode{
	Name: "practice", Title: "Practice",
	Blurb:      "Any hole, with no stroke limit. Take a shot back, or ask for a hint.",
	MaxPlayers: 1, UsesLevels: true, Practice: true, LowerIsBetter: true,
	Controls: []engine.Control{aimControl, strikeControl, {Buttons: "B", Does: "Undo"}, {Buttons: "↑", Does: "Hint"}},
	Options:  []engine.Option{strikeOption},
	Rules:    1, Tuning: standardTuning,
	New: func(setup engine.Setup) engine.Game {
		return newRound(setup, arcade.Round{Course: setup.Levels.(levels).Course, Practice: true})
	},
}

var endlessMode = &engine.Mode{
	Name: "endless", Title: "Endless",
	Blurb:      "Nine holes that nobody has played before, each proven playable.",
	MaxPlayers: input.MaxPlayers, TakesTurns: always, LowerIsBetter: true,
	Controls: roundControls, Options: []engine.Option{strikeOption},
	Rules: 1, Tuning: standardTuning,
	Deal: func(seed uint64) engine.LevelFile { return engine.LevelFile{Name: "endless", Text: endless.Deal(seed)} },
	New: func(setup engine.Setup) engine.Game {
		setup.Bests = nil // they were made on other holes
		return newRound(setup, arcade.Round{Course: setup.Levels.(levels).Course})
	},
}

var buttonMode = &engine.Mode{
	Name: "classic", Title: "Button golf",
	Blurb:      "The original: nine holes, three buttons and a ball of one pixel.",
	MaxPlayers: 1, Stages: classic.Holes, LowerIsBetter: true, Rules: 1,
	Controls: []engine.Control{aimControl, {Buttons: "A", Does: "Hold, let go to shoot"}},
	New:      func(setup engine.Setup) engine.Game { return classic.NewButtons(setup, sounds()) },
}

var putterMode = &engine.Mode{
	Name: "putter", Title: "Putter golf",
	Blurb:      "The other original: lock your aim, then swing a trigger, a stick or a real putter.",
	MaxPlayers: 1, Stages: classic.Holes, LowerIsBetter: true, Rules: 1,
	Controls: []engine.Control{
		aimControl, {Buttons: "A", Does: "Set aim, then go"}, {Buttons: "B", Does: "Hold to swing"},
	},
	Splash: classic.PutterSplash,
	New:    func(setup engine.Setup) engine.Game { return classic.NewPutter(setup, sounds()) },
}
