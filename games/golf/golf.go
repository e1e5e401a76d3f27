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
	"scanline/engine/synth"
	"scanline/games/golf/classic"
)

var sounds = sync.OnceValue(func() *synth.Bank { return synth.MustParse(assets.Sounds) })

// Entry is golf's line in the catalogue.
var Entry = &engine.Entry{
	Name: "golf", Title: "Mini-Golf", Accent: gfx.Leaf,
	Logo: sync.OnceValue(logo), PanelLogo: sync.OnceValue(panelLogo),
	Sounds: sounds,
	Goals: [3]engine.Goal{
		{Title: "Birdie", Task: "Finish a hole under par"},
		{Title: "Club member", Task: "Play 18 holes in par or better"},
		{Title: "Course record", Task: "Play Ember Keep in six under par"},
	},
	Modes: []*engine.Mode{buttonMode, putterMode},
	Daily: "classic",
}

var buttonMode = &engine.Mode{
	Name: "classic", Title: "Button golf",
	Blurb:      "The original: nine holes, three buttons and a ball of one pixel.",
	MaxPlayers: 1, Stages: classic.Holes, LowerIsBetter: true, Rules: 1,
	Controls: []engine.Control{{Buttons: "←→", Does: "Aim"}, {Buttons: "A", Does: "Hold, let go to shoot"}},
	New:      func(setup engine.Setup) engine.Game { return classic.NewButtons(setup, sounds()) },
}

var putterMode = &engine.Mode{
	Name: "putter", Title: "Putter golf",
	Blurb:      "The other original: lock your aim, then swing a trigger, a stick or a real putter.",
	MaxPlayers: 1, Stages: classic.Holes, LowerIsBetter: true, Rules: 1,
	Controls: []engine.Control{
		{Buttons: "←→", Does: "Aim"}, {Buttons: "A", Does: "Set aim, then go"}, {Buttons: "B", Does: "Hold to swing"},
	},
	Splash: classic.PutterSplash,
	New:    func(setup engine.Setup) engine.Game { return classic.NewPutter(setup, sounds()) },
}
