// Package adapter drives a Scanline adapter: a board, or scanline monitor, at
// the far end of the link in package link.
package adapter

import (
	"errors"
	"fmt"
	"math"
	"time"

	"scanline/internal/link"
	"scanline/internal/mirror/device"
)

const (
	// pingGap is the longest silence towards a device.
	pingGap = 100 * time.Millisecond
	// ackPatience is how long a device may go without acknowledging anything.
	ackPatience = time.Second
)

var errSilent = errors.New("the adapter stopped answering; check its cable and power")

// An adapter is a connected device.
type adapter struct {
	*listener
	port   device.Port
	info   device.Info
	sender *link.Sender

	lastWrite time.Time
	// owedSince is when the device last had something to answer and had not
	// yet. It is zero while nothing is owed.
	owedSince time.Time
	inStep    bool
	timer     *time.Timer
}

func (a *adapter) Info() device.Info { return a.info }

// Show writes at once, and waits for room afterwards, so that the next frame
// is the newest there is and does not wait either.
func (a *adapter) Show(frame *device.Frame) error {
	a.takeAck()
	a.sender.SetLight(uint8(frame.Brightness), uint8(math.Round(frame.Gamma*link.LinearGamma)))
	a.sender.Show(frame.Pix, (*link.Palette)(&frame.Palette))
	return a.exchange(a.sender.Ready, a.sender.Ping)
}

// Dark lets the last picture arrive, and says goodbye until that is heard.
func (a *adapter) Dark() error {
	if err := a.exchange(a.sender.Settled, a.sender.Ping); err != nil {
		return err
	}
	if err := a.write(a.sender.Goodbye()); err != nil {
		return err
	}
	giveUp := time.Now().Add(ackPatience)
	return a.exchange(func() bool { return !a.inStep || time.Now().After(giveUp) }, a.sender.Goodbye)
}

// exchange sends what is due and takes acknowledgements until done. It fills
// each silence with a nudge, since a packet or its answer may have been lost.
func (a *adapter) exchange(done func() bool, nudge func() []byte) error {
	for {
		a.takeAck()
		if !a.owedSince.IsZero() && time.Since(a.owedSince) > ackPatience {
			return errSilent
		}
		due := a.sender.Flush()
		if len(due) == 0 && time.Since(a.lastWrite) >= pingGap {
			due = nudge()
		}
		if err := a.write(due); err != nil || done() {
			return err
		}
		a.timer.Reset(pingGap - time.Since(a.lastWrite))
		select {
		case <-a.acked:
		case <-a.timer.C:
		case err := <-a.failed:
			return err
		}
	}
}

func (a *adapter) takeAck() {
	ack, ok := a.nextAck()
	if !ok || !a.sender.Ack(ack) {
		return
	}
	a.inStep, a.owedSince = ack.InStep, time.Now()
	if a.sender.Settled() {
		a.owedSince = time.Time{}
	}
}

func (a *adapter) write(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	_, err := a.port.Write(data)
	a.lastWrite = time.Now()
	if a.owedSince.IsZero() {
		a.owedSince = a.lastWrite
	}
	return err
}

// Report gives the device's own counters.
func (a *adapter) Report() string {
	c, ok := a.latestCounters()
	if !ok {
		return ""
	}
	slowest := time.Duration(c.SlowestDecode) * time.Microsecond
	return fmt.Sprintf("%d damaged, %d stalls, %d restarts, %.1f ms",
		c.Damaged, c.Stalls, c.Restarts, slowest.Seconds()*1000)
}
