package engine

import (
	"fmt"
	"strings"

	"scanline/engine/gfx"
	"scanline/engine/lines"
	"scanline/engine/synth"
)

// Entry is all that the menu and the command line know of a game. Whatever is
// costly to make is behind a function, which should remember its answer
// (sync.OnceValue), so that starting the program costs nothing.
type Entry struct {
	Name  string // on the command line and in stored data
	Title string
	// Accent colours the game's menus.
	Accent gfx.Ramp
	// Logo is at most 200x48, and PanelLogo at most 60x14.
	Logo, PanelLogo func() *gfx.Sprite
	Sounds          func() *synth.Bank
	Goals           [3]Goal
	// Modes begins with the default.
	Modes []*Mode
	// Daily names the mode in which the daily challenge deals its seed.
	Daily string
	// Levels is nil in a game with no level files.
	Levels *LevelFormat
}

// Goal is something to aim for, from a small gift up to mastery.
type Goal struct{ Title, Task string }

// Mode is one set of rules.
type Mode struct {
	Name  string // on the command line and in stored data
	Title string // at most 12 letters
	Blurb string // a sentence of at most 90 letters

	MaxPlayers int
	// DropIn lets more players join in play: their pads arrive in later seats.
	DropIn bool
	// TakesTurns reports whether, with these options, the game gets everyone's
	// pads as one, in every seat. Nil means never.
	TakesTurns func(options map[string]string) bool

	// UsesLevels puts the entry's level files in Setup.Levels. A mode with
	// levels of its own gives their number in Stages.
	UsesLevels bool
	Stages     int
	// Deal makes a mode's levels from the seed, for Setup.Levels. A replay
	// carries them, and so outlives a change to the dealing. It may be nil.
	Deal func(seed uint64) LevelFile
	// Practice opens every level, and keeps no scores.
	Practice bool
	// LowerIsBetter ranks as golf does, and only whole rounds.
	LowerIsBetter bool
	// Merit names what the high scores rank, if it is not the score.
	Merit string

	Controls []Control
	Options  []Option
	// Splash draws an original's own title screen, which the shell shows until
	// Start or A is pressed. It may be nil.
	Splash func(c *gfx.Canvas, tick int)

	// Rules counts from 1, and goes up when the same Setup and input would
	// give another state. Older replays then play from snapshot to snapshot.
	Rules int
	// Tuning returns a pointer to a fresh struct of the mode's numbers, of the
	// same kinds as a state. A replay carries its own copy. It may be nil.
	Tuning func() any
	New    func(Setup) Game
}

// InTurn reports whether players can pass one pad round.
func (m *Mode) InTurn(options map[string]string) bool {
	return m.TakesTurns != nil && m.TakesTurns(options)
}

// Control is a line of a title card, as in {"←→", "Aim"} or {"A", "Strike"}.
// The shell adds the player's own key to "A" and "B".
type Control struct{ Buttons, Does string }

// Mode finds a mode by name; the empty name finds the default.
func (e *Entry) Mode(name string) (*Mode, error) {
	var names []string
	for _, mode := range e.Modes {
		if name == "" || strings.EqualFold(name, mode.Name) {
			return mode, nil
		}
		names = append(names, mode.Name)
	}
	return nil, fmt.Errorf("%s has no mode %s; choose %s", e.Name, lines.Quote(name), oneOf(names))
}

// Catalogue is a list of games.
type Catalogue []*Entry

// Find finds a game by name.
func (c Catalogue) Find(name string) (*Entry, error) {
	var names []string
	for _, entry := range c {
		if strings.EqualFold(name, entry.Name) {
			return entry, nil
		}
		names = append(names, entry.Name)
	}
	return nil, fmt.Errorf("there is no game %s; choose %s", lines.Quote(name), oneOf(names))
}

func oneOf(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}
