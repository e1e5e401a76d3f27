package arcade

import (
	"image"
	"slices"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/gfx"
	"scanline/games/pong/court"
)

func TestPictures(t *testing.T) {
	party := func(players int, arena string) *session {
		return start(t, engine.Plan{Mode: "party", Seed: 5, Players: players}, "arena="+arena).
			until(func(s *session) bool { return s.Match.Pickup.Present && s.Match.Rally > 3 }).wait(25)
	}
	ladder := func(level int) *session { return start(t, engine.Plan{Mode: "ladder", Seed: 5, Level: level}, "") }
	for name, scenes := range map[string][]*session{
		"match": {
			start(t, engine.Plan{}, "").wait(30),
			start(t, engine.Plan{}, "opponent=twirl").until(func(s *session) bool { return s.Match.Freeze > 0 && s.Match.PointsPlayed() > 3 }).wait(16),
			start(t, engine.Plan{}, "opponent=bruno").until(func(s *session) bool { return s.SincePoint == 8 }),
			start(t, engine.Plan{}, "opponent=zero").until(inStage(replaying)).wait(100),
		},
		"ladder": {
			ladder(3).wait(100),
			ladder(1).until(inStage(result)).wait(60),
			ladder(5).holding().until(isOver).wait(60),
			ladder(6).until(isOver).wait(70),
		},
		"party": {
			party(4, "bumpers"), party(2, "wall"), party(1, "gates"), party(1, "vortex"), party(3, "portals"),
			party(3, "portals").until(func(s *session) bool { return s.Match.Decisive() && s.Match.Phase == court.Serving }).wait(30),
		},
	} {
		var pictures []*gfx.Canvas
		for _, s := range scenes {
			pictures = append(pictures, enginetest.BothViews(s.Draw))
		}
		enginetest.Golden(t, name, enginetest.ContactSheet(2, 1, pictures...))
	}
}

func TestNothingHidesTheBallOnAnyView(t *testing.T) {
	for _, size := range []image.Point{{320, 240}, {64, 64}, {128, 64}, {64, 32}, {128, 32}} {
		s, view := start(t, engine.Plan{Mode: "party", Players: 4}, "reaction=250"), gfx.NewView(size.X, size.Y)
		for ; s.Stage == playing; s.wait(7) {
			picture := view.Render(s.Draw)
			for i, ball := range s.Match.Balls {
				x, y := ball.At.Round()
				if picture.Panel() {
					x, y = newPanel(picture).At(ball.At)
				}
				if ball.Live && !whiteNear(picture, x, y) {
					t.Fatalf("ball %d is hidden on %v at tick %d", i, size, s.Ticks)
				}
			}
		}
	}
}

// whiteNear allows for another ball passing in front.
func whiteNear(c *gfx.Canvas, x, y int) bool {
	reach := 1
	if !c.Panel() {
		reach = court.BallRadius
	}
	for row := y - reach; row <= y+reach; row++ {
		for column := x - reach; column <= x+reach; column++ {
			if c.At(column, row) == gfx.White {
				return true
			}
		}
	}
	return false
}

func TestTheEndingLeavesRoomForTheShell(t *testing.T) {
	s := start(t, engine.Plan{}, "points=1").until(isOver)
	for _, height := range []int{64, 32} {
		picture := enginetest.Picture(64, height, s.Draw)
		if slices.Max(picture.Pix[(height-engine.PanelEndingMargin)*64:]) != 0 {
			t.Errorf("the foot of 64x%d is lit", height)
		}
	}
}

// TestNoScreenAllocates plays from a ladder's first card to its ending, and a whole party.
func TestNoScreenAllocates(t *testing.T) {
	screen, panel := gfx.NewView(gfx.Width, gfx.Height), gfx.NewView(64, 64)
	for mode, options := range map[string]string{"ladder": "", "party": "points=3"} {
		s := start(t, engine.Plan{Mode: mode}, options)
		var first engine.Snapshot
		first.Take(s.game)
		bot, draw, frame := s.Bot(0, 30), s.Draw, s.player.Play()
		// The average of several runs is rounded down, which forgives the runtime's own stray allocations.
		allocations := testing.AllocsPerRun(5, func() {
			for first.Restore(s.game); !s.Status().Over; {
				frame[0], s.cues = bot.Play(), engine.Cues{}
				s.Step(&frame, &s.cues)
				screen.Render(draw)
				panel.Render(draw)
			}
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", mode, allocations)
		}
	}
}

// BenchmarkPartyDoubles is the busiest scene: four minds, pickups and arenas.
func BenchmarkPartyDoubles(b *testing.B) {
	screen, panel := gfx.NewView(gfx.Width, gfx.Height), gfx.NewView(64, 64)
	for name, views := range map[string][]*gfx.View{"step": nil, "step-and-both-views": {screen, panel}} {
		b.Run(name, func(b *testing.B) {
			s := start(b, engine.Plan{Mode: "party"}, "format=doubles opponent=zero points=21")
			var first engine.Snapshot
			first.Take(s.game)
			bot, draw := s.Bot(0, 0), s.Draw
			frame := s.player.Play()
			for b.Loop() {
				if s.Stage != playing {
					first.Restore(s.game)
				}
				frame[0], s.cues = bot.Play(), engine.Cues{}
				s.Step(&frame, &s.cues)
				for _, view := range views {
					view.Render(draw)
				}
			}
		})
	}
}
