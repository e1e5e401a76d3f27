package linktest

import (
	"bytes"
	"iter"
	"math/rand/v2"
	"slices"

	"scanline/internal/link"
)

// Noise returns a picture that cannot be compressed.
func Noise(size link.Size, seed uint64) []uint8 {
	random := rand.New(rand.NewPCG(seed, 0))
	pixels := make([]uint8, int(size.W)*int(size.H))
	for i := range pixels {
		pixels[i] = uint8(random.IntN(len(Palette)))
	}
	return pixels
}

// Scribbles yields pictures that change in all the ways the link has a run
// for. Each is valid until the next.
func Scribbles(size link.Size, seed uint64, count int) iter.Seq[[]uint8] {
	return func(yield func([]uint8) bool) {
		random, noise := rand.New(rand.NewPCG(seed, 1)), Noise(size, seed)
		pixels := make([]uint8, len(noise))
		for range count {
			for range random.IntN(6) {
				scribble(pixels, noise, int(size.W), random)
			}
			if !yield(pixels) {
				return
			}
		}
	}
}

// scribble changes one rectangle.
func scribble(pixels, noise []uint8, width int, random *rand.Rand) {
	before, height := bytes.Clone(pixels), len(pixels)/width
	left, top := random.IntN(width), random.IntN(height)
	right, bottom := left+random.IntN(width-left), top+random.IntN(height-top)
	near, far := random.IntN(7)-3+width*(random.IntN(7)-3), random.IntN(len(pixels))
	period := 1 + random.IntN(9)
	paints := []func(at int) uint8{
		func(int) uint8 { return noise[far] },
		func(at int) uint8 { return noise[(at+far)%len(noise)] },
		func(at int) uint8 { return noise[(at%period+far)%len(noise)] },
		func(at int) uint8 { return before[max(0, at+near)%len(before)] },
		func(at int) uint8 { return before[(at+far)%len(before)] },
	}
	paint := paints[random.IntN(len(paints))]
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			pixels[y*width+x] = paint(y*width + x)
		}
	}
}

// Damage returns a copy of data, which half the time has suffered what a bad
// cable does: a wrong bit, a lost stretch, or junk.
func Damage(data []byte, random *rand.Rand) []byte {
	data = bytes.Clone(data)
	if len(data) == 0 {
		return data
	}
	at := random.IntN(len(data))
	switch random.IntN(6) {
	case 0:
		data[at] ^= 1 << random.IntN(8)
	case 1:
		data = slices.Delete(data, at, at+1+random.IntN(len(data)-at))
	case 2:
		data = slices.Insert(data, at, []byte("AT+GCAP\r")...)
	}
	return data
}
