package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"scanline/engine/replay"
	"scanline/games"
)

type replayCmd struct {
	File   string `arg:"" help:"A file that --record wrote, or one from the replays folder."`
	Verify bool   `help:"Check it with no window, and print the JSON line that simulate printed."`
}

func (c *replayCmd) Run() error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	recorded, err := replay.Decode(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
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
