//go:build unix

package mirror

import (
	"io"
	"slices"
	"testing"
	"time"

	"scanline/engine/gfx"
	"scanline/internal/mirror/mirrortest"
)

// BenchmarkTick is what a device costs the game loop, apart from drawing its view.
func BenchmarkTick(b *testing.B) {
	for _, size := range []string{"64x64", "320x240"} {
		b.Run(size, func(b *testing.B) {
			address, _ := mirrortest.DDP(b, gfx.Width*gfx.Height)
			hub := liveHub(b, parse(b, "ddp:"+address+",size="+size))
			for b.Loop() {
				hub.Tick(func(*gfx.Canvas) {})
			}
		})
	}
}

// BenchmarkTickToPicture times a 32x16 Adalight frame on a free link at 60 ticks
// a second, from the start of its tick until the far end of a pty has all of it.
func BenchmarkTickToPicture(b *testing.B) {
	cable := mirrortest.NewCable(b)
	far := cable.Plug()
	hub := liveHub(b, parse(b, "adalight:"+cable.Path+",size=32x16,baud=4000000"))
	packet := make([]byte, len("Ada...")+3*32*16)
	receive := func() {
		_, err := io.ReadFull(far, packet)
		mirrortest.Check(b, err)
	}
	var delays []time.Duration
	ticker := time.NewTicker(time.Second / 60)
	defer ticker.Stop()
	for b.Loop() {
		<-ticker.C
		start := time.Now()
		hub.Tick(noise(uint64(len(delays))))
		if len(delays) == 0 {
			receive() // the zeros that open a session
		}
		receive()
		delays = append(delays, time.Since(start))
	}
	slices.Sort(delays)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(delays[len(delays)/2].Microseconds()), "median-µs")
	b.ReportMetric(float64(delays[len(delays)*99/100].Microseconds()), "p99-µs")
}
