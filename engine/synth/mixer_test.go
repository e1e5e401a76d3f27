package synth_test

import (
	"bytes"
	"io"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/iotest"

	"scanline/engine/synth"
)

func TestTonesAreBandLimited(t *testing.T) {
	// Harmonic 13 of 3520 Hz would fold back to 2240 Hz: at -22 dB from a bare
	// pulse, and at -45 dB from a bare triangle.
	for _, voice := range []string{"@sq", "@tri"} {
		samples := between(render("effect it step=500 "+voice+" a7"), 100, 400)
		alias := 20 * math.Log10(strength(samples, synth.SampleRate-13*3520)/strength(samples, 3520))
		if alias > -65 {
			t.Errorf("%s: the alias is at %.0f dB", voice, alias)
		}
	}
}

func TestNothingClicks(t *testing.T) {
	// A low triangle moves by under 0.004 a sample, so any cut stands out.
	bank := synth.MustParse(voices + "tune one tempo=397 @tri a2 c3 . d2 ~g2\ntune two @tri e2\neffect fx step=37 @tri g2 thud a2:3")
	m := synth.NewMixer()
	var heard []float64
	for _, act := range []func(){
		func() { m.SetMusic(bank.Get("one")) },
		func() { m.Play(bank.Get("fx"), 0, 0) },
		func() { m.Play(bank.Get("fx"), 0, 0) },
		func() { m.SetVolumes(10, 10) },
		func() { m.SetVolumes(100, 100) },
		func() { m.PauseMusic(true) },
		func() { m.PauseMusic(false) },
		func() { m.SetMusic(bank.Get("two")) },
		func() { m.SetMusic(nil) },
	} {
		act()
		heard = append(heard, hear(m, 93)...)
	}
	if jump := largestJump(heard); jump > 0.015 || peak(heard) < 0.3 {
		t.Errorf("the largest jump is %.4f in a sound of %.2f", jump, peak(heard))
	}
	if peak(hear(m, 50)) != 0 {
		t.Error("the end is not silent")
	}
}

func TestACrowdOfEffectsNeverClips(t *testing.T) {
	sound, m := parse("effect it step=900 @tri c3\ntrack @sq c3\ntrack @hiss c6"), synth.NewMixer()
	for semitones := range int8(100) {
		m.Play(sound, 0, semitones)
		if level := peak(hear(m, 1)); level >= 1 {
			t.Fatalf("the peak is %v", level)
		}
	}
}

func TestTheNewestEffectIsHeardInACrowd(t *testing.T) {
	bank, m := synth.MustParse(voices+"voice mute pulse volume=0\neffect old step=900 @mute c3\neffect new @tri a4"), synth.NewMixer()
	for semitones := range int8(100) {
		m.Play(bank.Get("old"), 0, semitones)
	}
	m.Play(bank.Get("new"), 0, 0)
	wantFrequency(t, hear(m, 50), 440)
}

func TestPanTranspositionAndVolume(t *testing.T) {
	sound, m := parse("effect it step=100 @tri a4"), synth.NewMixer()
	m.Play(sound, synth.PanMax, 12)
	left, right := listen(m, 200)
	if peak(left) != 0 {
		t.Error("a sound on the right is heard on the left")
	}
	wantFrequency(t, right, 880)

	m.SetVolumes(100, 0)
	m.Play(sound, 0, 0)
	if peak(hear(m, 200)) != 0 {
		t.Error("an effect is heard at volume 0")
	}
}

func TestMusicLoopsAndKeepsItsPlace(t *testing.T) {
	tune, m := parse("tune it tempo=150 @tri a4 a5"), synth.NewMixer()
	for _, hz := range []float64{440, 880, 440} {
		m.SetMusic(tune)
		wantFrequency(t, hear(m, 100), hz)
	}
	m.PauseMusic(true)
	if peak(between(hear(m, 500), 20, 500)) != 0 {
		t.Error("paused music is heard")
	}
	m.PauseMusic(false)
	wantFrequency(t, hear(m, 70), 880)
}

func TestShortTracksRepeatAndDelayedOnesWait(t *testing.T) {
	m := synth.NewMixer()
	m.SetMusic(parse("tune it tempo=150\ntrack pan=-100 @tri a4 a5\ntrack pan=100 delay=1 @tri e5 .:3"))
	left, right := listen(m, 600)
	wantFrequency(t, between(left, 300, 400), 880)
	wantFrequency(t, between(right, 0, 100), 0)
	wantFrequency(t, between(right, 500, 600), 659.3)
}

func TestReadsOfAnySizeGiveOneStream(t *testing.T) {
	tune := parse("tune it @sq c4 e4\ntrack @hiss c7")
	read := func(wrap func(io.Reader) io.Reader) []byte {
		m, data := synth.NewMixer(), make([]byte, 50_001)
		m.SetMusic(tune)
		if _, err := io.ReadFull(wrap(m), data); err != nil {
			t.Fatal(err)
		}
		return data
	}
	if !bytes.Equal(read(iotest.OneByteReader), read(iotest.HalfReader)) {
		t.Error("the streams differ")
	}
}

func TestTheSpeakerAndTheGameMayShareAMixer(t *testing.T) {
	sound, m := parse("effect it @tri a4"), synth.NewMixer()
	var group sync.WaitGroup
	group.Go(func() { hear(m, 300) })
	group.Go(func() {
		for range 300 {
			m.Play(sound, 0, 0)
			m.SetMusic(sound)
		}
	})
	group.Wait()
	if tail := between(hear(m, 300), 200, 300); slices.Max(tail) != 0 {
		t.Error("a sound is stuck")
	}
}

const busyTune = "tune it @sq c4/4/7 e4\ntrack @sq g4\ntrack @sq c5\ntrack @tri c2\ntrack @hiss c7"

func TestMixingAllocatesNothing(t *testing.T) {
	sound, m, buffer := parse(busyTune), synth.NewMixer(), make([]byte, 6400)
	allocations := testing.AllocsPerRun(50, func() {
		m.SetMusic(sound)
		m.Play(sound, 20, 3)
		_, _ = m.Read(buffer)
	})
	if allocations != 0 {
		t.Errorf("%v allocations a tick", allocations)
	}
}

// BenchmarkMixTick renders a sixtieth of a second.
func BenchmarkMixTick(b *testing.B) {
	for name, tune := range map[string]*synth.Sound{"silence": nil, "five-tracks": parse(busyTune)} {
		b.Run(name, func(b *testing.B) {
			m, buffer := synth.NewMixer(), make([]byte, synth.SampleRate/60*synth.FrameBytes)
			m.SetMusic(tune)
			for b.Loop() {
				_, _ = m.Read(buffer)
			}
		})
	}
}
