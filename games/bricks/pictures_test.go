package bricks

import (
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

func TestCampaignPictures(t *testing.T) {
	levels := enginetest.Start(t, Entry, engine.Plan{}).Setup.Levels
	var screens, panels []*gfx.Canvas
	for i := range levels.Len() {
		draw := func(c *gfx.Canvas) { levels.Preview(i, c) }
		screens, panels = append(screens, enginetest.Picture(320, 240, draw)), append(panels, enginetest.Picture(64, 64, draw))
	}
	enginetest.Golden(t, "campaign-1", enginetest.ContactSheet(5, 1, screens[:20]...))
	enginetest.Golden(t, "campaign-2", enginetest.ContactSheet(5, 1, screens[20:]...))
	enginetest.Golden(t, "panels", enginetest.ContactSheet(8, 3, panels...))
}

// specimen shows every brick, and ten of the drops, as the manual lists them.
func specimen(t *testing.T, first level.Drop) *engine.Run {
	run := enginetest.Start(t, Entry, engine.Plan{})
	enginetest.Play(run, run.Bots(), 200)
	g := run.Game.(*arcade).Game
	clear(g.Board().Tiles[:])
	for brick := level.Red; brick < level.BrickKinds; brick++ {
		g.Board().Tiles[1+2*((brick-1)/7)][2*((brick-1)%7)].Brick = brick
	}
	for i := range min(10, level.DropKinds-first) {
		g.Capsules[i] = rules.Capsule{Drop: first + i, At: fixed.Pt(40+26*int(i), 110)}
		if first+i != level.Darkness {
			g.Timers[first+i] = g.Duration(first+i) * 2 / 3
		}
	}
	return run
}

func TestPlayPictures(t *testing.T) {
	var pictures []*gfx.Canvas
	for _, first := range []level.Drop{1, 11, 21} {
		pictures = append(pictures, enginetest.BothViews(specimen(t, first).Draw))
	}
	for _, moment := range []struct{ level, players, ticks int }{{1, 1, 30}, {13, 2, 900}, {24, 1, 800}, {40, 1, 1000}, {40, 1, 60 * minute}} {
		run := enginetest.Start(t, Entry, engine.Plan{Level: moment.level, Players: moment.players, Seed: 3})
		if enginetest.Play(run, run.Bots(), moment.ticks); run.Status().Over {
			for range 60 {
				run.Step(&input.Frame{}, &engine.Cues{})
			}
		}
		pictures = append(pictures, enginetest.BothViews(run.Draw))
	}
	run, script := busiest(t)
	enginetest.Play(run, enginetest.Hold(script[0]), 40)
	enginetest.Golden(t, "play", enginetest.ContactSheet(3, 1, append(pictures, enginetest.BothViews(run.Draw))...))
}

// busiest has every ball loose, with guns firing, under a full wall of bombs that each hold a drop.
func busiest(t testing.TB) (engine.Game, []input.Frame) {
	run := enginetest.Start(t, Entry, engine.Plan{Level: 37, Players: 2})
	g := run.Game.(*arcade).Game
	for cell := range level.Grid() {
		*g.Board().Tile(cell) = rules.Tile{Brick: level.Bomb, Drop: level.Points200 + level.Drop(cell.Column), Worth: 200}
	}
	g.Board().Left, g.Board().Total = level.Rows*level.Columns, level.Rows*level.Columns
	for i := range g.Balls {
		g.Balls[i] = rules.Ball{Mode: rules.Flying, At: fixed.Pt(30+17*i, 200), Heading: fixed.Degrees(-40 - 6*i).Vec(fixed.One)}
	}
	g.Timers[level.Gun], g.Timers[level.Floor] = minute, minute
	firing := enginetest.Hold{{Buttons: input.A}, {Buttons: input.A}}
	return run, enginetest.Record(run, firing, 2*engine.TicksPerSecond)
}

func TestTheBusiestSceneAllocatesNothing(t *testing.T) {
	run, script := busiest(t)
	enginetest.CheckNoAllocations(t, run, script)
}

func BenchmarkBusiest(b *testing.B) { enginetest.Benchmark(b, busiest) }
