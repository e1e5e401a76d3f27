package cli

import (
	"context"
	"fmt"
	"time"

	"scanline/engine/synth"
	"scanline/games"
	"scanline/internal/desktop"
	"scanline/internal/mirror"
	"scanline/internal/shell"
	"scanline/internal/store"
)

// arcadeFlags are shared by every command that opens the shell.
type arcadeFlags struct {
	mirrorFlags `embed:""`

	NoWindow bool `help:"Use only an adapter's display and buttons."`
	NoAudio  bool `help:"Open no sound device."`
}

// runArcade runs the shell until the user or a signal ends it. It calls open
// first, to go to a screen other than the menu.
func (f *arcadeFlags) runArcade(ctx context.Context, open func(*shell.Shell) error) error {
	specs, err := mirror.ParseAll(f.Mirror)
	if err != nil {
		return err
	}
	stored := store.Open(store.UserFolder())
	remembered, faults := rememberedMirrors(stored.Settings())
	hub := mirror.New(mirror.Config{Card: soundCard(), FindAdapters: true, Warn: warn}, append(remembered, specs...)...)
	defer hub.Close()

	mixer := synth.NewMixer()
	arcade := shell.New(shell.Config{Games: games.All, Store: stored, Hub: hub, Mixer: mixer, Now: time.Now, Warn: warn})
	for _, fault := range faults {
		arcade.Warn(fault)
		arcade.Tell(fault.Error())
	}
	options := desktop.Options{Title: "Scanline", PadMappings: stored.Settings().Controls.Mappings, Notify: arcade.Tell}
	if !f.NoAudio {
		options.Sound = mixer
	}
	if err = open(arcade); err == nil {
		err = f.host(ctx, arcade, options)
	}
	arcade.Close()
	if unsaved := stored.Close(); err == nil {
		err = unsaved
	}
	return err
}

func (f *arcadeFlags) host(ctx context.Context, arcade *shell.Shell, options desktop.Options) error {
	if f.NoWindow {
		desktop.RunWithoutWindow(ctx, arcade, options)
		return nil
	}
	return desktop.Run(ctx, arcade, options)
}

func rememberedMirrors(settings *store.Settings) (specs []mirror.Spec, faults []error) {
	for _, text := range settings.Mirrors {
		if spec, err := mirror.Parse(text); err != nil {
			faults = append(faults, fmt.Errorf("settings.toml: mirrors: %w", err))
		} else {
			specs = append(specs, spec)
		}
	}
	return specs, faults
}

type menuCmd struct {
	arcadeFlags `embed:""`
}

func (c *menuCmd) Run(ctx context.Context) error {
	return c.runArcade(ctx, func(*shell.Shell) error { return nil })
}
