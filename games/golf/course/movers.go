package course

import (
	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

// Half thicknesses of the moving parts.
const (
	sailRadius   = 2 * fixed.One
	sliderRadius = 5 * fixed.One
	hubRadius    = 5 * fixed.One
)

// Phase is how far a hole is through its beat.
type Phase = fixed.Angle

// PhaseAt returns the phase at a tick of the hole's clock.
func (h *Hole) PhaseAt(tick int32) Phase { return fixed.Turns(int(tick%h.Beat), int(h.Beat)) }

// Shuttle is travel out and back once a beat, slowing at each end.
type Shuttle struct {
	Travel fixed.Vec
	Late   Phase
}

// Offset returns how far the shuttle is from home.
func (s Shuttle) Offset(phase Phase) fixed.Vec {
	return s.Travel.Scale((fixed.One - (phase - s.Late).Cos()) / 2)
}

// swept returns the area that a box covers on its travels.
func (s Shuttle) swept(box sweep.Box) sweep.Box {
	return boundsOf(box.Min, box.Max, box.Min.Add(s.Travel), box.Max.Add(s.Travel))
}

// Mover is a bar that slides, or a pair of windmill sails that turns about its middle.
type Mover struct {
	Home sweep.Segment
	Shuttle
	// Spin is half turns in a beat: 1 clockwise, -1 anticlockwise, 0 for a slider.
	Spin int
	zone sweep.Box
}

// Hub returns the point about which a windmill turns.
func (m *Mover) Hub() fixed.Vec { return m.Home.A.Lerp(m.Home.B, fixed.Half) }

// At returns where the bar is.
func (m *Mover) At(phase Phase) sweep.Segment {
	bar := m.Home
	if m.Spin == 0 {
		offset := m.Offset(phase)
		bar.A, bar.B = bar.A.Add(offset), bar.B.Add(offset)
		return bar
	}
	hub := m.Hub()
	arm := bar.B.Sub(hub).Rotate(phase / 2 * fixed.Angle(m.Spin))
	bar.A, bar.B = hub.Sub(arm), hub.Add(arm)
	return bar
}

// Velocity returns how a point on the bar moves between two phases a tick apart.
func (m *Mover) Velocity(point fixed.Vec, now, next Phase) fixed.Vec {
	if m.Spin == 0 {
		return m.Offset(next).Sub(m.Offset(now))
	}
	arm := point.Sub(m.Hub())
	return arm.Rotate((next - now) / 2 * fixed.Angle(m.Spin)).Sub(arm)
}

// Reaches reports whether the bar can ever come within a distance of a point.
func (m *Mover) Reaches(at fixed.Vec, distance fixed.Num) bool {
	distance += m.Home.Radius
	if !within(grow(m.zone, distance), at) {
		return false
	}
	return m.Spin == 0 || at.Within(m.Hub(), (m.zone.Max.X-m.zone.Min.X)/2+distance)
}

// Raft is a platform that carries the ball over water.
type Raft struct {
	Home sweep.Box
	Shuttle
}

// At returns where the raft is.
func (r *Raft) At(phase Phase) sweep.Box {
	offset := r.Offset(phase)
	return sweep.Box{Min: r.Home.Min.Add(offset), Max: r.Home.Max.Add(offset)}
}

// RaftAt returns the number, from 1, of the raft under a point, or zero.
func (h *Hole) RaftAt(at fixed.Vec, phase Phase) int {
	for i := range h.Rafts {
		if within(h.Rafts[i].At(phase), at) {
			return i + 1
		}
	}
	return 0
}
