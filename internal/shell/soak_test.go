//go:build unix

package shell

import (
	"flag"
	"strings"
	"testing"
	"time"

	"scanline/engine/enginetest"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/internal/controls"
	"scanline/internal/mirror"
	"scanline/internal/mirror/mirrortest"
)

var mashFor = flag.Duration("mash", 10*time.Minute, "game time for which TestMashingButtons runs")

// monkey presses anything, and pulls pads in and out.
type monkey struct {
	random.Source
	raw controls.Raw
}

var (
	monkeyButtons = []input.Buttons{
		0, 0, 0, input.Up, input.Down, input.Down, input.Left, input.Right, input.Right,
		input.A, input.A, input.A, input.B, input.Start, input.Select,
	}
	monkeyKeys = []controls.Key{"Escape", "Enter", "Z", "Comma", "W", "ArrowLeft", "Backspace", "F11"}
)

func pick[T any](m *monkey, choices []T) T { return choices[m.Below(len(choices))] }

func (m *monkey) next() *controls.Raw {
	if !m.Chance(20) {
		return &m.raw
	}
	pads := max(1, len(m.raw.Pads))
	if m.Chance(1) {
		pads = m.Below(input.MaxPlayers + 2)
	}
	m.raw = controls.Raw{Unfocused: m.Below(500) == 0}
	for id := range pads {
		var held input.Pad
		if m.Below(pads) == 0 {
			held.Buttons = pick(m, monkeyButtons)
		}
		m.raw.Pads = append(m.raw.Pads, rawPad(id, held))
	}
	switch m.Below(20) {
	case 0:
		m.raw.Keys, m.raw.Typed = []controls.Key{pick(m, monkeyKeys)}, []rune{rune(m.Below(300))}
	case 1:
		m.raw.Mouse = controls.Mouse{X: m.Between(-9, 330), Y: m.Between(-9, 250), Moved: true, Left: m.Chance(50), Wheel: m.Between(-1, 1)}
	}
	return &m.raw
}

func TestMashingButtons(t *testing.T) {
	const growthAllowed = 48 << 20 // saves of every mode, and every game's art
	// Without the network kinds, so that the monkey cannot dial an address.
	allKinds := mirror.Kinds
	defer func() { mirror.Kinds = allKinds }()
	mirror.Kinds = nil
	for _, kind := range allKinds {
		if kind.UDPPort == 0 {
			mirror.Kinds = append(mirror.Kinds, kind)
		}
	}

	r, m := newRig(t), &monkey{Source: random.New(1)}
	cable := mirrortest.NewCable(t)
	spec, err := mirror.Parse("adapter:" + cable.Path)
	mirrortest.Check(t, err)
	before, ticksPlayed := enginetest.LiveHeap(), 0
	for tick := range int(mashFor.Seconds()) * second {
		switch tick % (40 * second) {
		case 0:
			mirrortest.Adapter(cable.Plug())
			r.Hub.Set(spec)
			r.popToMenu()
		case 30 * second:
			cable.Unplug()
		}
		r.Update(m.next())
		if r.Picture(); tick%7 == 0 {
			r.panel.Render(r.Draw)
		}
		if _, playing := r.top().(*play); playing {
			ticksPlayed++
		}
		for _, toast := range r.toasts.waiting {
			if strings.Contains(toast, "crashed") {
				t.Fatalf("tick %d: %s", tick, toast)
			}
		}
	}
	expect(t, "a game was played", ticksPlayed > 0, true)
	if after := enginetest.LiveHeap(); after > before+growthAllowed {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
	t.Logf("%d ticks in games; the heap went from %d to %d kB", ticksPlayed, before>>10, enginetest.LiveHeap()>>10)
}
