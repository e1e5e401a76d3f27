package arcade

import (
	"cmp"
	"slices"

	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/games/impact/waves"
)

// bot tries each of the nine ways to hold the pad against a forecast in which
// everything flies straight on, and takes the safest that nears its goal.
//
// With a reaction time, what it decides reaches the pad that much later. It
// allows for its own moves still on their way, but not for anything that turns
// or is fired meanwhile. It also reconsiders less often, misjudges places and
// speeds, and keeps only the nearest few threats in mind.
type bot struct {
	*game
	seat, reaction int

	ticks   int
	course  input.Buttons
	pending [engine.MaxReaction + 1]input.Buttons // by tick
	threats []threat
	chance  random.Source
}

// threat is something to keep clear of, as it will be when a decision takes effect.
type threat struct {
	Body
	radius fixed.Num
}

const (
	horizon    = 32 // ticks that the forecast covers
	stride     = 2  // ticks between its samples
	comfort    = 7 * px
	dangerCost = 4000
)

var courses = [...]input.Buttons{
	0, input.Up, input.Down, input.Left, input.Right,
	input.Up | input.Left, input.Down | input.Left, input.Up | input.Right, input.Down | input.Right,
}

func (g *game) Bot(seat, reaction int) engine.Bot {
	room := len(g.Bullets) + len(g.Enemies) + 2*maxLimbs
	return &bot{
		game: g, seat: seat, reaction: min(reaction, engine.MaxReaction),
		threats: make([]threat, 0, room), chance: random.New(g.Random.State + uint64(seat)),
	}
}

func (b *bot) Play() input.Pad {
	ship := &b.Ships[b.seat]
	if ship.Status != flying {
		// Tap A, to join or to continue.
		return input.Pad{Buttons: input.A &^ ship.Buttons.Now}
	}
	if b.Freeze > 0 {
		return input.Pad{Buttons: ship.Buttons.Now}
	}
	if b.ticks%(2+b.reaction/3) == 0 {
		b.course = b.choose(b.expected(ship.Pos))
	}
	*b.queued(b.reaction) = b.course | input.A | b.trigger(ship)
	pad := input.Pad{Buttons: *b.queued(0)}
	b.ticks++
	return pad
}

// queued is what the bot will press some ticks from now.
func (b *bot) queued(ticks int) *input.Buttons { return &b.pending[(b.ticks+ticks)%len(b.pending)] }

// expected returns where the ship will be once the queued moves are made.
func (b *bot) expected(at fixed.Vec) fixed.Vec {
	for ticks := range b.reaction {
		at = withinBounds(at.Add(b.thrust(input.Pad{Buttons: *b.queued(ticks)}.Steer())))
	}
	return at
}

// trigger presses B in a crowd, or in line with a boss's core.
func (b *bot) trigger(ship *Ship) input.Buttons {
	const spacing, crowd = 90, 9
	if b.ticks%spacing != 0 {
		return 0
	}
	atCore := b.Boss.tangible() && b.Boss.Open && fixed.Abs(b.Boss.core().Y-ship.Pos.Y) < beamReach
	if atCore || ship.Ammo > 2 && occupied(b.Enemies[:]) >= crowd {
		return input.B
	}
	return 0
}

func (b *bot) choose(from fixed.Vec) (best input.Buttons) {
	b.survey(from)
	b.narrowAttention(from)
	goal, least := b.goal(from), -1
	for _, course := range courses {
		move := b.thrust(input.Pad{Buttons: course}.Steer())
		ahead := withinBounds(from.Add(move.Scale(fixed.FromInt(3 + b.reaction/3))))
		cost := (fixed.Abs(ahead.X-goal.X) + 2*fixed.Abs(ahead.Y-goal.Y)).Round()
		if course != 0 {
			cost++
		}
		// A sidestep or a long run, whichever is safer.
		cost += min(b.risk(from, move, 8+b.reaction/3), b.risk(from, move, horizon))
		if least < 0 || cost < least {
			best, least = course, cost
		}
	}
	return best
}

