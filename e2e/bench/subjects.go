//go:build linux

package main

import (
	"slices"
	"time"

	"scanline/games"
)

// subject is a program in one state, with what has been measured of it.
type subject struct {
	name    string
	command []string
	// files are its settings, by path within its home folder.
	files map[string]string
	// keys are pressed in turn, by xdotool's names, to reach the state.
	keys []string
	// rest is a wait before it is watched.
	rest time.Duration

	launchMillis, peakMegabytes, cpuPercent []float64
}

type subjects struct {
	menu, paused, empty, uploading *subject
	playing, peers                 []*subject
}

func newSubjects() *subjects {
	all := &subjects{
		menu: &subject{name: "Scanline menu", command: []string{*scanline}},
		paused: &subject{
			name: "Scanline paused", command: []string{*scanline, "play", "impact"}, keys: []string{"Return", "Escape"},
			rest: 7 * time.Second, // until the notice of no sound device has come and gone
		},
		empty:     &subject{name: "empty window", command: []string{*baseline}},
		uploading: &subject{name: "uploading window", command: []string{*baseline, "-upload"}},
		peers: []*subject{{
			// It has no 4:3 window, so it gets its smallest, 853x480, and no fade from black.
			name: "LBreakoutHD", command: []string{"/usr/games/lbreakouthd"},
			files: map[string]string{".lbreakouthd/lbreakouthd.conf": "mode=1\nfade=0\n"},
		}, {
			name: "Neverputt", command: []string{"/usr/games/neverputt"},
			files: map[string]string{".neverball/neverballrc": "fullscreen 0\nwidth 960\nheight 720\n"},
		}, {
			// Debian's settings open it at 960x720.
			name: "RetroArch", command: []string{"retroarch"},
		}},
	}
	for _, game := range games.All {
		all.playing = append(all.playing, &subject{
			name: "Scanline " + game.Name, command: []string{*scanline, "play", game.Name}, keys: []string{"Return", "z"},
		})
	}
	return all
}

func (s *subjects) launched() []*subject {
	return slices.Concat([]*subject{s.menu, s.empty}, s.peers)
}

func (s *subjects) watched() []*subject {
	return slices.Concat(s.playing, []*subject{s.uploading, s.paused, s.empty})
}
