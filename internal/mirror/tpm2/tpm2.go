// Package tpm2 speaks TPM2 over serial, as SmartMatrix and many LED matrix
// sketches do: three bytes for every LED, between a header and an end byte.
package tpm2

import (
	"math"

	"scanline/internal/mirror/device"
)

// Kind is --mirror tpm2:PORT.
var Kind = &device.Kind{
	Name:      "tpm2",
	Title:     "TPM2",
	Help:      "SmartMatrix and other TPM2 sketches. For WLED, choose Adalight.",
	Settings:  append(device.PictureSettings(device.Dimensions, device.Baud), device.Pace),
	MaxPixels: math.MaxUint16 / 3,
	Connect:   connect,
}

const (
	startByte = 0xC9
	dataFrame = 0xDA
	endByte   = 0x36
)

type display struct {
	*device.Strip
	port    device.Port
	size    device.Size
	ignored [256]byte
}

func connect(port device.Port, spec device.Spec) (device.Device, error) {
	length := 3 * spec.Size().Pixels()
	header := []byte{startByte, dataFrame, byte(length >> 8), byte(length)}
	return &display{Strip: device.NewStrip(port, spec, header, []byte{endByte}), port: port, size: spec.Size()}, nil
}

func (d *display) Info() device.Info { return device.Info{Name: "TPM2", Size: d.size} }

func (d *display) Show(frame *device.Frame) error {
	// Some receivers answer each frame, and block if nobody reads the answers.
	if _, err := d.port.Receive(d.ignored[:], 0); err != nil {
		return err
	}
	return d.Strip.Show(frame)
}
