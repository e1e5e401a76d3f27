package main

import (
	"bytes"
	"log"
	"slices"
	"time"

	"scanline/engine"
	"scanline/internal/link"
	"scanline/internal/link/linktest"
)

// A cost is what the pictures of a clip took to send.
type cost struct {
	meanBytes              float64
	mostBytes              int
	meanMicros, slowMicros float64 // to encode and frame; slow is the 99th percentile
}

func measure(size link.Size, pictures [][]uint8) (c cost) {
	loop, frames := linktest.NewLoop(size), float64(len(pictures))
	var micros []float64
	for _, pixels := range pictures {
		began := time.Now()
		loop.Sender.Show(pixels, &linktest.Palette)
		due := loop.Sender.Flush()
		took := time.Since(began).Seconds() * 1e6

		sent := len(due)
		loop.Deliver(due, func(link.Event) {})
		sent += len(loop.Settle())
		if !bytes.Equal(loop.Receiver.Picture(), pixels) {
			log.Fatal("a picture did not arrive as it was sent")
		}
		c.meanBytes += float64(sent) / frames
		c.mostBytes = max(c.mostBytes, sent)
		c.meanMicros += took / frames
		micros = append(micros, took)
	}
	slices.Sort(micros)
	c.slowMicros = micros[len(micros)*99/100]
	return c
}

// turnaround is the time from a packet's last byte until the host has its
// acknowledgement: decoding, and a USB frame each way.
const turnaround = 8 * time.Millisecond

// framesPerSecond plays a clip at 60 Hz down a modelled line, with the real
// Sender and Receiver at its ends. As in the mirror, the newest picture is sent
// whenever there is room, and those before it are dropped.
func framesPerSecond(size link.Size, pictures [][]uint8, bytesPerSecond int) float64 {
	const step, tick = time.Millisecond / 2, time.Second / engine.TicksPerSecond
	type answer struct {
		due   time.Duration
		bytes []byte
	}
	var (
		loop        = linktest.NewLoop(size)
		answers     []answer
		lineFree    time.Duration
		next, shown int
	)
	for now := time.Duration(0); int(now/tick) < len(pictures); now += step {
		for ; len(answers) > 0 && answers[0].due <= now; answers = answers[1:] {
			loop.Answer(answers[0].bytes)
		}
		if newest := int(now / tick); newest >= next && loop.Sender.Ready() {
			loop.Sender.Show(pictures[newest], &linktest.Palette)
			next, shown = newest+1, shown+1
		}
		for packet := range bytes.SplitAfterSeq(loop.Sender.Flush(), []byte{linktest.PacketEnd}) {
			if len(packet) == 0 {
				break
			}
			lineFree = max(lineFree, now) + time.Duration(len(packet))*time.Second/time.Duration(bytesPerSecond)
			loop.Deliver(packet, func(link.Event) {})
			answers = append(answers, answer{lineFree + turnaround, loop.Receiver.AppendReplies(nil)})
		}
	}
	return engine.TicksPerSecond * float64(shown) / float64(len(pictures))
}
