package mirror

import (
	"sync"
	"time"

	"scanline/internal/mirror/device"
	"scanline/internal/mirror/port"
)

// output is one chosen device, and what the game loop shares with the
// goroutine that drives it. Nobody waits for a port while holding mu.
type output struct {
	config  Config
	started time.Time
	// arrived holds a token while the mailbox has a picture that is not yet taken.
	arrived chan struct{}
	// tried is closed when the first try at connecting has ended, stop when the
	// device is to go dark, and done when the goroutine has returned.
	tried, stop, done chan struct{}

	// ending is set before stop is closed, and read only after.
	ending ending

	mu     sync.Mutex
	state  Status
	opened bool // ever
	// port is set while it is open; device and look once the device has answered.
	port    *port.Port
	device  device.Device
	look    *look
	mailbox picture
	// frames and bytes are totals; bytes leaves out the port that is open now.
	frames, bytes int64
	meter         meter
}

// picture is one tick on its way to a device.
type picture struct {
	look          *look // nil for no picture
	pix           []uint8
	music, effect device.Track
}

func newOutput(spec Spec, found bool, config Config) *output {
	return &output{
		config:  config,
		started: time.Now(),
		arrived: make(chan struct{}, 1),
		tried:   make(chan struct{}),
		stop:    make(chan struct{}),
		done:    make(chan struct{}),
		state:   Status{Spec: spec, Found: found},
		meter:   meter{read: time.Now()},
	}
}

// wants returns how to render for the device, or nil if it is not connected.
func (o *output) wants() (_ *look, testing bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.look, o.state.Testing
}

// post replaces whatever picture the device has not got round to.
func (o *output) post(look *look, pix []uint8, music, effect device.Track) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if look != o.look {
		return
	}
	if o.state.Testing {
		music, effect = o.config.Card.LastTune(), device.Track{}
	}
	o.mailbox = picture{look, append(o.mailbox.pix[:0], pix...), music, weightier(o.mailbox.effect, effect)}
	select {
	case o.arrived <- struct{}{}:
	default:
	}
}

// take swaps held for a newer picture if there is one.
func (o *output) take(held *picture) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.mailbox.look == nil {
		return false
	}
	*held, o.mailbox = o.mailbox, picture{pix: held.pix}
	return true
}

func (o *output) connected() device.Device {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.device
}

// adjust takes new Live settings. The device is the user's choice from then on.
func (o *output) adjust(spec Spec) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.state.Spec, o.state.Found = spec, false
	if o.device != nil {
		o.look = newLook(spec, o.state.Info)
	}
}

func (o *output) setTesting(on bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.state.Testing = on
}

func (o *output) neverOpened() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return !o.opened
}
