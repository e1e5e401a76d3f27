package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image/png"
	"os"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/synth"
	"scanline/internal/clip"
)

// outputFlags name the files that simulate writes.
type outputFlags struct {
	View   viewSize `default:"320x240" placeholder:"WxH" help:"The view that --png, --frames and --gif write."`
	PNG    string   `name:"png" placeholder:"FILE" help:"Write the last picture."`
	Frames string   `placeholder:"FILE" help:"Write every tick's picture as raw RGB24."`
	GIF    string   `name:"gif" placeholder:"FILE" help:"Write an animation."`
	WAV    string   `name:"wav" placeholder:"FILE" help:"Write the sound."`
	Trace  string   `placeholder:"FILE" help:"Write a JSON line of state after every tick."`
}

// output is a file being written. One that needs only the end has no tick.
type output struct {
	file   *os.File
	tick   func(tick int, cues *engine.Cues) error
	finish func() error
}

type outputs []output

// open starts every file that a flag names. None may be one of the inputs.
func (f *outputFlags) open(s *simulation, record string, inputs ...string) (outputs, error) {
	view, draw := gfx.NewView(f.View.w, f.View.h), s.run.Draw
	picture := func() *gfx.Canvas { return view.Render(draw) }
	kinds := []struct {
		path  string
		start func(*os.File) (output, error)
	}{
		{f.PNG, func(file *os.File) (output, error) { return pngOutput(file, picture), nil }},
		{f.Frames, func(file *os.File) (output, error) { return framesOutput(file, picture), nil }},
		{f.GIF, func(file *os.File) (output, error) { return gifOutput(file, f.View, picture), nil }},
		{f.WAV, func(file *os.File) (output, error) { return wavOutput(file, s.run) }},
		{f.Trace, func(file *os.File) (output, error) { return traceOutput(file, s.run), nil }},
		{record, func(file *os.File) (output, error) { return replayOutput(file, s), nil }},
	}
	var paths []string
	for _, kind := range kinds {
		paths = append(paths, kind.path)
	}
	files, err := createAll(paths, inputs)
	if err != nil {
		return nil, err
	}
	var started outputs
	for i, file := range files {
		if file == nil {
			continue
		}
		out, err := kinds[i].start(file)
		if err != nil {
			return nil, err
		}
		out.file = file
		started = append(started, out)
	}
	return started, nil
}

func (o outputs) tick(tick int, cues *engine.Cues) error {
	for _, out := range o {
		if out.tick == nil {
			continue
		}
		if err := out.tick(tick, cues); err != nil {
			return err
		}
	}
	return nil
}

// close finishes every file, and returns the first error.
func (o outputs) close() (first error) {
	for _, out := range o {
		first = cmp.Or(first, out.finish(), out.file.Close())
	}
	return first
}

func pngOutput(file *os.File, picture func() *gfx.Canvas) output {
	return output{finish: func() error { return png.Encode(file, picture().Image()) }}
}

func framesOutput(file *os.File, picture func() *gfx.Canvas) output {
	buffered := bufio.NewWriterSize(file, 64<<10)
	var rgb []byte
	return output{finish: buffered.Flush, tick: func(int, *engine.Cues) error {
		rgb = picture().AppendRGB(rgb[:0])
		_, err := buffered.Write(rgb)
		return err
	}}
}

func gifOutput(file *os.File, size viewSize, picture func() *gfx.Canvas) output {
	animation := clip.NewGIF(file, size.w, size.h)
	return output{finish: animation.Close, tick: func(int, *engine.Cues) error {
		animation.Tick(picture)
		return nil
	}}
}

func wavOutput(file *os.File, game engine.Game) (output, error) {
	mixer := synth.NewMixer()
	recorder, err := synth.NewRecorder(file, mixer)
	if err != nil {
		return output{}, fmt.Errorf("--wav: %w", err)
	}
	return output{finish: recorder.Close, tick: func(_ int, cues *engine.Cues) error {
		mixer.SetMusic(game.Status().Music)
		for _, cue := range cues.Sounds() {
			mixer.Play(cue.Sound, cue.Pan, cue.Semitones)
		}
		return recorder.Tick()
	}}, nil
}

func traceOutput(file *os.File, game engine.Game) output {
	buffered := bufio.NewWriter(file)
	return output{finish: buffered.Flush, tick: func(tick int, _ *engine.Cues) error {
		fields, err := json.Marshal(game.Trace())
		if err == nil {
			_, err = fmt.Fprintf(buffered, "{\"tick\":%d,%s\n", tick, bytes.TrimPrefix(fields, []byte("{")))
		}
		return err
	}}
}

func replayOutput(file *os.File, s *simulation) output {
	return output{finish: func() error {
		encoded, err := s.recorder.Replay().Encode()
		if err == nil {
			_, err = file.Write(encoded)
		}
		return err
	}}
}
