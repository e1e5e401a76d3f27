package link_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"scanline/internal/link"
	"scanline/internal/link/linktest"
)

var small = link.Size{W: 24, H: 10}

// A fuzzer cannot guess a checksum, so its input is split into packets here,
// and each is framed properly.
const separator = "||"

func frameAll(data []byte) (stream []byte) {
	for packet := range bytes.SplitSeq(data, []byte(separator)) {
		stream = link.AppendPacket(stream, packet)
	}
	return stream
}

func addSeeds(f *testing.F, stream []byte) {
	f.Add(stream)
	f.Add(bytes.Join(link.Unframe(stream), []byte(separator)))
}

// Whatever a receiver has heard, the next host gets its picture through.
func FuzzReceiver(f *testing.F) {
	for seed := range uint64(4) {
		addSeeds(f, slices.Concat(linktest.Record(small, linktest.Scribbles(small, seed, 12))...))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		loop := linktest.NewLoop(small)
		loop.Deliver(slices.Concat(frameAll(data), data), func(event link.Event) {
			if event == link.NewPicture && int(slices.Max(loop.Receiver.Picture())) >= len(link.Palette{}) {
				t.Fatal("a pixel is outside the palette")
			}
		})
		loop.Deliver(link.AppendHello(nil), func(link.Event) {})
		loop.Receiver.AppendReplies(nil)
		pixels := linktest.Noise(small, 1)
		if loop.Send(pixels); !bytes.Equal(loop.Receiver.Picture(), pixels) {
			t.Fatal("the receiver did not recover")
		}
	})
}

// Whatever a device says, the host stays within its window and shows no junk.
func FuzzReplies(f *testing.F) {
	receiver := link.NewReceiver(link.HUB75, "panel", linktest.Square, linktest.Wide)
	for range receiver.Feed(append(link.AppendHello(nil), linktest.NewLoop(linktest.Square).Send(linktest.Noise(linktest.Square, 1))...)) {
	}
	addSeeds(f, link.Controls{Buttons: 1}.AppendPacket(receiver.Counters().AppendPacket(receiver.AppendReplies(nil))))
	f.Fuzz(func(t *testing.T, data []byte) {
		var replies link.ReplyReader
		sender, shown := link.NewSender(linktest.Plain(small)), uint64(0)
		for reply := range replies.Read(slices.Concat(frameAll(data), data)) {
			if shown++; sender.Ready() {
				sender.Show(linktest.Noise(small, shown), &linktest.Palette)
			}
			if packets := len(link.Unframe(sender.Flush())); packets > 15 {
				t.Fatalf("%d packets at once", packets)
			}
			switch reply := reply.(type) {
			case link.Ack:
				sender.Ack(reply)
			case link.Identity:
				checkIdentity(t, reply)
			}
		}
	})
}

func checkIdentity(t *testing.T, id link.Identity) {
	if id.Version == link.Version && len(id.Sizes) == 0 ||
		slices.ContainsFunc(id.Sizes, func(size link.Size) bool { return !size.Valid() }) ||
		strings.ContainsFunc(id.Name, func(r rune) bool { return r < ' ' || r > '~' }) {
		t.Fatalf("accepted %#v", id)
	}
}

func FuzzRoundTrip(f *testing.F) {
	f.Add(uint8(7), uint8(3), bytes.Repeat([]byte("a picture, and a picture that has moved. "), 4))
	f.Fuzz(func(t *testing.T, width, height uint8, data []byte) {
		size := link.Size{W: 1 + uint16(width), H: 1 + uint16(height%8)}
		loop, pixels := linktest.NewLoop(size), make([]uint8, size.W*size.H)
		for chunk := range slices.Chunk(data, len(pixels)) {
			for i, b := range chunk {
				pixels[i] = b % uint8(len(link.Palette{}))
			}
			if loop.Send(pixels); !bytes.Equal(loop.Receiver.Picture(), pixels) {
				t.Fatal("the picture differs")
			}
		}
	})
}
