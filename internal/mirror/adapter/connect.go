package adapter

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"scanline/internal/link"
	"scanline/internal/mirror/device"
)

// Kind is --mirror adapter:PORT.
var Kind = &device.Kind{
	Name:     "adapter",
	Title:    "Adapter",
	Help:     "Scanline's own board, for a TV, a VGA monitor or a HUB75 panel.",
	Settings: device.PictureSettings(size, fm6126a, latch, mono, baud),
	Connect:  connect,
}

const (
	ownSize  = "auto"
	inverted = "inverted"
	// slowestBaud carries the largest packet well within ackPatience.
	slowestBaud = 19200
	// helloPatience covers a board that restarts when its port is opened.
	helloPatience = 3 * time.Second
)

var (
	size = device.Setting{Key: device.Dimensions.Key, Label: "Size", Default: ownSize, Parse: parseSize,
		Choices: []string{ownSize, "64x32", "64x64", "128x32", "128x64"}}
	fm6126a = device.Switch("fm6126a", "FM6126A", device.Off).Explained("For a HUB75 panel with these chips, which stays black without it.")
	latch   = device.Setting{Key: "latch", Label: "Latch", Default: "normal", Choices: []string{"normal", inverted}}
	mono    = device.Switch("mono", "Mono", device.Off).Explained("A sharper picture on a TV, with no colour.")
	// A board on USB ignores the rate, so menus leave it out.
	baud = device.Setting{Key: device.Baud.Key, Default: device.Baud.Default, Parse: device.Whole(slowestBaud, 100_000_000)}
)

// A TV or monitor has its own supply and its own gamma.
var screenDefaults = map[string]string{device.Brightness.Key: "100", device.Gamma.Key: "1"}

var errNoAnswer = errors.New("no adapter answered; check the port, or put the firmware on with 'scanline flash'")

func parseSize(text string) (string, error) {
	if strings.EqualFold(text, ownSize) {
		return ownSize, nil
	}
	return device.Dimensions.Parse(text)
}

func connect(port device.Port, spec device.Spec) (device.Device, error) {
	listener := listen(port)
	identity, err := greet(port, listener)
	if err != nil {
		return nil, err
	}
	if identity.Version != link.Version {
		return nil, fmt.Errorf("the adapter speaks link version %d, not %d; update it with 'scanline flash'",
			identity.Version, link.Version)
	}
	chosen, err := chooseSize(identity.Sizes, spec)
	if err != nil {
		return nil, err
	}
	return &adapter{
		listener: listener,
		port:     port,
		info:     describe(identity, chosen),
		sender:   link.NewSender(link.Settings{Size: chosen, Flags: flags(spec)}),
		timer:    time.NewTimer(pingGap),
	}, nil
}

func greet(port device.Port, listener *listener) (link.Identity, error) {
	for range helloPatience / pingGap {
		if _, err := port.Write(link.AppendHello(nil)); err != nil {
			return link.Identity{}, err
		}
		select {
		case identity := <-listener.identified:
			return identity, nil
		case err := <-listener.failed:
			return link.Identity{}, err
		case <-time.After(pingGap):
		}
	}
	return link.Identity{}, errNoAnswer
}

func chooseSize(offered []link.Size, spec device.Spec) (link.Size, error) {
	wanted := spec.Text(size)
	if wanted == ownSize {
		return offered[0], nil
	}
	names := make([]string, len(offered))
	for i, size := range offered {
		names[i] = size.String()
	}
	if i := slices.Index(names, wanted); i >= 0 {
		return offered[i], nil
	}
	return link.Size{}, fmt.Errorf("the adapter cannot show %s; use size=%s", wanted, strings.Join(names, " or "))
}

func describe(identity link.Identity, size link.Size) device.Info {
	info := device.Info{
		Name:   identity.Name,
		Size:   device.Size{W: int(size.W), H: int(size.H)},
		Dims:   true,
		Curves: true,
	}
	if info.Name == "" {
		info.Name = identity.Kind.String() + " adapter"
	}
	if identity.Kind == link.NTSC || identity.Kind == link.VGA {
		info.Defaults = screenDefaults
	}
	return info
}

func flags(spec device.Spec) (flags link.Flags) {
	if spec.On(mono) {
		flags |= link.Monochrome
	}
	if spec.On(fm6126a) {
		flags |= link.FM6126A
	}
	if spec.Text(latch) == inverted {
		flags |= link.InvertedLatch
	}
	return flags
}
