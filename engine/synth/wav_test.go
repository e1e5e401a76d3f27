package synth_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"testing"

	"scanline/engine/synth"
)

const oneSecond = "tune it tempo=60 @tri a4:4"

func TestWriteWAV(t *testing.T) {
	var file bytes.Buffer
	if err := synth.WriteWAV(&file, parse(oneSecond)); err != nil {
		t.Fatal(err)
	}
	const header = "RIFF\x24\xee\x02\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00" +
		"\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00data\x00\xee\x02\x00"
	data, ok := bytes.CutPrefix(file.Bytes(), []byte(header))
	if !ok || len(data) != 4*synth.SampleRate {
		t.Fatalf("%d bytes, beginning %q", file.Len(), file.Bytes()[:len(header)])
	}
	var left []float64
	for ; len(data) > 0; data = data[4:] {
		left = append(left, float64(int16(binary.LittleEndian.Uint16(data)))/math.MaxInt16)
	}
	wantFrequency(t, left, 440)
}

func TestRecordingByTicksGivesTheSameFile(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "out.wav"))
	check(err)
	defer file.Close()
	mixer := synth.NewMixer()
	mixer.SetMusic(parse(oneSecond))
	recorder, err := synth.NewRecorder(file, mixer)
	check(err)
	for range 60 {
		check(recorder.Tick())
	}
	check(recorder.Close())

	got, err := os.ReadFile(file.Name())
	check(err)
	var want bytes.Buffer
	check(synth.WriteWAV(&want, parse(oneSecond)))
	if !bytes.Equal(got, want.Bytes()) {
		t.Error("the files differ")
	}
}
