package adalight

import (
	"bytes"
	"slices"
	"time"

	"scanline/internal/mirror/device"
)

// baudSwitch asks WLED to change to the chosen rate. Other receivers see one
// stray byte, which they skip.
var baudSwitch = device.Switch("wled", "WLED baud", device.On).
	Explained("Tells WLED to change to the baud rate. Other receivers ignore it.")

// wledRates are the rates that WLED takes on the bytes from firstRateByte up.
// It starts at the first, and returns to it at every boot.
var wledRates = []int{115200, 230400, 460800, 500000, 576000, 921600, 1000000, 1500000}

const (
	firstRateByte = 0xB0
	confirmation  = "Baud is now"
	// switchTime lets WLED read the byte and confirm it at the old rate.
	switchTime = 60 * time.Millisecond
	// switchGap keeps a chatty receiver from being interrupted all the time.
	switchGap = 2 * time.Second
)

func needsSwitch(baud int) bool { return slices.Index(wledRates, baud) > 0 }

// switchBaud does not ask first whether WLED is there: some builds never
// answer, and one that is already at the new rate ignores the attempt.
func (d *display) switchBaud() error {
	d.Restart()
	if err := d.port.SetBaud(wledRates[0]); err != nil {
		return err
	}
	request := firstRateByte + byte(slices.Index(wledRates, d.baud))
	if _, err := d.port.Write([]byte{request}); err != nil {
		return err
	}
	var answer []byte
	for end := time.Now().Add(switchTime); time.Now().Before(end); {
		n, err := d.port.Receive(d.heard[:], time.Until(end))
		if err != nil {
			return err
		}
		answer = append(answer, d.heard[:n]...)
	}
	d.confirmed = d.confirmed || bytes.Contains(answer, []byte(confirmation))
	d.rebooted, d.switched = false, time.Now()
	return d.port.SetBaud(d.baud)
}

// restoreBaud leaves WLED as it was found, so that the next program, or the
// next choice of rate, can reach it. One that was set up for the faster rate
// never confirmed a change, and stays at it.
func (d *display) restoreBaud() error {
	if !d.confirmed {
		return nil
	}
	_, err := d.port.Write([]byte{firstRateByte})
	return err
}

// followReboots listens between frames. WLED greets at its starting rate when
// it boots, which at a faster one arrives as bytes that are not text.
func (d *display) followReboots() error {
	n, err := d.port.Receive(d.heard[:], 0)
	if err != nil {
		return err
	}
	d.rebooted = d.rebooted || slices.ContainsFunc(d.heard[:n], garbled)
	if d.baud != 0 && d.rebooted && time.Since(d.switched) >= switchGap {
		return d.switchBaud()
	}
	return nil
}

func garbled(b byte) bool { return (b < ' ' || b > '~') && b != '\r' && b != '\n' }
