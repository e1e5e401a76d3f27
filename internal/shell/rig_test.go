package shell

import (
	"strings"
	"testing"
	"time"

	"scanline/engine"
	"scanline/engine/input"
	"scanline/engine/synth"
	"scanline/games"
	"scanline/internal/controls"
	"scanline/internal/mirror"
	"scanline/internal/mirror/mirrortest"
	"scanline/internal/mirror/port"
	"scanline/internal/store"
)

// padBits places each action among a standard pad's buttons.
var padBits = map[input.Buttons]int{
	input.A: 0, input.B: 1, input.Select: 8, input.Start: 9, input.Up: 12, input.Down: 13, input.Left: 14, input.Right: 15,
}

func rawPad(id int, held input.Pad) controls.RawPad {
	pad := controls.RawPad{ID: id, GUID: "03aa", Name: "Test pad", Standard: true, ButtonCount: 17}
	for button, bit := range padBits {
		if held.Held(button) {
			pad.Buttons |= 1 << bit
		}
	}
	pad.Axes[0], pad.Axes[1] = float64(held.X)/input.StickMax, float64(held.Y)/input.StickMax
	return pad
}

// rig is a shell in the hands of someone with one pad, on a clock that follows its ticks.
type rig struct {
	*Shell
	t        testing.TB
	folder   store.Folder
	ports    []port.Listed
	warnings []string
	closed   bool
}

func newRig(t testing.TB, ports ...port.Listed) *rig {
	r := &rig{t: t, folder: store.Folder(t.TempDir()), ports: ports}
	r.open(games.All)
	t.Cleanup(r.close)
	return r
}

func (r *rig) open(catalogue engine.Catalogue) {
	began := time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
	if r.Shell != nil {
		began = r.Now()
	}
	r.closed = false
	r.Shell = New(Config{
		Games: catalogue, Store: store.Open(r.folder), Mixer: synth.NewMixer(),
		Hub:  mirror.New(mirror.Config{FindAdapters: true, List: func() ([]port.Listed, error) { return r.ports, nil }}),
		Now:  func() time.Time { return began.Add(time.Duration(r.tick) * time.Second / engine.TicksPerSecond) },
		Warn: func(err error) { r.warnings = append(r.warnings, err.Error()) },
	})
}

func (r *rig) close() {
	if r.closed {
		return
	}
	r.closed = true
	r.Close()
	r.Hub.Close()
	if err := r.Store.Close(); err != nil {
		r.t.Error(err)
	}
}

// awaitDisk returns when the store, which works in order, has nothing left to write.
func (r *rig) awaitDisk() {
	r.Store.Capture("last", func() ([]byte, error) { return nil, nil })
	for notice := ""; !strings.HasSuffix(notice, "last"); notice, _ = r.Store.Notice() {
		time.Sleep(time.Millisecond)
	}
}

// relaunch quits and starts the program again.
func (r *rig) relaunch() {
	r.close()
	r.open(r.Games)
}

func (r *rig) hold(buttons input.Buttons, ticks int) {
	for range ticks {
		r.Update(&controls.Raw{Pads: []controls.RawPad{rawPad(0, input.Pad{Buttons: buttons})}})
	}
}

func (r *rig) wait(ticks int) { r.hold(0, ticks) }

func (r *rig) tap(buttons ...input.Buttons) {
	for _, button := range buttons {
		r.hold(button, 1)
		r.wait(wipeTicks + 1)
	}
}

func (r *rig) tapKey(key controls.Key) {
	r.Update(&controls.Raw{Keys: []controls.Key{key}, Pads: []controls.RawPad{rawPad(0, input.Pad{})}})
	r.wait(wipeTicks + 1)
}

// goTo moves down to the row with a label.
func (r *rig) goTo(label string) row {
	r.t.Helper()
	l, ok := r.top().(interface{ current() row })
	for range 30 {
		if ok && l.current().label == label {
			return l.current()
		}
		r.tap(input.Down)
	}
	r.t.Fatalf("%T has no row %q", r.top(), label)
	return row{}
}

func (r *rig) choose(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.goTo(label)
		r.tap(input.A)
	}
}

// set steps a row to the right until it has a value.
func (r *rig) set(label, value string) {
	r.t.Helper()
	for range 30 {
		if r.goTo(label).value == value {
			return
		}
		r.tap(input.Right)
	}
	r.t.Fatalf("%s never becomes %s", label, value)
}

// pressButton chooses one of the menu's buttons.
func (r *rig) pressButton(label string) {
	m := on[*menu](r)
	r.tap(input.Down)
	for m.buttons[m.button].label != label {
		r.tap(input.Right)
	}
	r.tap(input.A)
}

func (r *rig) openCard(game string) {
	for m := on[*menu](r); m.entry().Name != game; {
		r.tap(input.Right)
	}
	r.tap(input.A)
}

// begin goes from the menu into a mode, by its title.
func (r *rig) begin(game, mode string) *play {
	r.t.Helper()
	r.openCard(game)
	r.set("Mode", mode)
	r.tap(input.Start)
	if _, ok := r.top().(*splash); ok {
		r.tap(input.A)
	}
	return on[*play](r)
}

// botPlays lets the game's bot hold the pad, until the game ends or the ticks do.
func (r *rig) botPlays(ticks int) {
	p := on[*play](r)
	bot := p.run.Bot(0, 0)
	for ; ticks > 0 && p.ending == nil; ticks-- {
		r.Update(&controls.Raw{Pads: []controls.RawPad{rawPad(0, bot.Play())}})
	}
}

// lose plays a little for a score, then lets the game run out.
func (r *rig) lose() {
	r.t.Helper()
	r.botPlays(20 * engine.TicksPerSecond)
	p := on[*play](r)
	for tick := 0; p.ending == nil; tick++ {
		if tick > 20*60*engine.TicksPerSecond {
			r.t.Fatal("the game does not end")
		}
		r.hold(input.Left|input.Buttons(tick/30%2)*input.A, 1)
	}
	r.wait(endingGrace + 1)
}

// on returns the top screen, which must be of a type.
func on[T screen](r *rig) T {
	r.t.Helper()
	top, ok := r.top().(T)
	if !ok {
		r.t.Fatalf("the screen is a %T, and should be a %T", r.top(), top)
	}
	return top
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (r *rig) awaitPorts() {
	mirrortest.Eventually(r.t, "the ports are listed", func() bool { return len(r.Hub.Ports()) > 0 })
}

func (r *rig) awaitState(state string) {
	mirrortest.Eventually(r.t, state, func() bool { return r.Hub.Statuses()[0].State.String() == state })
}
