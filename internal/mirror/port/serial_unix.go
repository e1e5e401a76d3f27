//go:build unix

package port

import (
	"errors"
	"fmt"
	"os/user"
	"strconv"
	"time"

	"go.bug.st/serial"
	"golang.org/x/sys/unix"
)

// drainTime is how long close lets the driver finish sending.
const drainTime = 200 * time.Millisecond

// serialLine moves bytes through a non-blocking descriptor of its own, because
// nothing can end a blocked Write of the serial library's. The library sets up
// the line and keeps other programs off it.
type serialLine struct {
	fd       int
	settings serial.Port
}

func openSerial(path string, baud int) (line, error) {
	// Ours comes first: the library's open makes the port exclusive.
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	settings, err := serial.Open(path, &serial.Mode{BaudRate: baud})
	if err != nil {
		return nil, errors.Join(err, unix.Close(fd))
	}
	return &serialLine{fd, settings}, nil
}

func (l *serialLine) read(p []byte, timeout time.Duration) (int, error) {
	var readable unix.FdSet
	if !l.await(&readable, &readable, nil, timeout) {
		return 0, nil
	}
	n, err := unix.Read(l.fd, p)
	if n == 0 && err == nil {
		return 0, ErrUnplugged // A terminal that has hung up reads as empty.
	}
	return moved(n, err)
}

func (l *serialLine) write(p []byte) (int, error) {
	n, err := moved(unix.Write(l.fd, p))
	if n == 0 && err == nil {
		var writable unix.FdSet
		l.await(&writable, nil, &writable, pollTime)
	}
	return n, err
}

// await adds the descriptor to set, which is one of the next two, and reports
// whether it became ready. It uses select, as poll on macOS ignores devices.
func (l *serialLine) await(set, readable, writable *unix.FdSet, timeout time.Duration) bool {
	set.Set(l.fd)
	limit := unix.NsecToTimeval(timeout.Nanoseconds())
	ready, err := unix.Select(l.fd+1, readable, writable, nil, &limit)
	return err == nil && ready > 0
}

func moved(n int, err error) (int, error) {
	switch {
	case err == nil:
		return n, nil
	case errors.Is(err, unix.EAGAIN), errors.Is(err, unix.EINTR):
		return 0, nil
	}
	return 0, ErrUnplugged
}

func (l *serialLine) setBaud(baud int) error {
	return l.settings.SetMode(&serial.Mode{BaudRate: baud})
}

// close throws away what a stuck device has not taken, or the kernel would
// hold up closing, and even the program's exit, for half a minute.
func (l *serialLine) close() error {
	for deadline := time.Now().Add(drainTime); l.queued() && time.Now().Before(deadline); {
		time.Sleep(drainTime / 20)
	}
	var err error
	if l.queued() {
		err = l.settings.ResetOutputBuffer()
	}
	return errors.Join(err, l.settings.Close(), unix.Close(l.fd))
}

func (l *serialLine) queued() bool {
	n, err := unix.IoctlGetInt(l.fd, unix.TIOCOUTQ)
	return err == nil && n > 0
}

// permissionRemedy names the group that owns the port: dialout on Debian and
// Fedora, uucp on Arch.
func permissionRemedy(path string) string {
	name := "dialout"
	var stat unix.Stat_t
	if unix.Stat(path, &stat) == nil && stat.Gid != 0 {
		if group, err := user.LookupGroupId(strconv.Itoa(int(stat.Gid))); err == nil {
			name = group.Name
		}
	}
	return fmt.Sprintf("run 'sudo usermod -aG %s $USER', then log out and in", name)
}
