package mirror

import (
	"errors"
	"time"
)

// ending says what becomes of a picture that is still waiting when its device stops.
type ending bool

const (
	showLast ending = true
	skipLast ending = false
)

const (
	// A leaving device that moves no byte for quietLooks looks in a row is
	// stuck. Counting looks rather than time is fair to a busy computer.
	lookGap    = 50 * time.Millisecond
	quietLooks = 10
	// mostLooks ends the wait for a line that would need more than ten seconds.
	mostLooks = 200
)

// leave stops the output, and returns when its device is dark or has been given up on.
func (o *output) leave(ending ending) {
	o.ending = ending
	close(o.stop)
	defer o.cut()
	if o.connected() == nil {
		return
	}
	sent, quiet := o.sent(), 0
	for looks := 0; looks < mostLooks && quiet < quietLooks; looks++ {
		select {
		case <-o.done:
			return
		case <-time.After(lookGap):
		}
		quiet++
		if now := o.sent(); now != sent {
			sent, quiet = now, 0
		}
	}
}

var errTooLate = errors.New("nothing answered before the run ended; check the port and the kind")

// awaitFirstTry waits for the device to answer or fail. Once its port is open,
// it has until patience after the output's start.
func (o *output) awaitFirstTry(patience time.Duration) {
	for o.neverOpened() || time.Since(o.started) < patience {
		select {
		case <-o.tried:
			return
		case <-time.After(lookGap):
		}
	}
	if !isClosed(o.tried) {
		o.warn(errTooLate)
	}
}
