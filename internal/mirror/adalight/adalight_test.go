package adalight

import (
	"bytes"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"scanline/internal/mirror/device"
	"scanline/internal/mirror/mirrortest"
)

func start(t *testing.T, settings string) (*mirrortest.Port, device.Device) {
	t.Helper()
	port := new(mirrortest.Port)
	display, err := port.Connect(t, Kind, settings)
	mirrortest.Check(t, err)
	return port, display
}

func TestHeader(t *testing.T) {
	for pixels, want := range map[int]string{
		2:        "Ada\x00\x01\x54",
		64 * 32:  "Ada\x07\xFF\xAD",
		128 * 32: "Ada\x0F\xFF\xA5",
		1 << 16:  "Ada\xFF\xFF\x55",
	} {
		if got := header(pixels); string(got) != want {
			t.Errorf("%d pixels: got % X, want % X", pixels, got, want)
		}
	}
}

func TestASessionOnTheWire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		port, display := start(t, "size=8x8")
		frame := mirrortest.RedAndBlue(8, 8)
		lit := frame.AppendRGB(header(64))
		for _, step := range []struct {
			name string
			wait time.Duration
			want []byte
		}{
			{"zeros finish a cut frame", 0, slices.Concat(make([]byte, len(lit)), lit)},
			{"the first frame goes twice", 0, lit},
			{"a still frame is skipped", 0, nil},
			{"but repeated before a receiver times out", 600 * time.Millisecond, lit},
		} {
			time.Sleep(step.wait)
			mirrortest.Check(t, display.Show(frame))
			if got := port.Take(); !bytes.Equal(got, step.want) {
				t.Errorf("%s: got % X", step.name, got)
			}
		}
		mirrortest.Check(t, display.Dark())
		if got, want := port.Take(), append(header(64), make([]byte, 3*64)...); !bytes.Equal(got, want) {
			t.Errorf("going dark: got % X", got)
		}
	})
}

// switches returns the bytes that were written at WLED's starting rate.
func switches(port *mirrortest.Port) (sent []byte) {
	for _, write := range port.Writes {
		if write.Baud == wledRates[0] {
			sent = append(sent, write.Data...)
		}
	}
	return sent
}

func TestBaudSwitch(t *testing.T) {
	for settings, want := range map[string]string{
		"baud=230400":          "\xB1",
		"baud=921600":          "\xB5",
		"baud=1500000":         "\xB7",
		"baud=2000000":         "",
		"baud=115200":          "",
		"baud=921600,wled=off": "",
	} {
		synctest.Test(t, func(t *testing.T) {
			if port, _ := start(t, settings); string(switches(port)) != want {
				t.Errorf("%s: sent % X at 115200, want % X", settings, switches(port), want)
			}
		})
	}
}

func TestBaudIsSwitchedAgainOnlyAfterAReboot(t *testing.T) {
	for heard, want := range map[string]string{"Ada\n": "\xB5", "\x00\x80\xF8": "\xB5\xB5"} {
		synctest.Test(t, func(t *testing.T) {
			port, display := start(t, "size=8x8,baud=921600")
			port.Incoming.WriteString(heard)
			for range 10 {
				mirrortest.Check(t, display.Show(mirrortest.RedAndBlue(8, 8)))
				time.Sleep(time.Second)
			}
			if got := switches(port); string(got) != want || port.Baud != 921600 {
				t.Errorf("after %q: sent % X at 115200 and ended at %d baud", heard, got, port.Baud)
			}
		})
	}
}

func TestBaudIsRestoredOnlyIfItWasChanged(t *testing.T) {
	for answer, lastByte := range map[string]byte{"Baud is now 921600\r\n": 0xB0, "": 0} {
		synctest.Test(t, func(t *testing.T) {
			port := new(mirrortest.Port)
			port.Incoming.WriteString(answer)
			display, err := port.Connect(t, Kind, "size=8x8,baud=921600")
			mirrortest.Check(t, err)
			mirrortest.Check(t, display.Dark())
			if sent := port.Take(); sent[len(sent)-1] != lastByte {
				t.Errorf("after %q the last byte is %X", answer, sent[len(sent)-1])
			}
		})
	}
}

func FuzzReplies(f *testing.F) {
	f.Add([]byte("Baud is now 921600\r\n"))
	f.Add([]byte{0, 0x80, 0xFF})
	f.Fuzz(func(t *testing.T, heard []byte) {
		synctest.Test(t, func(t *testing.T) {
			port, display := start(t, "size=8x8,baud=921600")
			time.Sleep(switchGap)
			port.Incoming.Write(heard)
			frame := mirrortest.RedAndBlue(8, 8)
			mirrortest.Check(t, display.Show(frame))
			if !bytes.HasSuffix(port.Take(), frame.AppendRGB(header(64))) || port.Baud != 921600 {
				t.Errorf("the frame did not go out at the chosen rate")
			}
		})
	})
}
