// Package cli is the command line. Each command is a struct of flags with a Run
// method, which may ask for a context.Context that ends on a signal.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"scanline/engine/lines"
)

// version is set by `make dist`.
var version = "dev"

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Menu     menuCmd     `cmd:"" default:"withargs" help:"Open the menu (the default)."`
	Play     playCmd     `cmd:"" help:"Open at a game's title card."`
	Simulate simulateCmd `cmd:"" help:"Play with no window, speaker or stored data."`
	Replay   replayCmd   `cmd:"" help:"Show or verify a replay."`
	Games    gamesCmd    `cmd:"" help:"List the games with their modes and options."`
	Levels   levelsCmd   `cmd:"" help:"Work with level files."`
	Devices  devicesCmd  `cmd:"" help:"List serial ports, or test a display."`
	Sounds   soundsCmd   `cmd:"" help:"Write the sounds as numbered files for the card of an MP3 module."`
	Monitor  monitorCmd  `cmd:"" help:"Be an adapter in software, and show what arrives."`
	Flash    flashCmd    `cmd:"" help:"Put the adapter firmware on a Raspberry Pi Pico."`
}

// errReported ends the program with a failure that has already been explained.
var errReported = errors.New("already reported")

// Main runs the program and returns its exit status: 1 for a failure, and 2 for
// a command line that makes no sense.
func Main() int {
	parser := kong.Must(&commands{},
		kong.Name("scanline"),
		kong.Description("Four arcade games, in a window and on TVs, monitors and LED panels."),
		kong.Vars{"version": "scanline " + version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		warn(fmt.Errorf("%w; see scanline --help", err))
		return 2
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	command.BindTo(ctx, (*context.Context)(nil))
	if err := command.Run(); err != nil {
		if !errors.Is(err, errReported) {
			warn(err)
		}
		return 1
	}
	return 0
}

// warn prints one line, in which file names and the like cannot steer the terminal.
func warn(err error) { fmt.Fprintln(os.Stderr, "scanline:", lines.Safe(err.Error())) }

// errInterrupted is how a command reports a signal.
var errInterrupted = errors.New("interrupted")
