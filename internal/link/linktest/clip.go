// Package linktest supplies real pictures and byte streams, for the tests and
// benchmarks of anything that speaks the link.
package linktest

import (
	"bytes"
	"fmt"
	"iter"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games"
	"scanline/internal/link"
)

// The sizes that the link is measured at.
var (
	Screen = link.Size{W: 320, H: 240}
	Square = link.Size{W: 64, H: 64}
	Wide   = link.Size{W: 128, H: 32}
)

// Palette is the games'.
var Palette = func() (palette link.Palette) {
	for i, colour := range gfx.Palette {
		palette[i] = [3]byte{colour.R, colour.G, colour.B}
	}
	return palette
}()

// A Clip is bot play of one mode.
type Clip struct {
	Name string // such as pong/arcade
	Run  *engine.Run
}

// Clips starts every mode of every game.
func Clips(seed uint64) []Clip {
	var clips []Clip
	for _, entry := range games.All {
		for _, mode := range entry.Modes {
			run := start(entry, engine.Plan{Mode: mode.Name, Seed: seed})
			clips = append(clips, Clip{entry.Name + "/" + mode.Name, run})
		}
	}
	return clips
}

// LateClips starts each game's default mode with its most players, at its last two levels.
func LateClips(seed uint64) []Clip {
	var clips []Clip
	for _, entry := range games.All {
		plan := engine.Plan{Seed: seed, Players: entry.Modes[0].MaxPlayers}
		last := start(entry, plan).LevelCount()
		for plan.Level = max(1, last-1); plan.Level <= last; plan.Level++ {
			clips = append(clips, Clip{fmt.Sprintf("%s/level %d", entry.Name, plan.Level), start(entry, plan)})
		}
	}
	return clips
}

func start(entry *engine.Entry, plan engine.Plan) *engine.Run {
	run, err := entry.Start(plan)
	if err != nil {
		panic(err) // Every mode starts from its defaults.
	}
	return run
}

// Pictures plays on for so many ticks, or until the game is over. Each picture
// is valid until the next.
func (c Clip) Pictures(size link.Size, ticks int) iter.Seq[[]uint8] {
	return func(yield func([]uint8) bool) {
		view, bots := gfx.NewView(int(size.W), int(size.H)), c.Run.Bots()
		for tick := 0; tick < ticks && !c.Run.Status().Over; tick++ {
			in := bots.Play()
			c.Run.Step(&in, new(engine.Cues))
			if !yield(view.Render(c.Run.Draw).Pix) {
				return
			}
		}
	}
}

// Keep copies pictures into a slice.
func Keep(pictures iter.Seq[[]uint8]) [][]uint8 {
	var kept [][]uint8
	for picture := range pictures {
		kept = append(kept, bytes.Clone(picture))
	}
	return kept
}