// survey lists what could reach the ship within the forecast.
func (b *bot) survey(from fixed.Vec) {
	b.threats = b.threats[:0]
	add := func(body Body, radius fixed.Num) {
		body.Vel = body.Vel.Add(b.blur(px / 40))
		body.Pos = body.Pos.Add(b.blur(px / 4)).Add(body.Vel.Scale(fixed.FromInt(b.reaction)))
		halfway := body.Pos.Add(body.Vel.Scale(horizon * px / 2))
		if halfway.Within(from, radius+comfort+horizon*(b.tuning.ShipSpeed+body.Vel.Len()/2)) {
			b.threats = append(b.threats, threat{body, radius})
		}
	}
	for i := range b.Bullets {
		if bullet := &b.Bullets[i]; bullet.Kind != noBullet {
			add(bullet.Body, bulletRadius+coreRadius)
		}
	}
	for i := range b.Enemies {
		if e := &b.Enemies[i]; e.Kind != waves.NoEnemy && e.Kind != waves.Pod {
			add(e.Body, e.breed().radius+coreRadius)
		}
	}
	if boss, build := &b.Boss, b.Boss.anatomy(); boss.Health > 0 {
		add(Body{boss.core(), boss.Vel}, build.core.size()+comfort)
		for _, c := range build.hull {
			add(Body{c.centre(boss), boss.Vel}, c.size()+comfort)
		}
		for _, limb := range boss.Limbs {
			if limb.Health != 0 {
				add(limb.Body, build.limbRadius+coreRadius)
			}
		}
	}
}

// blur returns an error that grows with the reaction time, by up to so much a tick.
func (b *bot) blur(perTick fixed.Num) fixed.Vec {
	reach := perTick * fixed.Num(b.reaction)
	return fixed.Vec{X: b.chance.Spread(reach), Y: b.chance.Spread(reach)}
}

// narrowAttention forgets all but the nearest threats: four of them, at 250 ms.
func (b *bot) narrowAttention(from fixed.Vec) {
	if b.reaction == 0 {
		return
	}
	slices.SortFunc(b.threats, func(t, u threat) int {
		return cmp.Compare(t.Pos.Sub(from).Len()-t.radius, u.Pos.Sub(from).Len()-u.radius)
	})
	b.threats = b.threats[:min(len(b.threats), engine.MaxReaction/b.reaction)]
}

// risk rates a move that is held for some ticks. Sooner and closer is worse.
func (b *bot) risk(at, move fixed.Vec, held int) (risk int) {
	for t := stride; t <= horizon; t += stride {
		if t <= held {
			at = withinBounds(at.Add(move.Scale(stride * px)))
		}
		if gap := b.clearance(at, t); gap < comfort {
			closeness := min(comfort-gap, 2*comfort).Round()
			risk += dangerCost * closeness * closeness / (comfort.Round() * comfort.Round() * (t + 4))
		}
	}
	return risk
}

// clearance returns the room around a point some ticks into the forecast, up to comfort.
func (b *bot) clearance(at fixed.Vec, ticks int) fixed.Num {
	top, bottom := b.corridor(at.X, b.reaction+ticks)
	gap := min(comfort, at.Y-top-keelDepth, bottom-at.Y-keelDepth)
	for i := range b.threats {
		t := &b.threats[i]
		there := fixed.Vec{X: t.Pos.X + t.Vel.X*fixed.Num(ticks), Y: t.Pos.Y + t.Vel.Y*fixed.Num(ticks)}
		if there.Within(at, t.radius+comfort) {
			gap = min(gap, there.Sub(at).Len()-t.radius)
		}
	}
	for i := range b.Rays {
		if r := &b.Rays[i]; r.active() {
			gap = min(gap, r.clearance(at)-coreRadius)
		}
	}
	return gap
}

// goal is where the bot would be if nothing threatened: on a pickup, or in line with a target.
func (b *bot) goal(from fixed.Vec) fixed.Vec {
	goal := fixed.Vec{X: homeColumn + 12*px*fixed.Num(1+b.seat), Y: middle}
	nearest := 2 * width
	for i := range b.Enemies {
		e := &b.Enemies[i]
		ahead := e.Pos.X - from.X
		distance := ahead + fixed.Abs(e.Pos.Y-from.Y)
		if e.Kind == waves.Pod {
			distance /= 4
		}
		if e.tangible() && !e.armoured() && ahead > pointBlank && distance < nearest {
			nearest, goal.Y = distance, intercept(e.Body, from)
		}
	}
	if b.Boss.Health > 0 && nearest > width/3 {
		goal.Y = intercept(Body{b.Boss.core(), b.Boss.Vel}, from)
	}
	for _, p := range b.Pickups {
		if p.Item != waves.NoItem && p.Pos.X < 2*width/3 {
			goal = p.Pos
		}
	}
	return b.clearOfTerrain(goal, keelDepth+comfort)
}

// intercept returns the height at which a bolt would meet a target.
func intercept(target Body, from fixed.Vec) fixed.Num {
	return target.Pos.Y + target.Vel.Y.Mul((target.Pos.X - from.X).Div(boltSpeed))
}
