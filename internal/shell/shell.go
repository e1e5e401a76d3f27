// Package shell is everything around the games: menus, pause, scores, saves and
// replays. Like a game it takes one tick's input and draws on a canvas of any
// size, so it appears on every display and is tested with no window.
//
// It is a stack of screens. Only the top one is updated and drawn.
package shell

import (
	"image"
	"time"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/synth"
	"scanline/internal/controls"
	"scanline/internal/host"
	"scanline/internal/mirror"
	"scanline/internal/store"
)

// ledSide is the size of the panel that the LED look imitates.
const ledSide = 64

// Config is the world that a Shell lives in.
type Config struct {
	Games engine.Catalogue
	Store *store.Store
	Hub   *mirror.Hub
	Mixer *synth.Mixer
	// Now seeds games and dates scores.
	Now func() time.Time
	// Warn repeats, in the terminal, trouble that the player is told of.
	Warn func(error)
}

// Shell is the arcade, as a host.App.
type Shell struct {
	Config

	mapper *controls.Mapper
	pads   []input.Pad // of adapters
	in     presses
	tick   int

	stack     []screen
	changedAt int // the tick on which the last wipe began
	toasts    toasts
	music     music
	crash     any // what a game panicked with, until it is dealt with
	quit      bool
	recording recording

	scenery       gfx.Layer[gfx.Ramp]
	screen, panel *gfx.View
	expander      host.Expander
}

// New returns a shell at its menu.
func New(config Config) *Shell {
	s := &Shell{
		Config: config, mapper: controls.NewMapper(config.Store.Settings().Controls),
		screen: gfx.NewView(gfx.Width, gfx.Height), panel: gfx.NewView(ledSide, ledSide),
	}
	s.stack, s.changedAt = []screen{newMenu(s)}, -wipeTicks
	return s
}

// Update implements host.App.
func (s *Shell) Update(raw *controls.Raw) host.Status {
	s.tick++
	s.pads = s.Hub.Pads(s.pads[:0])
	s.in.update(s.mapper.Update(raw, s.pads), raw)
	s.takeHotkeys()
	s.updateScreen()
	s.dealWithCrash()
	s.updateToasts()
	s.playMusic()
	s.Hub.Tick(s.Draw)
	return host.Status{Quit: s.quit, Rumbles: s.mapper.TakeRumbles()}
}

func (s *Shell) updateScreen() {
	defer s.catchCrash()
	s.music = music{tune: sound("menu")}
	s.top().update()
}

func (s *Shell) takeHotkeys() {
	switch {
	case s.in.hotkey(controls.Fullscreen):
		s.Store.ChangeSettings(func(settings *store.Settings) { settings.Fullscreen = !settings.Fullscreen })
	case s.in.hotkey(controls.Screenshot):
		s.saveScreenshot(s.top().draw)
	case s.in.hotkey(controls.SaveGIF):
		s.saveClip()
	}
}

// Draw paints the shell on a view of any size.
func (s *Shell) Draw(c *gfx.Canvas) {
	defer s.catchCrash()
	s.honourWishes(c)
	s.top().draw(c)
	c.Reset()
	s.drawWipe(c)
	s.drawToast(c)
}

func (s *Shell) honourWishes(c *gfx.Canvas) {
	c.NoFlash, c.NoShake = !s.Store.Settings().Flashing, !s.Store.Settings().Shake
}

// Picture implements host.App.
func (s *Shell) Picture() *image.RGBA { return s.expander.Show(s.view().Render(s.Draw)) }

// view returns the one in the window.
func (s *Shell) view() *gfx.View {
	if s.Store.Settings().Look == host.LED {
		return s.panel
	}
	return s.screen
}

// Window implements host.App.
func (s *Shell) Window() host.Window {
	settings := s.Store.Settings()
	return host.Window{Fullscreen: settings.Fullscreen, WholeScale: settings.WholeScale, Look: settings.Look}
}

// Close leaves every screen, which suspends a game in progress.
func (s *Shell) Close() {
	s.dealWithCrash()
	s.popToMenu()
}
