//go:build unix

package monitor

import (
	"errors"
	"os"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// replyPatience is how long a host may leave replies unread before they are dropped.
const replyPatience = 100 * time.Millisecond

// A terminal is the device's end of a pseudo-terminal.
type terminal struct {
	device *os.File
	// Holding the host's end open keeps ours from hanging up between hosts.
	host *os.File
}

// OpenVirtual makes a serial port for a host on this computer, and returns the
// device's end of it and the path that the host is to open.
func OpenVirtual() (line Line, path string, err error) {
	blocking, host, err := pty.Open()
	if err != nil {
		return nil, "", err
	}
	defer blocking.Close()
	// Deadlines work only on a file that is non-blocking from the start.
	fd, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err == nil {
		err = unix.SetNonblock(fd, true)
	}
	if err != nil {
		return nil, "", errors.Join(err, host.Close())
	}
	return &terminal{os.NewFile(uintptr(fd), host.Name()), host}, host.Name(), nil
}

func (t *terminal) Receive(p []byte, timeout time.Duration) (int, error) {
	if err := t.device.SetReadDeadline(time.Now().Add(timeout)); err != nil {
		return 0, err
	}
	return unlessLate(t.device.Read(p))
}

func (t *terminal) Write(p []byte) (int, error) {
	if err := t.device.SetWriteDeadline(time.Now().Add(replyPatience)); err != nil {
		return 0, err
	}
	_, err := t.device.Write(p)
	return unlessLate(len(p), err)
}

func unlessLate(n int, err error) (int, error) {
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return n, nil
	}
	return n, err
}

func (t *terminal) Close() error { return errors.Join(t.device.Close(), t.host.Close()) }
