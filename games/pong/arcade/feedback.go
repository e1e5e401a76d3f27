package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/random"
	"scanline/games/pong/court"
	"scanline/games/pong/media"
)

const (
	cheerTicks   = 90 // for which a point shows on the faces
	calloutTicks = 45
	slowPitch    = -7 // semitones, in a replay
)

// gearPitches raise the sound of a return with each step of speed.
var gearPitches = [...]int{0, 4, 7, 12}

// callout is a word that floats over the court for a moment.
type callout struct {
	Word word
	// Detail is the power that was collected, or the seat that joined.
	Detail uint8
	X, Y   int16
	Ticks  int16
}

type word uint8

const (
	smashed word = iota
	faster
	collected
	joined
)

func (g *game) call(w word, detail int, at fixed.Vec) {
	x, y := at.Round()
	g.Callout = callout{Word: w, Detail: uint8(detail), X: int16(x), Y: int16(y), Ticks: calloutTicks}
}

// show makes an event heard and seen.
func (g *game) show(event court.Event, c *court.Court, cues *engine.Cues) {
	pitch := 0
	if g.Stage == replaying {
		pitch = slowPitch
	}
	if event.Kind == court.Returned {
		pitch += gearPitches[c.Gear()]
	}
	cues.PlayAt(media.Sound(g.soundOf(event, c)), event.At.X.Round(), pitch)

	effects, at := &g.Effects, event.At
	switch event.Kind {
	case court.Returned:
		effects.Burst(fx.Sparks, at, sideRamps[event.Side])
	case court.Smashed:
		effects.Burst(fx.Ring, at, gfx.Amber)
		effects.Burst(fx.Sparks, at, gfx.Amber)
		effects.Shake(2)
		g.call(smashed, 0, at)
	case court.Quickened:
		g.call(faster, 0, fixed.Pt(court.MiddleX, court.Top))
	case court.HitRail:
		effects.Burst(fx.Sparks, at, gfx.Slate)
	case court.HitObstacle, court.Warped, court.Appeared:
		effects.Burst(fx.Ring, at, gfx.Pink)
	case court.BrokeBrick:
		effects.Burst(fx.Debris, at, gfx.Amber)
	case court.Shielded:
		effects.Burst(fx.Debris, at, gfx.Teal)
	case court.Collected:
		effects.Burst(fx.Ring, at, powerLooks[event.Power].ramp)
		g.call(collected, int(event.Power), at)
	case court.PointWon:
		effects.Burst(fx.BigBlast, at, sideRamps[event.Side])
		effects.Shake(3)
		g.SincePoint = 0
	}
}

var eventSounds = [...]string{
	court.Readied: "ready", court.Served: "serve", court.Swung: "swing", court.Returned: "hit",
	court.Smashed: "smash", court.Quickened: "faster", court.HitRail: "wall", court.HitObstacle: "bumper",
	court.BrokeBrick: "brick", court.Warped: "warp", court.Shielded: "shield", court.Appeared: "appear",
	court.Collected: "pickup", court.PointWon: "point",
}

func (g *game) soundOf(event court.Event, c *court.Court) string {
	switch {
	case event.Kind == court.Readied && c.Decisive():
		return "match_point"
	case event.Kind == court.PointWon && !g.human(event.Side):
		return "concede"
	}
	return eventSounds[event.Kind]
}

// rumble shakes the pad of whoever hit the ball, or let it past.
func (g *game) rumble(event court.Event, cues *engine.Cues) {
	shake := func(bat, percent, ticks int) {
		if g.seated(bat) {
			cues.Rumble(g.batOf(bat), percent, ticks)
		}
	}
	switch event.Kind {
	case court.Returned:
		shake(event.Bat, 25+10*g.live.Gear(), 3)
	case court.Smashed:
		shake(event.Bat, 90, 8)
	case court.PointWon:
		for bat := int(event.Side.Other()); bat < court.MaxBats; bat += 2 {
			shake(bat, 70, 16)
		}
	}
}

// celebrate showers a person who has won with confetti, and a champion with more.
func (g *game) celebrate() {
	const period, shower = 25, 150
	if g.human(g.Match.Scorer) && g.Age%period == 1 && (g.Age < shower || g.champion()) {
		g.Effects.Burst(fx.Confetti, fixed.Pt(40+random.At(int(g.Age), 0)%240, 60), gfx.Amber)
	}
}
