// Baseline is an Ebitengine window with no game in it, for the benchmarks to
// compare with. It redraws once a second, or with -upload sends a frame each tick.
package main

import (
	"bytes"
	"flag"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	width, height = 320, 240
	scale         = 3
)

type window struct {
	// frame is nil in the empty window.
	frame   []byte
	ticks   int
	drawnAt int
}

func (w *window) Update() error {
	w.ticks++
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	switch {
	case w.frame != nil && w.ticks != w.drawnAt:
		screen.WritePixels(w.frame)
	case w.drawnAt == 0 || w.ticks >= w.drawnAt+ebiten.DefaultTPS:
		screen.Fill(color.White)
	default:
		return
	}
	w.drawnAt = w.ticks
}

func (w *window) Layout(int, int) (int, int) { return width, height }

func main() {
	upload := flag.Bool("upload", false, "upload a frame on every tick")
	flag.Parse()
	var w window
	if *upload {
		w.frame = bytes.Repeat([]byte{0xff}, 4*width*height)
	}
	ebiten.SetWindowSize(width*scale, height*scale)
	ebiten.SetScreenClearedEveryFrame(false)
	if err := ebiten.RunGame(&w); err != nil {
		log.Fatal(err)
	}
}
