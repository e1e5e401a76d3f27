// Package device is what a display protocol implements, and what the mirror
// gives it to work with. A protocol is one Kind in a package of its own.
package device

import (
	"io"
	"time"

	"scanline/engine/input"
)

// Kind is a protocol: the KIND of --mirror KIND:PORT.
type Kind struct {
	Name string
	// Title is the name in menus, and Help says there which devices speak it.
	Title, Help string
	// UDPPort makes PORT a host name, with this default port number. It is
	// zero for serial devices.
	UDPPort int
	// Settings are the keys that the kind takes, in menu order. A serial kind
	// lists Baud, the rate at which its port is opened.
	Settings []Setting
	// MaxPixels is the most that the protocol can address; zero means any size.
	MaxPixels int
	// Connect greets the device on a port that has just been opened. It gives
	// up within a few seconds, and the mirror tries again later.
	Connect func(Port, Spec) (Device, error)
}

// Device is a connected device. Its methods run on a goroutine of its own, so
// they may block. After any error the port is closed and opened afresh.
type Device interface {
	Info() Info
	// Show sends the newest frame and returns once the device could take
	// another. It is called after every tick that it is free for, and ten
	// times a second while no ticks come, so it can also keep the link alive.
	// The frame is valid only during the call.
	Show(*Frame) error
	// Dark blanks or silences the device. It is the last call.
	Dark() error
}

// Info is what a device says about itself.
type Info struct {
	// Name is for people, such as "ZeDMD 5.1.8".
	Name string
	// Size is the display as it is wired, before rotation. It is zero for a
	// device that only makes sound.
	Size Size
	// Dims is true if the device applies Frame.Brightness itself, and Curves if
	// it applies Frame.Gamma. Otherwise the mirror builds them into the palette.
	Dims, Curves bool
	// Defaults replace the kind's, by key: a TV needs no dimming or gamma.
	Defaults map[string]string
}

// Controller is a Device with buttons or sensors. The game loop calls Pad, so
// it must be safe beside Show and must not block.
type Controller interface {
	Pad() input.Pad
}

// Reporter is a Device with counters of its own. Report returns them as a few
// words, and must be safe beside Show.
type Reporter interface {
	Report() string
}

// Port is an open serial port or socket. One goroutine may write while another
// reads. Once the mirror has closed the port every call fails, which is how a
// device's own reading goroutine ends.
type Port interface {
	// Write sends everything, or fails if the port takes nothing for a second.
	io.Writer
	// Receive waits up to timeout for some bytes. It returns 0, nil if none came.
	Receive(p []byte, timeout time.Duration) (int, error)
	SetBaud(baud int) error
}
