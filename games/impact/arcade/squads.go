package arcade

import (
	"scanline/engine/fixed"
	"scanline/games/impact/waves"
)

// entryMargin is how far outside the field an enemy appears.
const entryMargin = 20 * px

func (g *game) wave(squad *Squad) *waves.Wave { return &g.set.Stages[squad.Stage].Waves[squad.Wave] }

// musterSquads starts the waves that are due. One that finds no free slot waits.
func (g *game) musterSquads() {
	timetable := g.stage().Waves
	for int(g.NextWave) < len(timetable) && timetable[g.NextWave].At <= g.Scroll && vacancy(g.Squads[:]) != nil {
		if g.Rules == Endless && timetable[g.NextWave].Drop == waves.NoItem {
			g.dealWaves()
		} else {
			g.muster(g.Stage, g.NextWave)
		}
		g.NextWave++
	}
}

// dealWaves stands in for one wave of an endless game, which so keeps the
// stage's rhythm and supplies. It draws from ever later stages, and ever more
// often draws two.
func (g *game) dealWaves() {
	const roundsToDouble = 10
	count := 1
	if g.Random.Below(roundsToDouble) < int(g.Cleared) {
		count++
	}
	for range count {
		stage := g.Random.Below(g.unlockedStages())
		if choices := len(g.set.Stages[stage].Waves); choices > 0 {
			g.muster(int16(stage), int16(g.Random.Below(choices)))
		}
	}
}

func (g *game) muster(stage, wave int16) {
	if squad := vacancy(g.Squads[:]); squad != nil {
		*squad = Squad{Active: true, Stage: stage, Wave: wave}
		if g.wave(squad).Behind {
			squad.Wait = warnTicks
			g.play(g.sounds.charge, fixed.Vec{})
		}
	}
}

func (g *game) stepSquads() {
	for i := range g.Squads {
		squad := &g.Squads[i]
		if !squad.Active {
			continue
		}
		wave := g.wave(squad)
		countDown(&squad.Wait)
		for int(squad.Launched) < wave.Size() && squad.Wait == 0 && vacancy(g.Enemies[:]) != nil {
			g.enter(i, wave)
		}
		if int(squad.Launched) == wave.Size() && squad.Alive == 0 {
			*squad = Squad{}
		}
	}
}

// entry returns where the nth enemy of a wave enters, its place in its file,
// and whether it is a twin.
func entry(wave *waves.Wave, n int) (at fixed.Vec, member int, twin bool) {
	member = n
	if wave.Mirror {
		member, twin = n/2, n%2 == 1
	}
	at = fixed.Vec{X: width + entryMargin, Y: fixed.FromInt(wave.Y + member*wave.Step)}
	if wave.Behind {
		at.X = -entryMargin
	}
	if twin {
		at.Y = height - at.Y
	}
	return at, member, twin
}

func (g *game) enter(index int, wave *waves.Wave) {
	squad := &g.Squads[index]
	at, member, twin := entry(wave, int(squad.Launched))
	e := g.spawn(wave.Enemy, at, fixed.Vec{})
	e.Squad, e.Member, e.Flipped = uint8(index+1), uint8(member), wave.Flip != twin
	if e.breed().grounded {
		e.Flipped = wave.Enemy == waves.Turret && at.Y < middle && len(g.stage().Ceiling) > 0
		e.Pos.Y = g.footing(e, at.X)
	}
	squad.Launched++
	squad.Alive++
	if twin || !wave.Mirror {
		squad.Wait = wave.Gap
	}
}

// creditSquad counts a kill, and rewards the one that completes a formation.
func (g *game) creditSquad(e *Enemy, seat int) {
	squad := &g.Squads[e.Squad-1]
	wave := g.wave(squad)
	if squad.Destroyed++; int(squad.Destroyed) < wave.Size() {
		return
	}
	g.drop(wave.Drop, e.Pos)
	if wave.Size() >= formationSize {
		points := int32(wave.Size()) * formationPoints
		g.award(seat, points)
		g.showFormation(e.Pos, points)
	}
}
