package synth_test

import (
	"encoding/binary"
	"math"
	"testing"
	"time"

	"scanline/engine/synth"
)

const perMS = synth.SampleRate / 1000

const voices = `
voice sq pulse
voice tri triangle
voice hiss noise
voice thud triangle pitch=a2
`

func parse(text string) *synth.Sound { return synth.MustParse(voices + text).Get("it") }

// listen reads both channels for some milliseconds.
func listen(m *synth.Mixer, ms int) (left, right []float64) {
	data := make([]byte, ms*perMS*synth.FrameBytes)
	_, _ = m.Read(data)
	for ; len(data) > 0; data = data[synth.FrameBytes:] {
		left = append(left, float64(math.Float32frombits(binary.LittleEndian.Uint32(data))))
		right = append(right, float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4:]))))
	}
	return left, right
}

func hear(m *synth.Mixer, ms int) []float64 {
	left, _ := listen(m, ms)
	return left
}

// render plays the sound named "it" once, to its end.
func render(text string) []float64 {
	sound, m := parse(text), synth.NewMixer()
	m.Play(sound, 0, 0)
	return hear(m, int(sound.Duration()/time.Millisecond))
}

func between(samples []float64, from, to int) []float64 { return samples[from*perMS : to*perMS] }

// frequency times the rising zero crossings.
func frequency(samples []float64) float64 {
	var crossings []int
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			crossings = append(crossings, i)
		}
	}
	if len(crossings) < 2 {
		return 0
	}
	return float64(len(crossings)-1) * synth.SampleRate / float64(crossings[len(crossings)-1]-crossings[0])
}

func wantFrequency(t *testing.T, samples []float64, want float64) {
	t.Helper()
	if got := frequency(samples); math.Abs(got-want) > want/50 {
		t.Errorf("the pitch is %.1f Hz, want %.1f", got, want)
	}
}

func peak(samples []float64) (most float64) {
	for _, s := range samples {
		most = max(most, math.Abs(s))
	}
	return most
}

func largestJump(samples []float64) (most float64) {
	for i := 1; i < len(samples); i++ {
		most = max(most, math.Abs(samples[i]-samples[i-1]))
	}
	return most
}

// strength measures one frequency through a Hann window.
func strength(samples []float64, hz float64) float64 {
	var re, im float64
	for i, s := range samples {
		s *= 1 - math.Cos(2*math.Pi*float64(i)/float64(len(samples)))
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / synth.SampleRate)
		re, im = re+s*cos, im+s*sin
	}
	return math.Hypot(re, im)
}
