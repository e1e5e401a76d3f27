package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"scanline/games"
	"scanline/internal/shell"
)

type playCmd struct {
	gameFlags   `embed:""`
	arcadeFlags `embed:""`
}

func (c *playCmd) Run(ctx context.Context) error {
	plan, levelsPath, err := c.plan()
	if err != nil {
		return err
	}
	run, err := games.All.Start(plan)
	if err != nil {
		return err
	}
	if levelsPath != "" {
		// A suspended game looks for the file again, from any working directory.
		if levelsPath, err = filepath.Abs(levelsPath); err != nil {
			return err
		}
	}
	if err := checkRecordPath(c.Record, levelsPath); err != nil {
		return fmt.Errorf("--record: %w", err)
	}
	return c.runArcade(ctx, func(arcade *shell.Shell) error {
		arcade.Record(c.Record)
		arcade.OpenGame(shell.Opening{
			Run: run, LevelsPath: levelsPath, FixedSeed: c.Seed != nil,
			Particular: c.Seed != nil || c.Players != nil || c.Level != nil || c.Levels != "" || c.Option != nil || c.Record != "",
		})
		return nil
	})
}

// checkRecordPath finds out now, and not after a good run, whether a replay can go there.
func checkRecordPath(path, levelsPath string) error {
	if path == "" {
		return nil
	}
	if existing, err := os.Stat(path); err == nil {
		levels, _ := os.Stat(levelsPath)
		if !existing.Mode().IsRegular() || os.SameFile(existing, levels) {
			return fmt.Errorf("%s cannot be replaced by a replay; name another file", path)
		}
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".scanline")
	if err != nil {
		return fmt.Errorf("cannot write in %s; name a folder that exists and is yours", filepath.Dir(path))
	}
	probe.Close()
	return os.Remove(probe.Name())
}
