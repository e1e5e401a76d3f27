package zedmd

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"scanline/internal/mirror/device"
	"scanline/internal/mirror/mirrortest"
)

func reply(w, h, chunk int, version ...byte) []byte {
	text := make([]byte, greetingLength)
	copy(text, greetingStart)
	binary.LittleEndian.PutUint16(text[4:], uint16(w))
	binary.LittleEndian.PutUint16(text[6:], uint16(h))
	copy(text[8:], version)
	binary.LittleEndian.PutUint16(text[11:], uint16(chunk))
	copy(text[57:], greetingEnd)
	return text
}

// answering returns a port that answers a handshake with greeting, once the
// panel has had time to boot, and takes every chunk of 512 bytes.
func answering(greeting []byte, boot time.Duration) *mirrortest.Port {
	booted := time.Now().Add(boot)
	return &mirrortest.Port{Answer: func(written []byte) []byte {
		switch {
		case time.Now().Before(booted):
			return []byte("rst:0x1 (POWERON_RESET)\r\n")
		case bytes.HasPrefix(written, alone(handshake)):
			return greeting
		case len(written) == 512:
			return []byte(chunkTaken)
		}
		return nil
	}}
}

func TestHandshake(t *testing.T) {
	for _, test := range []struct {
		name     string
		greeting []byte
		boot     time.Duration
		want     string
	}{
		{"at once", reply(128, 32, 512, 5, 1, 8), 0, "ZeDMD 5.1.8"},
		{"after a reset", reply(256, 64, 512, 6, 0, 0), 2 * time.Second, "ZeDMD 6.0.0"},
		{"silence", nil, 0, "no ZeDMD answers"},
		{"old firmware", reply(128, 32, 512, 5, 0, 0), 0, "ZeDMD 5.0.0 is not supported"},
		{"new firmware", reply(128, 32, 512, 7, 0, 0), 0, "ZeDMD 7.0.0 is not supported"},
		{"odd size", reply(100, 32, 512, 5, 1, 8), 0, "100x32 ZeDMD is not supported"},
		{"no chunk size", reply(128, 32, 0, 5, 1, 8), 0, "package size"},
	} {
		synctest.Test(t, func(t *testing.T) {
			panel, err := answering(test.greeting, test.boot).Connect(t, Kind, "")
			if err == nil {
				err = errors.New(panel.Info().Name)
			}
			if !strings.Contains(err.Error(), test.want) {
				t.Errorf("%s: got %q, want %q", test.name, err, test.want)
			}
		})
	}
}

func TestAStillPictureIsKeptAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		port := answering(reply(128, 32, 512, 5, 1, 8), 0)
		panel, err := port.Connect(t, Kind, "")
		mirrortest.Check(t, err)
		frame := mirrortest.RedAndBlue(128, 32)
		mirrortest.Check(t, panel.Show(frame))
		if !bytes.Contains(port.Take(), alone(keepAlive)) {
			t.Error("no keep-alive followed the handshake")
		}
		mirrortest.Check(t, panel.Show(frame))
		if len(port.Take()) > 0 {
			t.Error("an unchanged frame cost bytes")
		}
		time.Sleep(3 * time.Second)
		mirrortest.Check(t, panel.Show(frame))
		if !bytes.HasPrefix(port.Take(), alone(keepAlive)) {
			t.Error("no keep-alive after three seconds")
		}
	})
}

func TestAChunkMustBeTaken(t *testing.T) {
	for answer, want := range map[string]error{"": errNoAnswer, chunkRefused: errRefused, "\xFFZe" + chunkTaken: nil} {
		synctest.Test(t, func(t *testing.T) {
			port := answering(reply(128, 32, 512, 5, 1, 8), 0)
			panel, err := port.Connect(t, Kind, "")
			mirrortest.Check(t, err)
			port.Answer = func([]byte) []byte { return []byte(answer) }
			if err := panel.Dark(); !errors.Is(err, want) {
				t.Errorf("answer %q: got %v, want %v", answer, err, want)
			}
		})
	}
}

