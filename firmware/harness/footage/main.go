//go:build firmware

// Footage makes pictures and byte streams for the emulator tests, with the
// program's own games and encoder. It answers in JSON.
//
//	footage encode < request.json   the bytes that a host sends for each picture
//	footage busiest WIDTHxHEIGHT    the hardest moments in bot play of every mode
//	footage cable                   a serial port, named on standard error, that leads to standard input and output
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"

	"scanline/internal/link"
	"scanline/internal/link/linktest"
)

const (
	seed         = 1
	ticksPerMode = 150 * 60
	// runUp is how many pictures come before a busy one, to prime the encoder.
	runUp = 2
)

type picture struct {
	Palette link.Palette
	Pixels  []byte
}

type request struct {
	Settings link.Settings
	Pictures []picture
}

// A moment ends with its busy picture.
type moment struct {
	Name     string
	Pictures []picture
	measure  int
}

func main() {
	var answer any
	var err error
	switch args := os.Args[1:]; {
	case slices.Equal(args, []string{"encode"}):
		var r request
		if err = json.NewDecoder(os.Stdin).Decode(&r); err == nil {
			answer = encode(r)
		}
	case len(args) == 2 && args[0] == "busiest":
		var size link.Size
		if _, err = fmt.Sscanf(args[1], "%dx%d", &size.W, &size.H); err == nil {
			answer = busiest(size)
		}
	case slices.Equal(args, []string{"cable"}):
		log.Fatal(cable())
	default:
		log.Fatal("usage: footage encode | busiest WIDTHxHEIGHT | cable")
	}
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(answer)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func encode(r request) (streams [][]byte) {
	loop := linktest.NewLoop(r.Settings.Size)
	loop.Sender = link.NewSender(r.Settings)
	for _, p := range r.Pictures {
		loop.Sender.Show(p.Pixels, &p.Palette)
		streams = append(streams, append([]byte{}, loop.Settle()...))
	}
	return streams
}

// busiest finds each mode's picture with the most bytes, which costs the most
// symbols, and the one with the most changed pixels, which costs the most copying.
func busiest(size link.Size) (moments []moment) {
	for _, clip := range append(linktest.Clips(seed), linktest.LateClips(seed)...) {
		loop := linktest.NewLoop(size)
		var recent []picture
		var mostBytes, mostChange moment
		for pixels := range clip.Pictures(size, ticksPerMode) {
			bytes := len(loop.Send(pixels))
			recent = append(recent[max(0, len(recent)-runUp):], picture{linktest.Palette, slices.Clone(pixels)})
			if len(recent) == 1 {
				continue // it is sent whole, as any picture is on connecting
			}
			mostBytes.keepIfMore(clip.Name+", most bytes", recent, bytes)
			mostChange.keepIfMore(clip.Name+", most change", recent, changed(recent[len(recent)-2].Pixels, pixels))
		}
		moments = append(moments, mostBytes, mostChange)
	}
	return moments
}

func (m *moment) keepIfMore(name string, pictures []picture, measure int) {
	if measure > m.measure {
		*m = moment{name, slices.Clone(pictures), measure}
	}
}

func changed(before, after []byte) (count int) {
	for i := range after {
		if before[i] != after[i] {
			count++
		}
	}
	return count
}
