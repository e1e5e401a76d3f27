package synth

import "math"

// SampleRate is the number of stereo frames in a second.
const SampleRate = 48000

// blockFrames is one millisecond: the unit in which all sound is rendered.
const blockFrames = SampleRate / 1000

// block is a millisecond of one channel.
type block [blockFrames]float32

const (
	highestTone = 0.2 // cycles a sample; the corner corrections below need room
	noiseClock  = 16  // random values for each cycle of a noise note's pitch
)

// oscillator makes the waveform of one track.
type oscillator struct {
	phase        float32 // 0 to 1
	filtered     float32
	seed         uint32
	before, next float32 // the random values that noise is moving between
}

// fill renders a voice at a frequency, at full loudness.
func (o *oscillator) fill(out *block, v *voice, hz float64) {
	step := float32(hz / SampleRate)
	switch v.wave {
	case pulse:
		o.pulse(out, min(step, highestTone), percent(v.duty))
	case triangle:
		o.triangle(out, min(step, highestTone))
	case noise:
		o.noise(out, min(step*noiseClock, 1))
	}
	if v.cutoff > 0 {
		o.lowPass(out, v.cutoff)
	}
}

func (o *oscillator) pulse(out *block, step, duty float32) {
	for i := range out {
		// These two levels average to zero, so that no note begins with a thump.
		level := -duty
		if o.phase < duty {
			level = 1 - duty
		}
		out[i] = level + roundEdge(o.phase, step) - roundEdge(wrap(o.phase+1-duty), step)
		o.phase = wrap(o.phase + step)
	}
}

func (o *oscillator) triangle(out *block, step float32) {
	const slope = 4 // a triangle between -1 and 1 covers this much in a cycle
	for i := range out {
		level := slope*min(o.phase, 1-o.phase) - 1
		corners := roundCorner(o.phase, step) - roundCorner(wrap(o.phase+0.5), step)
		out[i] = level + 2*slope*step*corners
		o.phase = wrap(o.phase + step)
	}
}

// noise joins random values with straight lines, which keeps its energy near its clock.
func (o *oscillator) noise(out *block, step float32) {
	for i := range out {
		o.phase += step
		if o.phase >= 1 {
			o.phase--
			o.seed = o.seed*1664525 + 1013904223
			o.before, o.next = o.next, float32(int32(o.seed))/math.MaxInt32
		}
		out[i] = o.before + (o.next-o.before)*o.phase
	}
}

func (o *oscillator) lowPass(out *block, cutoff int) {
	follow := float32(1 - math.Exp(-2*math.Pi*float64(cutoff)/SampleRate))
	for i, sample := range out {
		o.filtered += (sample - o.filtered) * follow
		out[i] = o.filtered
	}
}

// roundEdge corrects the two samples beside a unit step at phase 0 (PolyBLEP).
// A bare step holds frequencies above the sample rate, which fold back as whistles.
func roundEdge(phase, step float32) float32 {
	switch {
	case phase < step:
		near := 1 - phase/step
		return -near * near / 2
	case phase > 1-step:
		near := 1 - (1-phase)/step
		return near * near / 2
	}
	return 0
}

// roundCorner does the same for a unit change of slope (PolyBLAMP).
func roundCorner(phase, step float32) float32 {
	distance := min(phase, 1-phase)
	if distance >= step {
		return 0
	}
	near := 1 - distance/step
	return near * near * near / 6
}

func wrap(phase float32) float32 {
	if phase >= 1 {
		return phase - 1
	}
	return phase
}
