//go:build linux

// Bench measures the window's launch time, memory and CPU beside an empty
// Ebitengine window and three other programs, all on one private X server.
// The subjects take turns in each round, and each figure is a median of the rounds.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"scanline/e2e/xvfb"
)

var (
	scanline     = flag.String("scanline", "build/bench/scanline", "the program")
	baseline     = flag.String("baseline", "build/bench/baseline", "the empty window")
	launchRounds = flag.Int("launches", 11, "rounds of launching")
	watchRounds  = flag.Int("watches", 3, "rounds of watching memory and CPU")
	watchTime    = flag.Duration("watch", 4*time.Second, "how long to watch each time")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	folder, err := os.MkdirTemp("", "scanline-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	server, err := xvfb.Start(folder)
	if err != nil {
		return err
	}
	defer server.Close()

	all := newSubjects()
	b := bench{server: server, folder: folder}
	// One launch goes uncounted, to fill the file and shader caches.
	for round := range 1 + *launchRounds {
		for _, s := range all.launched() {
			if err := b.measureLaunch(s, round > 0); err != nil {
				return err
			}
		}
	}
	for range *watchRounds {
		for _, s := range all.watched() {
			if err := b.measureRunning(s); err != nil {
				return err
			}
		}
	}
	return report(all)
}

func report(all *subjects) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	row := func(measure string, s *subject, figure float64, unit string) {
		fmt.Fprintf(table, "%s\t%s\t%.1f %s\t\n", measure, s.name, figure, unit)
	}
	ratio := func(measure, of string, ours, theirs, target float64) {
		fmt.Fprintf(table, "%s\t%s\t%.2fx\ttarget %.2fx\n", measure, of, ours/theirs, target)
	}
	for _, s := range all.launched() {
		row("launch", s, median(s.launchMillis), "ms")
	}
	for _, s := range all.watched() {
		row("peak memory", s, median(s.peakMegabytes), "MB")
	}
	for _, s := range all.watched() {
		row("CPU", s, median(s.cpuPercent), "% of a core")
	}

	var peerLaunches, playMemory, playCPU []float64
	for _, s := range all.peers {
		peerLaunches = append(peerLaunches, median(s.launchMillis))
	}
	for _, s := range all.playing {
		playMemory, playCPU = append(playMemory, median(s.peakMegabytes)), append(playCPU, median(s.cpuPercent))
	}
	launch := median(all.menu.launchMillis)
	ratio("launch", "menu / quickest peer", launch, slices.Min(peerLaunches), 0.5)
	ratio("launch", "menu / empty window", launch, median(all.empty.launchMillis), 1.25)
	ratio("peak memory", "worst game / empty window", slices.Max(playMemory), median(all.empty.peakMegabytes), 1.2)
	ratio("CPU", "worst game / uploading window", slices.Max(playCPU), median(all.uploading.cpuPercent), 1.1)
	ratio("CPU", "paused / empty window", median(all.paused.cpuPercent), median(all.empty.cpuPercent), 1.2)
	return table.Flush()
}

func median(samples []float64) float64 {
	sorted := slices.Sorted(slices.Values(samples))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}
