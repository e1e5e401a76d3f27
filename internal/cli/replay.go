package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"scanline/engine/replay"
	"scanline/games"
	"scanline/internal/shell"
	"scanline/internal/store"
)

type replayCmd struct {
	File   string `arg:"" help:"A file that --record wrote, or one from the replays folder."`
	Verify bool   `help:"Check it with no window, and print the JSON line that simulate printed."`

	arcadeFlags `embed:""`
}

func (c *replayCmd) Run(ctx context.Context) error {
	recorded, err := store.ReadReplay(c.File)
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", c.File, err)
	}
	if !c.Verify {
		return c.runArcade(ctx, func(arcade *shell.Shell) error { return arcade.OpenReplay(recorded) })
	}
	exact, err := replay.Verify(games.All, recorded)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if !exact {
		warn(errors.New("this replay was made under other rules, so it was followed from snapshot to snapshot"))
	}
	return json.NewEncoder(os.Stdout).Encode(recorded.Result)
}
