package device_test

import (
	"testing"
	"testing/synctest"
	"time"

	"scanline/internal/mirror/device"
	"scanline/internal/mirror/mirrortest"
)

func TestPacerKeepsToTheLine(t *testing.T) {
	for _, test := range []struct {
		baud, percent, bytes, longestWrite int
	}{
		{9600, 100, 960, 64},
		{115200, 100, 11520, 92},
		{2000000, 100, 200000, 1600},
		{2000000, 50, 100000, 128},
	} {
		synctest.Test(t, func(t *testing.T) {
			port, start := new(mirrortest.Port), time.Now()
			pacer := device.NewPacer(port, test.baud, test.percent)
			_, err := pacer.Write(make([]byte, test.bytes))
			mirrortest.Check(t, err)
			ahead := time.Second - time.Since(start)
			pacer.Drain()
			if took := time.Since(start).Round(time.Millisecond); took != time.Second || ahead > 10*time.Millisecond {
				t.Errorf("%+v: a second's bytes took %v, and Write returned %v early", test, took, ahead)
			}
			if got := len(port.Writes[0].Data); got != test.longestWrite {
				t.Errorf("%+v: wrote %d bytes at once", test, got)
			}
		})
	}
}
