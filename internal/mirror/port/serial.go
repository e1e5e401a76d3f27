package port

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"go.bug.st/serial"
)

// ErrUnplugged is the error of a serial port that vanished while open.
var ErrUnplugged = errors.New("the device was unplugged; it reconnects when it is back")

var (
	errMissing   = errors.New("no such port; plug the device in, or run 'scanline devices' to list ports")
	errBusy      = errors.New("another program has the port open; close that program")
	errNotSerial = errors.New("not a serial port; run 'scanline devices' to list ports")
)

// OpenSerial opens any path as a serial port, 8N1. Its errors name the remedy.
func OpenSerial(path string, baud int) (*Port, error) {
	line, err := openSerial(path, baud)
	if err != nil {
		return nil, explain(err, path, baud)
	}
	return &Port{line: line}, nil
}

func explain(err error, path string, baud int) error {
	code := serial.PortErrorCode(-1)
	if portErr, ok := errors.AsType[*serial.PortError](err); ok {
		code = portErr.Code()
	}
	switch {
	case code == serial.PortNotFound, errors.Is(err, fs.ErrNotExist):
		return errMissing
	case code == serial.PortBusy, errors.Is(err, syscall.EBUSY):
		return errBusy
	case code == serial.PermissionDenied, errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("permission denied; %s", permissionRemedy(path))
	case code == serial.InvalidSpeed:
		return fmt.Errorf("the port cannot run at %d baud; choose another rate", baud)
	case code == serial.InvalidSerialPort, errors.Is(err, syscall.EISDIR):
		return errNotSerial
	}
	return err
}
