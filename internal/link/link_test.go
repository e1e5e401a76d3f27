package link_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"scanline/internal/link"
	"scanline/internal/link/linktest"
)

func TestEveryGameArrivesExactly(t *testing.T) {
	for _, size := range []link.Size{linktest.Screen, linktest.Square, linktest.Wide} {
		for _, clip := range linktest.Clips(1) {
			loop := linktest.NewLoop(size)
			for pixels := range clip.Pictures(size, 240) {
				if loop.Send(pixels); !bytes.Equal(loop.Receiver.Picture(), pixels) {
					t.Fatalf("%s at %v differs after %d pictures", clip.Name, size, loop.Receiver.Counters().Pictures)
				}
			}
		}
	}
}

func drawSize(t *rapid.T) link.Size {
	side := rapid.OneOf(rapid.Uint16Range(1, 70), rapid.Uint16Range(1, link.MaxSide))
	return link.Size{W: side.Draw(t, "width"), H: rapid.Uint16Range(1, 70).Draw(t, "height")}
}

func TestAnyPicturesArriveExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := drawSize(t)
		loop := linktest.NewLoop(size)
		for pixels := range linktest.Scribbles(size, rapid.Uint64().Draw(t, "seed"), 12) {
			if loop.Send(pixels); !bytes.Equal(loop.Receiver.Picture(), pixels) {
				t.Fatal("the picture differs")
			}
		}
	})
}

func TestTheLargestPicturesArriveExactly(t *testing.T) {
	size := link.Size{W: link.MaxSide, H: link.MaxSide}
	loop := linktest.NewLoop(size)
	pixels := make([]uint8, link.MaxSide*link.MaxSide)
	for _, change := range []func(){
		func() {},
		func() { pixels[len(pixels)-1] = 1 },
		func() { pixels = linktest.Noise(size, 1) },
		func() { slices.Reverse(pixels[:len(pixels)/2]) },
	} {
		change()
		if loop.Send(pixels); !bytes.Equal(loop.Receiver.Picture(), pixels) {
			t.Fatal("the picture differs")
		}
	}
}

// Bytes are damaged in both directions, and the device restarts now and then.
func TestDamageIsNeverShownAndHeals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, seed := drawSize(t), rapid.Uint64().Draw(t, "seed")
		pictures := linktest.Keep(linktest.Scribbles(size, seed, 30))
		random := rand.New(rand.NewPCG(seed, 0))
		loop, latest := linktest.NewLoop(size), 0
		see := func(event link.Event) {
			if event != link.NewPicture {
				return
			}
			later := slices.IndexFunc(pictures[latest:], func(p []uint8) bool { return bytes.Equal(p, loop.Receiver.Picture()) })
			if later < 0 {
				t.Fatal("a picture was shown that was never sent, or out of order")
			}
			latest += later
		}
		exchange := func(pixels []uint8, line func([]byte) []byte) {
			if loop.Sender.Ready() {
				loop.Sender.Show(pixels, &linktest.Palette)
			}
			due := loop.Sender.Flush()
			if len(due) == 0 {
				due = loop.Sender.Ping()
			}
			loop.Deliver(line(due), see)
			loop.Answer(line(loop.Receiver.AppendReplies(nil)))
		}

		for _, pixels := range pictures {
			exchange(pixels, func(data []byte) []byte { return linktest.Damage(data, random) })
			if random.IntN(20) == 0 {
				loop.Receiver = link.NewReceiver(link.VGA, "restarted", size)
			}
		}
		last := pictures[len(pictures)-1]
		for range 12 {
			exchange(last, bytes.Clone)
		}
		if !loop.Sender.Settled() || !bytes.Equal(loop.Receiver.Picture(), last) {
			t.Fatal("the picture did not come right")
		}
	})
}

func TestALostPacketCostsOnlyItsResend(t *testing.T) {
	loop, pixels := linktest.NewLoop(linktest.Square), linktest.Noise(linktest.Square, 1)
	loop.Send(pixels)
	var sent [][]byte
	for i := range 3 {
		pixels[i] ^= 1
		loop.Sender.Show(pixels, &linktest.Palette)
		sent = append(sent, bytes.Clone(loop.Sender.Flush()))
	}
	var resent []byte
	for _, packet := range sent[1:] {
		loop.Deliver(packet, func(event link.Event) {
			if event != link.Heard {
				t.Errorf("a packet past the gap gave event %d", event)
			}
		})
		loop.Answer(loop.Receiver.AppendReplies(nil))
		resent = append(resent, loop.Sender.Flush()...)
	}
	if want := slices.Concat(sent...); !bytes.Equal(resent, want) {
		t.Errorf("resent % x, want each packet once: % x", resent, want)
	}
}

func TestWhatIsInFlightIsBounded(t *testing.T) {
	sender, pixels := link.NewSender(linktest.Plain(linktest.Square)), make([]uint8, 64*64)
	shown := 0
	for ; sender.Ready() && shown < 10; shown++ {
		pixels[shown] = 1
		sender.Show(pixels, &linktest.Palette)
		sender.Flush()
	}
	if shown != 3 {
		t.Errorf("%d pictures went unacknowledged, want 3", shown)
	}

	sender = link.NewSender(linktest.Plain(linktest.Screen))
	sender.Show(linktest.Noise(linktest.Screen, 1), &linktest.Palette)
	if packets := bytes.Count(sender.Flush(), []byte{linktest.PacketEnd}); packets != 15 || sender.Ready() || len(sender.Flush()) > 0 {
		t.Errorf("%d packets went unacknowledged, want 15 and then no more", packets)
	}
}

func TestAStillPictureCostsNothingUntilItsColoursChange(t *testing.T) {
	loop, pixels := linktest.NewLoop(linktest.Square), linktest.Noise(linktest.Square, 1)
	loop.Send(pixels)
	if again := loop.Send(pixels); len(again) > 0 {
		t.Errorf("the same picture cost %d bytes", len(again))
	}

	palette := linktest.Palette
	palette[5] = [3]byte{1, 2, 3}
	loop.Sender.Show(pixels, &palette)
	events := slices.Collect(loop.Receiver.Feed(loop.Sender.Flush()))
	if !slices.Equal(events, []link.Event{link.NewPalette, link.NewPicture}) || loop.Receiver.Palette != palette {
		t.Errorf("a new palette gave events %v", events)
	}
	loop.Answer(loop.Receiver.AppendReplies(nil))

	loop.Sender.SetLight(40, 22)
	loop.Send(pixels)
	if got := loop.Receiver.Settings; got.Brightness != 40 || got.Gamma != 22 || !bytes.Equal(loop.Receiver.Picture(), pixels) {
		t.Errorf("the settings are %+v", got)
	}
}

func TestSendingAllocatesNothing(t *testing.T) {
	pictures := linktest.Keep(linktest.Scribbles(linktest.Wide, 1, 200))
	sender, sequence := link.NewSender(linktest.Plain(linktest.Wide)), uint8(0)
	send := func(pixels []uint8) {
		sender.Show(pixels, &linktest.Palette)
		for !sender.Settled() {
			sequence += uint8(bytes.Count(sender.Flush(), []byte{linktest.PacketEnd}))
			sender.Ack(link.Ack{Taken: sequence, Heard: sequence, InStep: true})
			sender.Ping()
		}
	}
	send(pictures[0])
	allocations := testing.AllocsPerRun(4, func() {
		for _, pixels := range pictures {
			send(pixels)
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
