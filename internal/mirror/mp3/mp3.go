// Package mp3 plays the game's sounds from the card of a serial MP3 module: a
// Catalex YX5300, a DFPlayer, or the MH3028M of the Space Impact original.
package mp3

import (
	"sync/atomic"
	"time"

	"scanline/internal/mirror/device"
)

var (
	volume = device.Setting{Key: "volume", Label: "Volume", Default: "20", Parse: device.Whole(0, 30),
		Choices: []string{"5", "10", "15", "20", "25", "30"}}
	// gap is the least time between commands, in milliseconds.
	gap = device.Setting{Key: "gap", Label: "Gap ms", Default: "20", Parse: device.Whole(10, 400),
		Choices: []string{"20", "50", "100", "200", "350"}, Help: "Raise it if the module misses sounds."}
	summed = device.Switch("checksum", "Checksum", device.Off).Explained("Try this if a DFPlayer stays silent.")
)

// Kind is --mirror mp3:PORT.
var Kind = &device.Kind{
	Name:     "mp3",
	Title:    "MP3 module",
	Help:     "Plays the sounds from a card that 'scanline sounds' has filled.",
	Settings: []device.Setting{volume, summed, gap, device.Baud.Defaulting("9600")},
	Connect:  connect,
}

// cardTime is how long a module needs after its card is selected.
const cardTime = 300 * time.Millisecond

type player struct {
	port device.Port
	spec device.Spec
	line *device.Pacer
	deck deck
	// ready is when the module can take its next command.
	ready   time.Time
	command []byte
	heard   []byte
	scratch [64]byte
	// complained is set from the module's report of an error until the next track.
	complained atomic.Bool
}

func connect(port device.Port, spec device.Spec) (device.Device, error) {
	p := &player{port: port, spec: spec, line: device.NewPacer(port, spec.Int(device.Baud), 100)}
	return p, p.setUp()
}

func (p *player) setUp() error {
	p.deck = deck{}
	if err := p.send(selectSource, 0, sourceCard); err != nil {
		return err
	}
	time.Sleep(cardTime)
	return p.send(setVolume, 0, byte(p.spec.Int(volume)))
}

func (p *player) Info() device.Info { return device.Info{Name: "MP3 module"} }

func (p *player) Show(frame *device.Frame) error {
	if err := p.listen(); err != nil {
		return err
	}
	track, change := p.deck.next(time.Now(), frame.Music, frame.Effect)
	switch {
	case !change:
		return nil
	case track == silence:
		return p.Dark()
	}
	p.complained.Store(false)
	return p.send(playFile, track.Folder, track.File)
}

func (p *player) Dark() error { return p.send(stop, 0, 0) }

func (p *player) Report() string {
	if p.complained.Load() {
		return "no card or no track; run 'scanline sounds'"
	}
	return ""
}

func (p *player) send(command code, high, low byte) error {
	time.Sleep(time.Until(p.ready))
	p.command = appendCommand(p.command[:0], command, high, low, p.spec.On(summed))
	_, err := p.line.Write(p.command)
	p.line.Drain()
	p.ready = time.Now().Add(time.Duration(p.spec.Int(gap)) * time.Millisecond)
	return err
}

// listen acts on whatever the module has said since the last frame.
func (p *player) listen() error {
	n, err := p.port.Receive(p.scratch[:], 0)
	if err != nil {
		return err
	}
	restarted := false
	reply, rest, found := nextReply(append(p.heard, p.scratch[:n]...))
	for ; found; reply, rest, found = nextReply(rest) {
		switch reply {
		case trackEnded:
			p.deck.ended(time.Now())
		case failed, cardRemoved:
			p.complained.Store(true)
		case cardInserted, poweredUp:
			restarted = true
		}
	}
	p.heard = append(p.heard[:0], rest...)
	if restarted {
		return p.setUp()
	}
	return nil
}
