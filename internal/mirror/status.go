package mirror

import (
	"fmt"
	"math"
	"time"

	"scanline/internal/mirror/device"
)

// State is how a device is doing.
type State uint8

// A device is Connecting until its first try ends. From then on it is Live, or
// else Retrying for as long as it takes.
const (
	Connecting State = iota
	Live
	Retrying
)

func (s State) String() string { return [...]string{"connecting", "live", "retrying"}[s] }

// Status describes a device at one moment.
type Status struct {
	Spec  Spec
	State State
	// Trouble is why the device is Retrying, and what to do about it.
	Trouble error
	// Info is what the device said when it last answered.
	Info device.Info
	// Report holds the device's own counters, if it has any.
	Report string
	// Found is true of an adapter that connected by itself.
	Found   bool
	Testing bool
	// FramesPerSecond counts the ticks with which the device was brought up to
	// date, including those that needed no bytes.
	FramesPerSecond float64
	BytesPerSecond  int
}

// Device names what answered, with its size if it shows pictures.
func (s Status) Device() string {
	if s.Info.Size.Pixels() == 0 {
		return s.Info.Name
	}
	return s.Info.Name + " " + s.Info.Size.String()
}

// Rates gives the frame rate and the traffic, as in "60 fps, 4.2 kB/s".
func (s Status) Rates() string {
	if s.Info.Size.Pixels() == 0 {
		return fmt.Sprintf("%d B/s", s.BytesPerSecond)
	}
	return brief(s.FramesPerSecond) + " fps, " + brief(float64(s.BytesPerSecond)/1000) + " kB/s"
}

// brief keeps a decimal only where it matters.
func brief(n float64) string {
	if n < 10 {
		return fmt.Sprintf("%.1f", n)
	}
	return fmt.Sprintf("%.0f", n)
}

func (o *output) status() Status {
	o.mu.Lock()
	status, connected := o.state, o.device
	o.mu.Unlock()
	switch {
	case status.Trouble != nil:
		status.State = Retrying
	case connected != nil:
		status.State = Live
	}
	if reporter, ok := connected.(device.Reporter); ok {
		status.Report = reporter.Report()
	}
	return status
}

// meter holds the totals at the last reading.
type meter struct {
	read          time.Time
	frames, bytes int64
}

// measure turns the totals since the last reading into rates.
func (o *output) measure(now time.Time) {
	bytes := o.sent()
	o.mu.Lock()
	defer o.mu.Unlock()
	seconds := now.Sub(o.meter.read).Seconds()
	// A slow device may finish no frame in a second; wait until it has.
	if seconds <= 0 || o.frames == o.meter.frames && bytes > o.meter.bytes && o.state.Trouble == nil {
		return
	}
	o.state.FramesPerSecond = float64(o.frames-o.meter.frames) / seconds
	o.state.BytesPerSecond = int(math.Round(float64(bytes-o.meter.bytes) / seconds))
	o.meter = meter{now, o.frames, bytes}
}

func (o *output) sent() int64 {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.port == nil {
		return o.bytes
	}
	return o.bytes + o.port.Sent()
}
