package input

// Edges turns held buttons into presses, releases and auto-repeat. A game keeps
// one in its state for each player and calls Update once a tick.
type Edges struct {
	Now, Before Buttons
	// Steady counts the ticks for which the buttons have not changed.
	Steady int32
}

// Update takes this tick's buttons.
func (e *Edges) Update(buttons Buttons) {
	e.Before, e.Now = e.Now, buttons
	e.Steady++
	if e.Before != e.Now {
		e.Steady = 0
	}
}

// Held reports whether any of the buttons is down.
func (e *Edges) Held(buttons Buttons) bool { return e.Now&buttons != 0 }

// Pressed reports whether any of the buttons went down on this tick.
func (e *Edges) Pressed(buttons Buttons) bool { return e.Now&^e.Before&buttons != 0 }

// Released reports whether any of the buttons came up on this tick.
func (e *Edges) Released(buttons Buttons) bool { return e.Before&^e.Now&buttons != 0 }

// Repeated is true on a press, and every period ticks once it has been held for delay.
func (e *Edges) Repeated(buttons Buttons, delay, period int32) bool {
	return e.Pressed(buttons) || e.Held(buttons) && e.Steady >= delay && (e.Steady-delay)%period == 0
}
