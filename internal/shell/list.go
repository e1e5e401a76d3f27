package shell

import (
	"image"

	"scanline/engine/fixed"
)

// row is one line of a list. A screen makes its rows afresh on every tick, so
// they always show what is true.
type row struct {
	label, value string
	help         string
	// choose is called for A or a click, and adjust for left (-1) or right (1).
	// A row that can only be adjusted takes A as right.
	choose func()
	adjust func(step int)
}

// list is a cursor in some rows, worked by pad, keys or mouse.
type list struct {
	// area is where the rows lie at 320x240.
	area    image.Rectangle
	rows    []row
	cursor  int
	first   int // the top row in area
	movedAt int // the tick on which the cursor last moved
}

func (l *list) current() row {
	if len(l.rows) == 0 {
		return row{}
	}
	return l.rows[l.cursor]
}

func (l *list) visibleRows() int { return l.area.Dy() / screenRow }

// setRows keeps the cursor on the list and in sight.
func (l *list) setRows(rows []row) {
	l.rows, l.cursor = rows, fixed.Clamp(l.cursor, 0, len(rows)-1)
	l.first = fixed.Clamp(l.first, l.cursor+1-l.visibleRows(), l.cursor)
	l.first = fixed.Clamp(l.first, 0, len(rows)-l.visibleRows())
}

// update works the rows that makeRows gives, and asks for them again if one was used.
func (l *list) update(s *Shell, makeRows func() []row) {
	if l.setRows(makeRows()); len(l.rows) == 0 {
		return
	}
	pointed := l.moveCursor(s)
	current, step := l.current(), s.in.across()
	clicked := s.in.Pointer.Clicked && (pointed || s.view() == s.panel)
	chosen := s.in.confirm() || clicked
	if chosen && current.choose == nil {
		step = 1
		if clicked && pointed && s.in.Pointer.X < l.valueMiddle(current) {
			step = -1
		}
	}
	switch {
	case chosen && current.choose != nil:
		s.beep("choose")
		current.choose()
	case step != 0 && current.adjust != nil:
		s.beep("move")
		l.movedAt = s.tick
		current.adjust(step)
	default:
		l.setRows(l.rows)
		return
	}
	l.setRows(makeRows())
}

// moveCursor reports whether the mouse is on the cursor's row.
func (l *list) moveCursor(s *Shell) (pointed bool) {
	to := fixed.Wrap(l.cursor+s.in.down(), len(l.rows))
	to = fixed.Clamp(to+s.in.Pointer.Wheel, 0, len(l.rows)-1)
	if s.pointerIn(l.area) {
		under := (s.in.Pointer.Y - l.area.Min.Y) / screenRow
		if pointed = under < l.visibleRows() && l.first+under < len(l.rows); pointed {
			to = l.first + under
		}
	}
	if to != l.cursor {
		l.cursor, l.movedAt = to, s.tick
		s.beep("move")
	}
	return pointed
}

// toggleRow is a switch.
func toggleRow(label string, on bool, set func(bool)) row {
	value := "off"
	if on {
		value = "on"
	}
	return row{label: label, value: value, adjust: func(int) { set(!on) }}
}

// withHelp adds a sentence that shows while the cursor is on the row.
func (r row) withHelp(help string) row {
	r.help = help
	return r
}

// cycled steps a value through low..high, going round at the ends.
func cycled(value, step, low, high int) int { return low + fixed.Wrap(value+step-low, high-low+1) }
