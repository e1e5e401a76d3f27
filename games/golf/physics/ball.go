// Package physics rolls a golf ball round a hole, one tick at a time. Play, the
// solver and the tests all use this one simulation.
package physics

import (
	"scanline/engine/fixed"
	"scanline/games/golf/course"
)

// A shot's controls are whole steps, so that any shot can be repeated.
const (
	AimSteps = 720 // to the turn, clockwise from the right
	MaxPower = 60
)

// Shot is what a player chooses.
type Shot struct {
	Aim   int16
	Power int16 // 1 to MaxPower
}

// Heading returns the direction of an aim.
func Heading(aim int16) fixed.Angle { return fixed.Turns(int(aim), AimSteps) }

// AimAlong returns the aim nearest to a direction.
func AimAlong(direction fixed.Vec) int16 {
	const turn = 2 * int(fixed.HalfTurn)
	return int16((int(direction.Angle())*AimSteps + turn/2) / turn % AimSteps)
}

// Motion is what a ball is doing.
type Motion uint8

// A stroke goes on while the ball is Rolling or InTube.
const (
	Resting Motion = iota
	Rolling
	InTube
	Holed
	Drowned
	Stranded // somewhere it may not rest when the stroke's time ran out
)

// Ball is a ball, with the clock that sets its hole's moving parts.
type Ball struct {
	At       fixed.Vec
	Velocity fixed.Vec // over the ground or the raft under it
	Motion   Motion
	Clock    int32 // ticks into the hole's beat
	Ticks    int32 // since it was struck
	Raft     uint8 // the raft that carries it, from 1
	Tube     uint8 // the tube it is in or was last in
	TubeLeft int32 // ticks until it comes out
	Wall     uint16
	// Still counts the ticks that the ball has stayed close to Anchor.
	Still  int32
	Anchor fixed.Vec
}

// Moving reports whether the stroke goes on.
func (b *Ball) Moving() bool { return b.Motion == Rolling || b.Motion == InTube }

// Events is the set of things that happened to a ball in a tick.
type Events uint8

// The events. After HitWall or HitBumper, Ball.Wall says which.
const (
	HitWall Events = 1 << iota
	HitBumper
	HitMover
	OverCup
	Boosted
	EnteredTube
	LeftTube
)

// World is a hole and the rules of motion on it.
type World struct {
	*course.Hole
	*Tuning
}

// Strike sets a ball rolling. Speed rises evenly with power, so distance is finest at the soft end.
func (w World) Strike(b *Ball, shot Shot) {
	speed := fixed.Lerp(w.SoftestStrike, w.HardestStrike, fixed.Ratio(shot.Power-1, MaxPower-1))
	b.Velocity = Heading(shot.Aim).Vec(speed)
	b.Motion, b.Ticks, b.Still = Rolling, 0, 0
}

// WaitUntil sets the clock of a resting ball. A raft takes the ball along.
func (w World) WaitUntil(b *Ball, clock int32) {
	clock = fixed.Wrap(clock, w.Beat)
	b.At = b.At.Add(w.carry(b, clock))
	b.Clock = clock
}

// carry returns how far the ball's raft moves between the ball's clock and another.
func (w World) carry(b *Ball, clock int32) fixed.Vec {
	if b.Raft == 0 {
		return fixed.Vec{}
	}
	raft := &w.Rafts[b.Raft-1]
	return raft.Offset(w.PhaseAt(clock)).Sub(raft.Offset(w.PhaseAt(b.Clock)))
}

// Play strikes a copy of a ball and returns it as the stroke ends.
func (w World) Play(b Ball, shot Shot) Ball {
	w.Strike(&b, shot)
	for b.Moving() {
		w.Step(&b)
	}
	return b
}
