// Tour writes the README's animation to standard output: a bot plays a little
// of each game, on the screen and on a 64x64 panel.
package main

import (
	"log"
	"os"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/gfx"
	"scanline/games"
	"scanline/internal/clip"
)

const sceneTicks = 3 * engine.TicksPerSecond

var scenes = []struct {
	plan  engine.Plan
	opens int // ticks into the run
}{
	{engine.Plan{Game: "impact", Level: 4}, 6000},
	{engine.Plan{Game: "golf", Level: 9}, 190},
	{engine.Plan{Game: "bricks", Level: 13, Seed: 3}, 420},
	{engine.Plan{Game: "pong", Mode: "party", Seed: 2}, 2400},
}

func main() {
	blank := enginetest.BothViews(func(*gfx.Canvas) {})
	animation := clip.NewGIF(os.Stdout, blank.W, blank.H)
	for _, scene := range scenes {
		run, err := games.All.Start(scene.plan)
		if err != nil {
			log.Fatal(err)
		}
		bots := run.Bots()
		enginetest.Play(run, bots, scene.opens)
		for range sceneTicks {
			enginetest.Play(run, bots, 1)
			animation.Tick(func() *gfx.Canvas { return enginetest.BothViews(run.Draw) })
		}
	}
	if err := animation.Close(); err != nil {
		log.Fatal(err)
	}
}
