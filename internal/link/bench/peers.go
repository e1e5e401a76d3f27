package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"

	"scanline/internal/link"
	"scanline/internal/link/linktest"
	"scanline/internal/mirror/device"
	"scanline/internal/mirror/zedmd"
)

// zedmdBytes is the mean size of ZeDMD's messages, before they are padded.
func zedmdBytes(size link.Size, pictures [][]uint8) float64 {
	frame := device.Frame{Size: device.Size{W: int(size.W), H: int(size.H)}, Palette: device.Palette(linktest.Palette)}
	encoder, total := zedmd.NewEncoder(frame.Size), 0
	for _, frame.Pix = range pictures {
		total += len(encoder.Encode(&frame))
	}
	return float64(total) / float64(len(pictures))
}

// zmbvBytes is the mean size of ffmpeg's ZMBV packets for the same indexed
// pictures, with no container and, like the link, only one key frame.
func zmbvBytes(size link.Size, pictures [][]uint8) (float64, error) {
	var palette [256 * 4]byte // ffmpeg wants it after each picture, as BGRA
	for i, colour := range linktest.Palette {
		copy(palette[4*i:], []byte{colour[2], colour[1], colour[0], 0xFF})
	}
	var input []io.Reader
	for _, pixels := range pictures {
		input = append(input, bytes.NewReader(pixels), bytes.NewReader(palette[:]))
	}
	arguments := fmt.Sprintf("-v error -f rawvideo -pix_fmt pal8 -s %v -r 60 -i - -c:v zmbv -keyint_min %d -f rawvideo -",
		size, len(pictures))
	ffmpeg := exec.Command("ffmpeg", strings.Fields(arguments)...)
	ffmpeg.Stdin, ffmpeg.Stderr = io.MultiReader(input...), os.Stderr
	output, err := ffmpeg.Output()
	return float64(len(output)) / float64(len(pictures)), err
}
