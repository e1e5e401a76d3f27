// Package adalight speaks Adalight, which WLED and many HUB75 controllers
// accept: a six-byte header, then three bytes for every LED.
package adalight

import (
	"time"

	"scanline/internal/mirror/device"
)

// Kind is --mirror adalight:PORT.
var Kind = &device.Kind{
	Name:      "adalight",
	Title:     "Adalight",
	Help:      "WLED over USB, and Adalight sketches.",
	Settings:  append(device.PictureSettings(device.Dimensions, device.Baud), device.Pace, baudSwitch),
	MaxPixels: 1 << 16,
	Connect:   connect,
}

type display struct {
	*device.Strip
	port device.Port
	size device.Size
	// baud is the rate that WLED has to be switched to, or zero.
	baud int
	// rebooted is set when the receiver may have gone back to its starting
	// rate, and switched is when it was last told to leave it.
	rebooted bool
	switched time.Time
	// confirmed is set once WLED has said that it left its starting rate.
	confirmed bool
	heard     [256]byte
}

func connect(port device.Port, spec device.Spec) (device.Device, error) {
	d := &display{port: port, size: spec.Size()}
	d.Strip = device.NewStrip(port, spec, header(d.size.Pixels()), nil)
	if baud := spec.Int(device.Baud); spec.On(baudSwitch) && needsSwitch(baud) {
		d.baud = baud
		return d, d.switchBaud()
	}
	return d, nil
}

func header(pixels int) []byte {
	high, low := byte((pixels-1)>>8), byte(pixels-1)
	return []byte{'A', 'd', 'a', high, low, high ^ low ^ 0x55}
}

func (d *display) Info() device.Info { return device.Info{Name: "Adalight", Size: d.size} }

func (d *display) Show(frame *device.Frame) error {
	if err := d.followReboots(); err != nil {
		return err
	}
	return d.Strip.Show(frame)
}

func (d *display) Dark() error {
	if err := d.Strip.Dark(); err != nil {
		return err
	}
	return d.restoreBaud()
}
