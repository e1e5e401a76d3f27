// Bench measures the adapter link on bot play of every game and mode, beside
// ZeDMD's encoder and ffmpeg's ZMBV. Every byte count includes framing, and the
// start, palette and first whole picture.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"strings"
	"text/tabwriter"

	"scanline/internal/link"
	"scanline/internal/link/linktest"
)

// Line rates in bytes a second.
const (
	uartRate = 115200 / 10
	usbRate  = 500_000
)

var (
	seed  = flag.Uint64("seed", 2027, "the games' seed")
	ticks = flag.Int("ticks", 3600, "the longest clip")
	late  = flag.Bool("late", false, "measure the last levels, with the most players, in place of every mode")
	only  = flag.String("only", "", "measure only the modes whose name contains this")
)

func main() {
	flag.Parse()
	table("128x32: bytes a frame", linktest.Wide, "link\tZeDMD\tratio", func(pictures [][]uint8) (string, float64) {
		ours, theirs := measure(linktest.Wide, pictures).meanBytes, zedmdBytes(linktest.Wide, pictures)
		return fmt.Sprintf("%.1f\t%.1f\t%.2f", ours, theirs, theirs/ours), theirs / ours
	})
	table("64x64 at 115,200 baud", linktest.Square, "bytes\tencode µs\tframes/s", func(pictures [][]uint8) (string, float64) {
		cost, rate := measure(linktest.Square, pictures), framesPerSecond(linktest.Square, pictures, uartRate)
		return fmt.Sprintf("%.1f\t%.0f\t%.1f", cost.meanBytes, cost.meanMicros, rate), rate
	})
	const columns = "bytes\tlargest\tencode µs\t99% µs\tframes/s\tZMBV\tratio"
	table("320x240 at 500 kB/s", linktest.Screen, columns, func(pictures [][]uint8) (string, float64) {
		cost, rate := measure(linktest.Screen, pictures), framesPerSecond(linktest.Screen, pictures, usbRate)
		theirs, err := zmbvBytes(linktest.Screen, pictures)
		if err != nil {
			log.Fatal(err)
		}
		ratio := theirs / cost.meanBytes
		return fmt.Sprintf("%.0f\t%d\t%.0f\t%.0f\t%.1f\t%.0f\t%.2f",
			cost.meanBytes, cost.mostBytes, cost.meanMicros, cost.slowMicros, rate, theirs, ratio), ratio
	})
}

// table prints a row for each mode, and the geometric mean of its last column.
func table(title string, size link.Size, columns string, row func([][]uint8) (cells string, last float64)) {
	fmt.Println(title)
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(out, "\t%s\t\n", columns)
	logs, rows := 0.0, 0.0
	clips := linktest.Clips(*seed)
	if *late {
		clips = linktest.LateClips(*seed)
	}
	for _, clip := range clips {
		if !strings.Contains(clip.Name, *only) {
			continue
		}
		cells, last := row(linktest.Keep(clip.Pictures(size, *ticks)))
		fmt.Fprintf(out, "%s\t%s\t\n", clip.Name, cells)
		logs, rows = logs+math.Log(last), rows+1
	}
	fmt.Fprintf(out, "geometric mean%s\t%.2f\t\n\n", strings.Repeat("\t", strings.Count(columns, "\t")), math.Exp(logs/rows))
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}
