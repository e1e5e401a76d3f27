package cli

import (
	"errors"
	"fmt"
	"strings"

	"scanline/engine"
	"scanline/engine/lines"
	"scanline/games"
	"scanline/internal/library"
	"scanline/internal/store"
)

// gameFlags choose a run, for play and simulate.
type gameFlags struct {
	Game    string   `arg:"" help:"golf, bricks, pong or impact."`
	Mode    string   `placeholder:"M" help:"arcade (the default), classic, or another that \"scanline games\" lists."`
	Seed    *uint64  `placeholder:"N" help:"The same seed and input give the same game."`
	Players *int     `placeholder:"N" help:"How many people play."`
	Levels  string   `placeholder:"FILE" help:"A level file, or the name of a set."`
	Level   *int     `placeholder:"N" help:"The level to begin at, from 1."`
	Option  []string `placeholder:"KEY=VALUE" sep:"none" help:"One of the mode's options. Repeatable."`
	Record  string   `placeholder:"FILE" help:"Write a replay."`
}

// plan returns what the flags ask for, and the file that its levels came from.
func (f *gameFlags) plan() (plan engine.Plan, levelsPath string, err error) {
	entry, err := games.All.Find(f.Game)
	if err != nil {
		return plan, "", err
	}
	plan = engine.Plan{
		Game: entry.Name, Mode: f.Mode, Options: map[string]string{},
		Seed: orElse(f.Seed, 1), Players: orElse(f.Players, 0), Level: orElse(f.Level, 0),
	}
	if orElse(f.Players, 1) < 1 || orElse(f.Level, 1) < 1 {
		return plan, "", errors.New("--players and --level count from 1")
	}
	for _, option := range f.Option {
		key, value, ok := strings.Cut(option, "=")
		if !ok {
			return plan, "", fmt.Errorf("--option %s has no value; write --option key=value", lines.Quote(option))
		}
		plan.Options[strings.ToLower(key)] = value
	}
	if f.Levels == "" {
		return plan, "", nil
	}
	set, err := library.Find(entry, store.UserFolder().Levels(entry.Name), f.Levels)
	if err != nil {
		return plan, "", err
	}
	plan.Levels, err = set.Load()
	return plan, set.Path, err
}

func orElse[T any](given *T, usual T) T {
	if given == nil {
		return usual
	}
	return *given
}
