package mirror

import (
	"fmt"
	"os"
	"sync"
	"time"

	"scanline/internal/mirror/device"
	"scanline/internal/mirror/port"
)

const (
	// The wait before trying again doubles from firstRetry up to lastRetry.
	firstRetry = 50 * time.Millisecond
	lastRetry  = 500 * time.Millisecond
	// idleTime is how often a device is shown its last frame while no ticks come.
	idleTime = 100 * time.Millisecond
	// proofFrames in a row end a device's trouble. One proves little: the
	// system takes a few bytes even for a device that is not there.
	proofFrames = 3
)

// run connects, and connects again after every failure, until it is stopped.
func (o *output) run(portIsFree <-chan struct{}) {
	defer close(o.done)
	tried := sync.OnceFunc(func() { close(o.tried) })
	defer tried()
	select {
	case <-portIsFree:
	case <-o.stop:
		return
	}
	warned := make(map[string]bool)
	for retry := firstRetry; ; retry = min(2*retry, lastRetry) {
		err := o.session(tried)
		o.hangUp()
		if isClosed(o.stop) {
			return
		}
		if wasLive := o.fail(err); wasLive {
			retry = firstRetry
		}
		if !warned[err.Error()] {
			warned[err.Error()] = true
			o.warn(err)
		}
		tried()
		o.pause(retry)
	}
}

func (o *output) warn(err error) {
	spec := o.status().Spec
	o.config.Warn(fmt.Errorf("%s:%s: %w", spec.Kind.Name, spec.Port, err))
}

// session lasts from opening the port until an error, or until the device is dark.
func (o *output) session(answered func()) error {
	spec := o.status().Spec
	line, err := o.open(spec)
	if err != nil {
		return err
	}
	connected, err := spec.Kind.Connect(line, spec)
	if err != nil {
		return err
	}
	info := connected.Info()
	o.mu.Lock()
	o.device, o.state.Info, o.look = connected, info, newLook(o.state.Spec, info)
	o.mu.Unlock()
	answered()
	return o.serve(connected)
}

func (o *output) open(spec Spec) (*port.Port, error) {
	if isClosed(o.stop) {
		return nil, os.ErrClosed
	}
	line, err := openPort(spec, o.config.List)
	if err != nil {
		return nil, err
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.port, o.opened = line, true
	if isClosed(o.stop) {
		return nil, os.ErrClosed
	}
	return line, nil
}

func openPort(spec Spec, list func() ([]port.Listed, error)) (*port.Port, error) {
	if spec.Kind.UDPPort != 0 {
		return port.OpenUDP(spec.Port, spec.Kind.UDPPort)
	}
	path := spec.Port
	if spec.Has(device.USB) {
		ports, err := list()
		if err != nil {
			return nil, err
		}
		if path, err = port.Locate(ports, path, spec.Text(device.USB)); err != nil {
			return nil, err
		}
	}
	return port.OpenSerial(path, spec.Int(device.Baud))
}

// serve shows the newest picture each time the device is free.
func (o *output) serve(connected device.Device) error {
	var held picture
	var frame device.Frame
	idle := time.NewTimer(idleTime)
	defer idle.Stop()
	for shown, stopping := 0, false; !stopping; {
		idle.Reset(idleTime)
		select {
		case <-o.arrived:
		case <-idle.C:
		case <-o.stop:
		}
		stopping = isClosed(o.stop)
		fresh := o.take(&held)
		if held.look == nil || stopping && (!fresh || o.ending == skipLast) {
			continue
		}
		began := time.Now()
		held.look.fill(&frame, held.pix)
		frame.Music, frame.Effect, held.effect = held.music, held.effect, device.Track{}
		if err := connected.Show(&frame); err != nil {
			return err
		}
		shown++
		o.count(fresh, shown >= proofFrames)
		idle.Reset(held.look.frameGap - time.Since(began))
		select {
		case <-idle.C:
		case <-o.stop:
		}
	}
	return connected.Dark()
}

func (o *output) count(fresh, proven bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if fresh {
		o.frames++
	}
	if proven {
		o.state.Trouble = nil
	}
}

func (o *output) fail(err error) (wasLive bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	wasLive = o.state.Trouble == nil
	o.state.Trouble = err
	return wasLive
}

func (o *output) pause(length time.Duration) {
	select {
	case <-time.After(length):
	case <-o.stop:
	}
}

// cut closes the port, which fails whatever the device is doing with it.
func (o *output) cut() {
	o.mu.Lock()
	line := o.port
	o.mu.Unlock()
	if line != nil {
		_ = line.Close() // There is nothing left to try with a port that will not close.
	}
}

// hangUp forgets the session.
func (o *output) hangUp() {
	o.cut()
	bytes := o.sent()
	o.mu.Lock()
	defer o.mu.Unlock()
	o.bytes, o.port, o.device, o.look = bytes, nil, nil, nil
	o.mailbox = picture{pix: o.mailbox.pix}
}
