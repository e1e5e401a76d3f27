// Package ddp speaks the Distributed Display Protocol, which WLED takes over
// the network with none of a serial line's limit on speed.
package ddp

import (
	"encoding/binary"

	"scanline/internal/mirror/device"
)

// Kind is --mirror ddp:HOST[:PORT].
var Kind = &device.Kind{
	Name:      "ddp",
	Title:     "WLED (DDP)",
	Help:      "WLED over Wi-Fi or Ethernet.",
	UDPPort:   4048,
	Settings:  device.PictureSettings(device.Dimensions),
	MaxPixels: 320 * 240,
	Connect:   connect,
}

const (
	version1     = 0x40
	pushFlag     = 0x01 // show the frame now
	rgb24        = 0x0B
	mainDisplay  = 0x01
	lastSequence = 15 // numbers run from 1; 0 would mean unnumbered
	// maxData is 480 whole pixels, which fit one Ethernet frame.
	maxData = 1440
)

type display struct {
	*device.Stream
	port     device.Port
	size     device.Size
	sequence byte
	packet   []byte
}

func connect(port device.Port, spec device.Spec) (device.Device, error) {
	d := &display{port: port, size: spec.Size()}
	d.Stream = device.NewStream(d.size, d.send)
	return d, nil
}

func (d *display) Info() device.Info { return device.Info{Name: "DDP", Size: d.size} }

func (d *display) send(rgb []byte) error {
	for offset := 0; offset < len(rgb); offset += maxData {
		end := min(offset+maxData, len(rgb))
		flags := byte(version1)
		if end == len(rgb) {
			flags |= pushFlag
		}
		d.sequence = d.sequence%lastSequence + 1
		d.packet = append(d.packet[:0], flags, d.sequence, rgb24, mainDisplay)
		d.packet = binary.BigEndian.AppendUint32(d.packet, uint32(offset))
		d.packet = binary.BigEndian.AppendUint16(d.packet, uint16(end-offset))
		d.packet = append(d.packet, rgb[offset:end]...)
		if _, err := d.port.Write(d.packet); err != nil {
			return err
		}
	}
	return nil
}
