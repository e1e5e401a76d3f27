package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
	"scanline/games/golf/scene"
)

const (
	// A player who has taken par plus strokesOverPar picks up, and scores that.
	strokesOverPar = 5
	// practiceLimit keeps a score to two digits.
	practiceLimit = 99

	// Pauses, in ticks. A skips those that waited measures, once they are settleTicks old.
	fetchTicks       = 45
	celebrationTicks = 110
	cardTicks        = 200
	settleTicks      = 15
)

func (g *Game) limit() int {
	if g.Practice {
		return practiceLimit
	}
	return g.hole().Par + strokesOverPar
}

func (g *Game) waited(ticks int32) bool {
	return g.Ticks >= ticks || g.Ticks >= settleTicks && g.Grip.Keys.Pressed(input.A)
}

func (g *Game) startHole(index int) {
	g.Hole, g.Age, g.Effects, g.Caddie = uint8(index), 0, fx.Effects{}, caddie{}
	for i := range g.golfers() {
		g.Golfers[i].Ball, g.Golfers[i].Done = physics.Ball{At: g.hole().Tee}, false
	}
	// Going first shows the others the line, so it goes round.
	g.address((index - g.firstHole()) % g.setup.Players)
}

func (g *Game) firstHole() int { return g.setup.Level - 1 }

// address gives a player the stroke, aimed along the fairway.
func (g *Game) address(player int) {
	g.Turn = uint8(player)
	at := g.ball().At
	g.Grip.Shot = physics.Shot{Aim: physics.AimAlong(g.hole().Fairway(at).Sub(at))}
	g.Caddie.Hinting = false
	g.enter(aiming)
}

// endStroke follows a stroke that missed the cup.
func (g *Game) endStroke(cues *engine.Cues) {
	if g.strokes() < g.limit() {
		g.nextTurn(cues)
		return
	}
	g.golfer().Strokes[g.Hole], g.golfer().Done = uint8(g.limit()), true
	cues.Play(g.sounds.Get("bogey"))
	g.enter(celebrating)
}

func (g *Game) nextTurn(cues *engine.Cues) {
	for step := range g.setup.Players {
		if next := (int(g.Turn) + 1 + step) % g.setup.Players; !g.Golfers[next].Done {
			if next != int(g.Turn) {
				cues.PlayAt(g.sounds.Get("turn"), gfx.Width/2, 2*next)
			}
			g.address(next)
			return
		}
	}
	g.Finished, g.Effects = g.Hole+1, fx.Effects{}
	if int(g.Finished) < len(g.Course.Holes) {
		g.enter(carding)
		return
	}
	g.awardRound()
	g.enter(over)
}

func (g *Game) holeOut(cues *engine.Cues) {
	g.golfer().Done = true
	cup, result := scene.OnScreen(g.hole().Cup), g.result()
	cues.PlayAt(g.sounds.Get("drop"), cup.X.Floor(), 0)
	cues.Play(g.sounds.Get(result.sound))
	cues.Rumble(int(g.Turn), 35, 10)
	g.Effects.Burst(fx.Ring, cup, playerRamps[g.Turn])
	if g.strokes() < g.hole().Par {
		g.award(birdieGoal)
	}
	g.enter(celebrating)
}

func (g *Game) celebrate(cues *engine.Cues) {
	const burstTicks = 12
	result := g.result()
	if g.Ticks%burstTicks == 1 && g.Ticks/burstTicks < result.bursts {
		g.throwConfetti(scene.OnScreen(g.hole().Cup), int(g.Ticks))
	}
	switch {
	case g.Practice && g.Grip.Keys.Pressed(input.B):
		g.undo(cues)
	case !g.waited(celebrationTicks):
	case result == &results[ace] && g.Ticks >= celebrationTicks:
		*g.ball() = g.Lie
		g.launch(cues)
		g.enter(replaying)
	default:
		g.nextTurn(cues)
	}
}

func (g *Game) throwConfetti(from fixed.Vec, spread int) {
	scatter := func(axis int) int { return random.At(int(g.Age), axis)%(2*spread+1) - spread }
	g.Effects.Burst(fx.Confetti, from.Add(fixed.Pt(scatter(0), scatter(1))), gfx.Amber)
}

// replay strikes the same ball again at the same moment of the beat, so it goes the same way.
func (g *Game) replay(cues *engine.Cues) {
	if g.follow(cues); !g.ball().Moving() || g.waited(physics.LongestStroke) {
		g.ball().Motion = physics.Holed
		cues.Play(g.sounds.Get("drop"))
		g.nextTurn(cues)
	}
}

// applaud keeps confetti falling on the final scorecard of a good round.
func (g *Game) applaud() {
	const period, spread = 25, 110
	if g.Ticks%period == 1 && (g.setup.Players > 1 || g.toPar(0) <= 0) {
		g.throwConfetti(fixed.Pt(gfx.Width/2, gfx.Height/2), spread)
	}
}

// The goals, in the order of Goals.
const (
	birdieGoal = iota
	parGoal
	recordGoal
)

const recordUnderPar = 9

// Goals are what a round can earn.
var Goals = [3]engine.Goal{
	birdieGoal: {Title: "Birdie", Task: "Finish a hole under par"},
	parGoal:    {Title: "Club member", Task: "Play 18 holes in par or better"},
	recordGoal: {Title: "Course record", Task: "Play Ember Keep in nine under par"},
}

func (g *Game) award(goal int) {
	if g.Official && !g.Practice {
		g.Goals |= 1 << goal
	}
}

func (g *Game) awardRound() {
	if g.firstHole() > 0 {
		return
	}
	for player := range g.golfers() {
		if g.toPar(player) <= 0 {
			g.award(parGoal)
		}
		if g.toPar(player) <= -recordUnderPar && g.hole().Look == course.Keep {
			g.award(recordGoal)
		}
	}
}
