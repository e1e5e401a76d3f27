package arcade

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/games/golf/physics"
	"scanline/games/golf/solver"
	"scanline/games/golf/swing"
)

// bot plays the solver's shots with the keys. In golf a slow reaction shows as an
// unsteady hand, so a bot that has one slips, and looks at fewer shots.
type bot struct {
	game     *Game
	seat     int
	reaction int
	chance   random.Source

	searching stroke // the stroke that search is for
	search    solver.Search
	slip      solver.Slip
}

// stroke tells one shot from the next.
type stroke struct{ hole, count int }

// Bot implements engine.Game.
func (g *Game) Bot(seat, reaction int) engine.Bot {
	return &bot{game: g, seat: seat, reaction: reaction, chance: random.New(g.setup.Seed + uint64(seat)), searching: stroke{hole: -1}}
}

func (b *bot) Play() input.Pad {
	g := b.game
	if int(g.Turn) != b.seat || !g.addressing() || !b.think() {
		return input.Pad{}
	}
	plan := b.search.Best().With(b.slip)
	switch g.Phase {
	case aiming:
		return b.lineUp(plan)
	case swinging:
		return b.swing(plan)
	}
	// The first press is let go at once, and the second lands on the planned notch.
	return b.tap(input.A, meterAt(g.Ticks+1) == max(plan.Power, leastTapped))
}

// think reports whether the plan for this stroke is ready.
func (b *bot) think() bool {
	g := b.game
	if now := (stroke{int(g.Hole), g.strokes()}); now != b.searching {
		effort := solver.Thorough
		if b.reaction > 0 {
			effort = solver.Quick
		}
		b.searching, b.search = now, solver.Start(g.world(), *g.ball(), effort)
		// At 250 ms the standard deviations are about 1.5 degrees, 3 notches and 6 ticks.
		b.slip = solver.Slip{Aim: b.tremor(b.reaction / 5), Power: b.tremor(b.reaction / 5), Clock: b.tremor(2 * b.reaction / 5)}
	}
	b.search.Think(g.world(), thinkingBudget)
	return b.search.Done()
}

// tremor returns a roughly normal error.
func (b *bot) tremor(deviation int) (sum int16) {
	for range 3 {
		sum += int16(b.chance.Between(-deviation, deviation))
	}
	return sum
}

func (b *bot) tap(key input.Buttons, now bool) input.Pad {
	if !now {
		return input.Pad{}
	}
	return input.Pad{Buttons: key &^ b.game.Grip.Keys.Now}
}

// lineUp turns to the aim, and starts the stroke early enough for it to land on the planned tick.
func (b *bot) lineUp(plan solver.Plan) input.Pad {
	const half, tapWithin = physics.AimSteps / 2, 4
	g := b.game
	off := fixed.Wrap(plan.Aim-g.Grip.Aim+half, physics.AimSteps) - half
	key := input.Right
	if off < 0 {
		key = input.Left
	}
	switch {
	case fixed.Abs(off) >= tapWithin:
		return input.Pad{Buttons: key}
	case off != 0:
		return b.tap(key, true)
	}
	lead := swingTicks + 1
	if !g.Swing {
		lead = int32(max(plan.Power, leastTapped)) - 1
	}
	return b.tap(input.A, !g.hole().Moves() || (g.ball().Clock+1+lead-plan.Clock)%g.hole().Beat == 0)
}

const (
	// leastTapped is the softest notch that two separate presses can reach on the way up.
	leastTapped = 3
	swingTicks  = int32(20)
)

// swing pulls the trigger steadily to the planned power, and lets go.
func (b *bot) swing(plan solver.Plan) input.Pad {
	reading := int16(leastSwing)
	for reading < swing.Full && swingPower(reading) < plan.Power {
		reading++
	}
	if ticks := b.game.Ticks; ticks < swingTicks {
		return input.Pad{Trigger: uint8(int32(reading) * (ticks + 1) / swingTicks)}
	}
	return input.Pad{}
}
