package port

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
)

// Listed is a serial port, with what the system knows of it.
type Listed struct {
	Path string
	// ID is the USB vendor and product, as 2E8A:000A. It is empty for other
	// ports, and on macOS, which gives only the Path.
	ID              string
	Serial, Product string
}

// What an adapter calls itself over USB.
const (
	adapterProduct = "Scanline Adapter"
	adapterSerial  = "SCANLINE"
)

// IsAdapter reports whether the port names itself a Scanline adapter. Windows
// shows no product for it, and macOS has the serial number in the port's name.
func (l Listed) IsAdapter() bool {
	return l.Product == adapterProduct ||
		strings.HasPrefix(l.Serial, adapterSerial) ||
		strings.HasPrefix(filepath.Base(l.Path), "cu.usbmodem"+adapterSerial)
}

// chips names common USB ids. All are shared by many products, so none is a
// reason to write to a port.
var chips = map[string]string{
	"0403:6001": "FTDI bridge",
	"10C4:EA60": "CP210x bridge",
	"16C0:0483": "Teensy",
	"1A86:55D3": "CH343 bridge",
	"1A86:55D4": "CH9102 bridge",
	"1A86:7523": "CH340 bridge",
	"2E8A:000A": "Raspberry Pi Pico",
	"303A:1001": "ESP32",
}

// Name says in a few words what is on the port, or is empty if nothing is known.
func (l Listed) Name() string {
	if l.IsAdapter() {
		return adapterProduct
	}
	return cmp.Or(chips[l.ID], l.Product)
}

// Identity tells this USB device from others: VENDOR:PRODUCT[:SERIAL]. It is
// empty if the system gave no details.
func (l Listed) Identity() string {
	if l.Serial == "" {
		return l.ID
	}
	return l.ID + ":" + strings.Map(func(r rune) rune {
		if r == ',' || r <= ' ' || r > '~' {
			return '_' // A spec has no way to quote these.
		}
		return r
	}, l.Serial)
}

var errElsewhere = errors.New("the chosen USB device is not plugged in; plug it in, or choose its port again")

// Locate returns the path of the device that had this identity on this path.
// Port numbers change with the order of plugging in, so it follows a serial
// number to another port, and never settles for another device on the old one.
func Locate(ports []Listed, path, identity string) (string, error) {
	var elsewhere []string
	for _, port := range ports {
		switch {
		case !strings.EqualFold(port.Identity(), identity):
		case Same(port.Path, path):
			return path, nil
		case Unique(identity):
			elsewhere = append(elsewhere, port.Path)
		}
	}
	if len(elsewhere) != 1 {
		return "", errElsewhere
	}
	return elsewhere[0], nil
}

// Unique reports whether an Identity belongs to one device alone. Whole batches
// of USB bridges have no serial number, or the likes of "0001".
func Unique(identity string) bool {
	parts := strings.SplitN(identity, ":", 3)
	return len(parts) == 3 && len(strings.TrimLeft(parts[2], "0")) > 4
}

// Same reports whether two paths lead to one port.
func Same(a, b string) bool {
	if a == b {
		return true
	}
	realA, errA := filepath.EvalSymlinks(a)
	realB, errB := filepath.EvalSymlinks(b)
	return errA == nil && errB == nil && realA == realB
}

// List returns the serial ports in order of path. It opens none of them.
func List() ([]Listed, error) {
	ports, err := list()
	slices.SortFunc(ports, func(a, b Listed) int { return strings.Compare(a.Path, b.Path) })
	return ports, err
}
