package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"time"

	"scanline/engine"
	"scanline/engine/lines"
	"scanline/games"
	"scanline/internal/library"
	"scanline/internal/store"
)

// quietTime is how long a check runs before it says how far it has come.
const quietTime = 2 * time.Second

type levelsCmd struct {
	Check levelsCheckCmd `cmd:"" help:"Check level sets, the built-in ones if none is named."`
}

type levelsCheckCmd struct {
	Game  string   `arg:"" help:"golf, bricks or impact."`
	Files []string `arg:"" optional:"" sep:"none" name:"file" help:"Level files, or names of sets."`
	JSON  bool     `name:"json" help:"Print a JSON line for each set."`
}

func (c *levelsCheckCmd) Run(ctx context.Context) error {
	entry, err := games.All.Find(c.Game)
	if err != nil {
		return err
	}
	if entry.Levels == nil {
		return fmt.Errorf("%s has no level files", entry.Name)
	}
	var outcome error
	report := func(err error) {
		warn(err)
		outcome = errReported
	}
	var sets []library.Set
	if len(c.Files) == 0 {
		sets = library.Builtin(entry.Levels)
	}
	for _, name := range c.Files {
		if set, err := library.Find(entry, store.UserFolder().Levels(entry.Name), name); err != nil {
			report(err)
		} else {
			sets = append(sets, set)
		}
	}
	for _, set := range sets {
		if err := c.check(ctx, entry.Levels, set, report); err != nil {
			return err
		}
	}
	return outcome
}

// check reports each fault of a set, or prints its summary if it has none.
func (c *levelsCheckCmd) check(ctx context.Context, format *engine.LevelFormat, set library.Set, report func(error)) error {
	_, levels, err := set.Read()
	if err != nil {
		report(err)
		return nil
	}
	for _, warning := range levels.Warnings() {
		warn(fmt.Errorf("warning: %w", warning))
	}
	sound, spoke := true, time.Now()
	for level, verdict := range checkAll(ctx, levels) {
		select {
		case <-ctx.Done():
			return errInterrupted
		case err := <-verdict:
			if err != nil {
				sound = false
				report(err)
			}
		}
		if time.Since(spoke) > quietTime {
			spoke = time.Now()
			warn(fmt.Errorf("%s: checked %d of %d %ss", set.Name, level+1, levels.Len(), format.Noun))
		}
	}
	if !sound {
		return nil
	}
	return c.summarize(format, library.Title(set.Name), levels)
}

// checkAll checks levels on every processor, and returns their verdicts in order.
func checkAll(ctx context.Context, levels engine.Levels) []chan error {
	verdicts := make([]chan error, levels.Len())
	waiting := make(chan int, len(verdicts))
	for level := range verdicts {
		verdicts[level] = make(chan error, 1)
		waiting <- level
	}
	close(waiting)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for level := range waiting {
				if ctx.Err() == nil {
					verdicts[level] <- levels.Check(level)
				}
			}
		}()
	}
	return verdicts
}

func (c *levelsCheckCmd) summarize(format *engine.LevelFormat, name string, levels engine.Levels) error {
	if !c.JSON {
		_, err := fmt.Printf("%s: ok, %ss: %d\n", lines.Safe(name), format.Noun, levels.Len())
		return err
	}
	summary := map[string]any{"name": name, "levels": levels.Len()}
	for fact, figure := range levels.Facts() {
		summary[fact] = figure
	}
	return json.NewEncoder(os.Stdout).Encode(summary)
}