func TestBrightnessLevels(t *testing.T) {
	for percent, want := range map[int]byte{0: 0, 1: 1, 25: 8, 50: 12, 99: 14, 100: 15} {
		if got := level(percent); got != want {
			t.Errorf("%d%%: got level %d, want %d", percent, got, want)
		}
	}
}

func TestMessagesOnTheWire(t *testing.T) {
	frame := mirrortest.RedAndBlue(128, 32)
	encoder := NewEncoder(frame.Size)
	frame.Pix[5*8] = 1
	encoder.Encode(frame)
	frame.Pix[5*8] = 0
	if got, want := encoder.Encode(frame), "FRAMEZeDMD\x05\x00\x01\x00\x85ZeDMD\x06\x00\x00\x00"; string(got) != want {
		t.Errorf("zone 5 turning black: got % X", got)
	}
	clear(frame.Pix)
	if got, want := encoder.Encode(frame), "FRAMEZeDMD\x0A\x00\x00\x00"; string(got) != want {
		t.Errorf("a black frame: got % X", got)
	}
}

func TestThePanelShowsEveryEncodedFrame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]device.Size{{W: 128, H: 32}, {W: 192, H: 64}, {W: 256, H: 64}}).Draw(t, "size")
		chunk := 32 * rapid.IntRange(1, maxChunk/32).Draw(t, "chunk")
		noise := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		frame := &device.Frame{Size: size, Pix: make([]uint8, size.Pixels())}
		for i := range frame.Palette[1:] {
			frame.Palette[i+1] = [3]byte{byte(noise.Int()), byte(noise.Int()), byte(noise.Int())}
		}
		received, line := io.Pipe()
		defer line.Close()
		panel := &mirrortest.ZeDMD{W: size.W, H: size.H, Chunk: chunk}
		screen := panel.Start(struct {
			io.Reader
			io.Writer
		}{received, io.Discard})

		encoder := NewEncoder(size)
		for range 3 {
			from := rapid.IntRange(0, len(frame.Pix)).Draw(t, "from")
			colours := rapid.SampledFrom([]int{1, 2, len(frame.Palette)}).Draw(t, "colours")
			for i := range rapid.IntRange(0, len(frame.Pix)-from).Draw(t, "length") {
				frame.Pix[from+i] = uint8(noise.IntN(colours))
			}
			message := encoder.Encode(frame)
			// The panel takes the last byte only when it has dealt with the rest.
			for _, part := range [][]byte{message, make([]byte, (chunk-len(message)%chunk)%chunk), {0}} {
				_, _ = line.Write(part)
			}
			if !screen.Shows(mirrortest.RGB565(frame.AppendRGB(nil))) {
				t.Fatal("the panel shows another picture")
			}
		}
	})
}

func FuzzReplies(f *testing.F) {
	f.Add(reply(128, 32, 512, 5, 1, 8), []byte(chunkTaken))
	f.Add(append([]byte("ZeZeDM"), reply(16, 8, 32, 6, 0, 0)...), []byte(chunkRefused))
	f.Fuzz(func(t *testing.T, greeting, answer []byte) {
		synctest.Test(t, func(t *testing.T) {
			port := &mirrortest.Port{Answer: func([]byte) []byte { return answer }}
			port.Incoming.Write(greeting)
			panel, err := port.Connect(t, Kind, "")
			if err != nil {
				return
			}
			if !bytes.Contains(append(greeting, bytes.Repeat(answer, greetingLength)...), []byte(greetingEnd)) {
				t.Fatal("connected with no greeting")
			}
			size := panel.Info().Size
			if err := panel.Show(mirrortest.RedAndBlue(size.W, size.H)); err != nil && !errors.Is(err, errNoAnswer) && !errors.Is(err, errRefused) {
				t.Fatal(err)
			}
		})
	})
}
