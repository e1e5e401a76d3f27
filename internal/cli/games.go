package cli

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"scanline/engine"
	"scanline/games"
)

type gamesCmd struct{}

func (gamesCmd) Run() error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, entry := range games.All {
		for _, mode := range entry.Modes {
			fmt.Fprintf(table, "%s --mode %s\t%s\n", entry.Name, mode.Name, mode.Blurb)
			if mode.MaxPlayers > 1 {
				fmt.Fprintf(table, "  --players\t1 to %d\n", mode.MaxPlayers)
			}
			for _, option := range mode.Options {
				fmt.Fprintf(table, "  --option %s=\t%s\n", option.Key, describe(option))
			}
		}
	}
	fmt.Fprintf(table, "every mode: --option %s=\tmilliseconds for --bot, %s\n", engine.Reaction.Key, describe(engine.Reaction))
	return table.Flush()
}

func describe(option engine.Option) string {
	values := fmt.Sprintf("%d to %d", option.Min, option.Max)
	if option.Choices != nil {
		values = strings.Join(option.Choices, ", ")
	}
	return fmt.Sprintf("%s (default %s)", values, option.Text(option.Default))
}
