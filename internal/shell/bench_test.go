package shell

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/replay"
	"scanline/internal/mirror/mirrortest"
)

func (r *rig) showTick(buttons input.Buttons) {
	r.hold(buttons, 1)
	r.Picture()
}

func BenchmarkMenuTick(b *testing.B) {
	r := newRig(b)
	for b.Loop() {
		r.in.idle = 0
		r.showTick(0)
	}
}

// BenchmarkBrowser opens a folder of sets of 40 levels, and steps to the next set.
func BenchmarkBrowser(b *testing.B) {
	for _, sets := range []int{100, 1000} {
		r := newRig(b)
		r.openCard("bricks")
		card, folder := on[*card](r), r.folder.Levels("bricks")
		mirrortest.Check(b, os.MkdirAll(folder, 0o755))
		for i := range sets {
			mirrortest.Check(b, os.WriteFile(filepath.Join(folder, fmt.Sprint("set", i)), card.next.plan.Levels.Text, 0o644))
		}
		b.Run(fmt.Sprint("open/", sets), func(b *testing.B) {
			for b.Loop() {
				card.openBrowser()
				r.showTick(0)
				r.pop()
			}
		})
		b.Run(fmt.Sprint("step/", sets), func(b *testing.B) {
			card.openBrowser()
			for b.Loop() {
				r.showTick(input.Down)
				r.hold(0, 1)
			}
		})
	}
}

// BenchmarkLongRun times all that depends on the length of a run.
func BenchmarkLongRun(b *testing.B) {
	for _, minutes := range []int{6, 60} {
		r := newRig(b)
		p := r.begin("impact", "Campaign")
		var opening engine.Snapshot
		opening.Take(p.run)
		for bots := p.run.Bots(); p.recorder.Tick() < minutes*60*second; {
			if p.recorder.Tick()%(6*60*second) == 0 {
				opening.Restore(p.run) // so that it never ends
			}
			frame := bots.Play()
			p.recorder.Step(&frame, &engine.Cues{})
		}
		whole := p.recorder.Replay()
		file, err := whole.Encode()
		mirrortest.Check(b, err)
		player, err := replay.NewPlayer(r.Games, whole)
		mirrortest.Check(b, err)
		for name, job := range map[string]func() error{
			"save": func() error {
				_, err := p.recorder.Replay().Encode()
				return err
			},
			"continue": func() error {
				saved, err := replay.Decode(bytes.NewReader(file))
				if err == nil {
					_, err = replay.Resume(r.Games, saved)
				}
				return err
			},
			"seek": func() error { return player.Seek(whole.End.Tick - 1) },
			"gif": func() error {
				_, err := renderClip(r.Games, whole, whole.End.Tick, gfx.Width, gfx.Height)
				return err
			},
		} {
			b.Run(fmt.Sprintf("%s/%dmin", name, minutes), func(b *testing.B) {
				for b.Loop() {
					mirrortest.Check(b, job())
				}
			})
		}
	}
}
