// Package random gives a game chance that it can keep in its state. It is the
// PCG-XSH-RR generator, whose whole state is one exported number.
package random

import (
	"math/bits"

	"scanline/engine/fixed"
)

// Source is a stream of random numbers. A copy continues the same stream.
type Source struct{ State uint64 }

// New returns the stream for a seed.
func New(seed uint64) Source {
	var s Source
	s.Uint32()
	s.State += seed
	s.Uint32()
	return s
}

// Uint32 returns 32 random bits.
func (s *Source) Uint32() uint32 {
	const multiplier, increment = 6364136223846793005, 1442695040888963407
	old := s.State
	s.State = old*multiplier + increment
	return bits.RotateLeft32(uint32((old>>18^old)>>27), -int(old>>59))
}

// Below returns a number from 0 to n-1.
func (s *Source) Below(n int) int { return int(uint64(s.Uint32()) * uint64(n) >> 32) }

// Between returns a number from low to high, both included.
func (s *Source) Between(low, high int) int { return low + s.Below(high-low+1) }

// Chance is true so many times in a hundred.
func (s *Source) Chance(percent int) bool { return s.Below(100) < percent }

// Spread returns a number from -reach to reach.
func (s *Source) Spread(reach fixed.Num) fixed.Num {
	return fixed.Num(s.Between(-int(reach), int(reach)))
}

// Angle returns any direction.
func (s *Source) Angle() fixed.Angle { return fixed.Angle(s.Uint32() >> 16) }

// At returns a number from 0 to 32767 that depends only on its arguments.
// Drawing uses it for stars and textures, since drawing may not change state.
func At(a, b int) int {
	s := New(uint64(uint32(a))*0x9e3779b97f4a7c15 ^ uint64(uint32(b))*0xc2b2ae3d27d4eb4f)
	return int(s.Uint32() >> 17)
}
