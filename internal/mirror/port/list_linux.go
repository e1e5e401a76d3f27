package port

import (
	"os"
	"path/filepath"
	"strings"
)

// list reads sysfs itself, because the serial library's listing opens every
// ttyS port and misses names such as ttyCH341USB0.
func list() ([]Listed, error) { return listSysfs("/sys/class/tty") }

func listSysfs(class string) ([]Listed, error) {
	terminals, err := filepath.Glob(filepath.Join(class, "*"))
	var ports []Listed
	for _, terminal := range terminals {
		hardware, err := filepath.EvalSymlinks(filepath.Join(terminal, "device"))
		// Consoles have no device, and type 0 is a UART that is not fitted.
		if err != nil || attribute(terminal, "type") == "0" {
			continue
		}
		port := Listed{Path: "/dev/" + filepath.Base(terminal)}
		// The USB device is the parent of its interface, which a bridge's port is below.
		for _, usb := range []string{filepath.Dir(hardware), filepath.Dir(filepath.Dir(hardware))} {
			if vendor := attribute(usb, "idVendor"); vendor != "" {
				port.ID = strings.ToUpper(vendor + ":" + attribute(usb, "idProduct"))
				port.Serial, port.Product = attribute(usb, "serial"), attribute(usb, "product")
				break
			}
		}
		ports = append(ports, port)
	}
	return ports, err
}

// attribute is empty for a file that is not there.
func attribute(dir, name string) string {
	text, _ := os.ReadFile(filepath.Join(dir, name))
	return strings.TrimSpace(string(text))
}
