package controls

// Rumble asks the host to shake a pad.
type Rumble struct {
	// Pad is a RawPad's ID.
	Pad int
	// Strength is from 0 to 1.
	Strength float64
	Ticks    int
}

// Rumble shakes the pad that a player is holding, if there is one and the user wants it.
func (m *Mapper) Rumble(player int, strength float64, ticks int) {
	isHuman := player == 0 || player < m.seating.players
	if !m.config.Rumble || !isHuman {
		return
	}
	if d := m.deviceOf(player); d != nil && d.kind == gamepad {
		m.rumbles = append(m.rumbles, Rumble{Pad: d.raw.ID, Strength: strength, Ticks: ticks})
	}
}

// TakeRumbles returns the requests since it was last called, in a slice that is reused.
func (m *Mapper) TakeRumbles() []Rumble {
	rumbles := m.rumbles
	m.rumbles = m.rumbles[:0]
	return rumbles
}
