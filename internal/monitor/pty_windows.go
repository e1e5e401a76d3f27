package monitor

import "errors"

// OpenVirtual fails, as Windows has no serial ports without a driver.
func OpenVirtual() (line Line, path string, err error) {
	return nil, "", errors.New("name a port with --port: one end of a null-modem cable, or of a virtual pair")
}
