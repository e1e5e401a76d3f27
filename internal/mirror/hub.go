// Package mirror shows the game on other displays, and plays it on an MP3
// module, without ever making it wait.
//
// The game loop calls Hub.Tick, which renders each size of view once and leaves
// a copy for every device. Each device has a goroutine that takes the newest
// copy whenever the device is free, and that reconnects when anything fails.
package mirror

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/synth"
	"scanline/internal/mirror/device"
	"scanline/internal/mirror/mp3"
	"scanline/internal/mirror/port"
)

// Config is what a Hub needs from the program. Any field may be left out.
type Config struct {
	// Card numbers the sounds for MP3 modules.
	Card mp3.Card
	// FindAdapters lists the ports once a second, and connects every Scanline adapter.
	FindAdapters bool
	// Warn hears of each trouble once. Any goroutine may call it.
	Warn func(error)
	// List replaces port.List.
	List func() ([]port.Listed, error)
}

// Hub runs the devices. Tick, Play, SetMusic and Finish belong to the game
// loop; the other methods may be called from anywhere.
type Hub struct {
	config Config
	// outputs is replaced whole at each change, so the game loop needs no lock.
	outputs atomic.Pointer[[]*output]
	ports   atomic.Pointer[[]port.Listed]

	changing sync.Mutex
	// vacated is closed once every removed device has let go of its port.
	vacated chan struct{}
	closed  chan struct{}

	views         views
	music, effect device.Track
}

// New returns a hub that has started connecting to specs. Call Close or Finish
// before the program ends.
func New(config Config, specs ...Spec) *Hub {
	if config.Warn == nil {
		config.Warn = func(error) {}
	}
	if config.List == nil {
		config.List = port.List
	}
	h := &Hub{config: config, vacated: make(chan struct{}), closed: make(chan struct{})}
	close(h.vacated)
	h.outputs.Store(new([]*output))
	h.ports.Store(new([]port.Listed))
	for _, spec := range specs {
		h.Set(spec)
	}
	go h.watch()
	return h
}

func (h *Hub) all() []*output { return *h.outputs.Load() }

// Tick gives every device what draw paints, and the sounds since the last Tick.
// It waits for no device, and allocates only when it meets a new size.
func (h *Hub) Tick(draw func(*gfx.Canvas)) {
	h.views.expire()
	for _, o := range h.all() {
		if look, testing := o.wants(); look != nil {
			o.post(look, h.views.render(look.view, testing, draw), h.music, h.effect)
		}
	}
	h.effect = device.Track{}
}

// SetMusic names the tune that should be playing, or nil for none.
func (h *Hub) SetMusic(tune *synth.Sound) { h.music = h.config.Card.Track(tune) }

// Play starts an effect at the next Tick.
func (h *Hub) Play(effect *synth.Sound) { h.effect = weightier(h.effect, h.config.Card.Track(effect)) }

// weightier picks between two effects for a player that has one voice.
func weightier(earlier, later device.Track) device.Track {
	if later == (device.Track{}) || earlier.Important && !later.Important {
		return earlier
	}
	return later
}

// Pads appends the input of each connected device that has controls.
func (h *Hub) Pads(pads []input.Pad) []input.Pad {
	for _, o := range h.all() {
		if controller, ok := o.connected().(device.Controller); ok {
			pads = append(pads, controller.Pad())
		}
	}
	return pads
}

// Statuses describes every device, in the order in which they were added.
func (h *Hub) Statuses() []Status {
	var statuses []Status
	for _, o := range h.all() {
		statuses = append(statuses, o.status())
	}
	return statuses
}

// Ports returns the serial ports that a hub which finds adapters saw last.
func (h *Hub) Ports() []port.Listed { return *h.ports.Load() }

// ErrNeverOpened is Finish's error. Warn has already been told the cause.
var ErrNeverOpened = errors.New("a mirror's port could not be opened")

// greetingGrace is how long after its start a short run waits for a device to answer.
const greetingGrace = 1500 * time.Millisecond

// Finish is Close for a run that has a last picture: every device shows it
// before going dark, even if the run was over before the device had answered.
func (h *Hub) Finish(draw func(*gfx.Canvas)) error {
	outputs := h.all()
	for _, o := range outputs {
		o.awaitFirstTry(greetingGrace)
	}
	h.Tick(draw)
	h.shutDown(showLast)
	if slices.ContainsFunc(outputs, (*output).neverOpened) {
		return ErrNeverOpened
	}
	return nil
}

// Close darkens every device and lets go of its port. It waits for a device
// only while bytes are still moving. Closing twice is harmless.
func (h *Hub) Close() { h.shutDown(skipLast) }

func (h *Hub) shutDown(ending ending) {
	h.changing.Lock()
	if !isClosed(h.closed) {
		close(h.closed)
		for _, o := range h.all() {
			h.retire(o, ending)
		}
		h.outputs.Store(new([]*output))
	}
	vacated := h.vacated
	h.changing.Unlock()
	<-vacated
}

func isClosed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
