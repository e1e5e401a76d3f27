package controls

import (
	"slices"

	"scanline/engine/input"
)

// seating says which device plays as whom.
type seating struct {
	players   int
	takeTurns bool
	seats     [input.MaxPlayers]*device
	// reserved is true while seat 1 is only being kept for the device that
	// worked the menu, which may be a keyboard that nobody means to play on.
	reserved bool
}

// apart reports whether each player has a device of their own.
func (s *seating) apart() bool { return s.players > 1 && !s.takeTurns }

// SetPlayers says how many people play. Alone, every device drives player 1.
// People who take turns can pass one pad round, as every device drives them all.
// Otherwise the device last used is player 1, and each other one takes a free
// seat with its first press, at any time. Repeating a call changes nothing.
func (m *Mapper) SetPlayers(players int, takeTurns bool) {
	players = min(players, input.MaxPlayers)
	if players == m.seating.players && takeTurns == m.seating.takeTurns {
		return
	}
	m.seating = seating{players: players, takeTurns: takeTurns}
	m.layerMenuKeys()
	if m.seating.apart() && m.latest != nil {
		m.seating.seats[0], m.seating.reserved = m.latest, true
		if m.latest.kind == keyboard {
			m.seating.seats[0] = &m.keySets[1]
		}
	}
}

// AdmitNewcomer adds a seat for someone who has just pressed A on a device that
// nobody is playing on, and reports whether it did. Beside a lone player that
// takes two devices in use at once: one after the other is a change of hands.
func (m *Mapper) AdmitNewcomer() bool {
	s := &m.seating
	newcomer := m.newcomer()
	if newcomer == nil || s.players == input.MaxPlayers {
		return false
	}
	if !s.apart() {
		first := slices.IndexFunc(m.live, func(d *device) bool { return d != newcomer && d.recent > 0 })
		if first < 0 && newcomer.kind != keyboard {
			return false
		}
		s.seats[0], s.players = &m.keySets[1], 1
		if first >= 0 && m.live[first].kind != keyboard {
			s.seats[0] = m.live[first]
		}
	}
	s.seats[s.players] = newcomer
	s.players++
	m.layerMenuKeys()
	return true
}

// newcomer returns a device without a seat of its own on which A has just gone down.
func (m *Mapper) newcomer() *device {
	candidates := m.live
	if !m.seating.apart() {
		// The lone player has the whole keyboard, but for a second player's A.
		if second := &m.keySets[2]; second.pressed&input.A != 0 && m.keySets[0].pressed == 0 {
			return second
		}
		candidates = m.live[1:]
	}
	for _, d := range candidates {
		if d.pressed&input.A != 0 && !slices.Contains(m.seating.seats[:], d) {
			return d
		}
	}
	return nil
}

// Seated reports whether a player, counted from 0, has something to play with.
func (m *Mapper) Seated(player int) bool {
	return !m.seating.apart() || m.seating.seats[player] != nil
}

// playerOf returns whom a device drives, or -1.
func (m *Mapper) playerOf(d *device) int {
	if !m.seating.apart() {
		return 0
	}
	return slices.Index(m.seating.seats[:], d)
}

// deviceOf returns what a player is holding, or nil.
func (m *Mapper) deviceOf(player int) *device {
	if !m.seating.apart() {
		return m.latest
	}
	return m.seating.seats[player]
}

func (m *Mapper) seatNewcomers() {
	for _, d := range m.live {
		if d.pressed == 0 {
			continue
		}
		switch m.playerOf(d) {
		case 0:
			m.seating.reserved = false
		case -1:
			m.seating.admit(d)
		}
	}
}

func (s *seating) admit(d *device) {
	seats := s.seats[:s.players]
	// A key set has a seat of its own, whichever player presses first.
	if own := d.index - 1; d.kind == keyboard && own < len(seats) && seats[own] == nil {
		seats[own] = d
	} else if free := slices.Index(seats, nil); free >= 0 {
		seats[free] = d
	} else if s.reserved && seats[0].kind == keyboard {
		seats[0], s.reserved = d, false
	}
}

// unseat forgets a device that has gone, and reports whether someone was playing on it.
func (m *Mapper) unseat(d *device) (inUse bool) {
	if m.latest == d {
		m.latest, inUse = nil, !m.seating.apart()
	}
	if seat := slices.Index(m.seating.seats[:], d); seat >= 0 {
		m.seating.seats[seat], inUse = nil, true
		m.seating.reserved = m.seating.reserved && seat != 0
	}
	return inUse
}
