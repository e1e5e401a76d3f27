//go:build unix

package mirrortest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/creack/pty"
	"go.bug.st/serial"
	"golang.org/x/sys/unix"
)

// Cable is a serial port made of a pseudo-terminal. Like a USB port, it exists
// only while it is plugged in.
type Cable struct {
	Path string

	t         testing.TB
	near, far *os.File
}

// NewCable returns a cable that is not yet plugged in.
func NewCable(t testing.TB) *Cable {
	c := &Cable{Path: filepath.Join(t.TempDir(), "tty"), t: t}
	t.Cleanup(c.Unplug)
	return c
}

// Plug makes Path appear, and returns the device's end. Writes to the port
// stall once some kilobytes lie unread there.
func (c *Cable) Plug() *os.File {
	c.t.Helper()
	far, near, err := pty.Open()
	Check(c.t, err)
	defer far.Close()
	// A copy that does not block is one whose reads Unplug can end.
	fd, err := unix.FcntlInt(far.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	Check(c.t, err)
	Check(c.t, unix.SetNonblock(fd, true))
	// Holding the near end keeps the far one from hanging up between openings.
	c.near, c.far = near, os.NewFile(uintptr(fd), "far end")

	// Opening it once as a serial port turns off a terminal's echo.
	raw, err := serial.Open(near.Name(), &serial.Mode{})
	Check(c.t, err)
	Check(c.t, raw.Close())
	Check(c.t, os.Symlink(near.Name(), c.Path))
	return c.far
}

// Unplug hangs up and removes Path.
func (c *Cable) Unplug() {
	if c.far == nil {
		return
	}
	Check(c.t, os.Remove(c.Path))
	Check(c.t, c.far.Close())
	Check(c.t, c.near.Close())
	c.far = nil
}
