package synth

import (
	"errors"
	"fmt"
	"strings"

	"scanline/engine/lines"
)

const maxTextBytes = 1 << 20

// Parse reads a text of sounds. Its errors carry the name and a line number.
func Parse(name, text string) (*Bank, error) {
	file, err := lines.Decode(name, []byte(text), maxTextBytes)
	if err != nil {
		return nil, err
	}
	p := parser{
		voices:  map[string]*voice{},
		phrases: map[string][]mark{},
		bank:    &Bank{byName: map[string]*Sound{}},
	}
	for line, words := range file.Fields() {
		for i, word := range words {
			words[i] = strings.ToLower(word)
		}
		if err := p.statement(line, words[0], words[1:]); err != nil {
			return nil, line.Errorf("%w", err)
		}
	}
	for _, s := range p.scores {
		if err := p.finish(s); err != nil {
			return nil, s.line.Errorf("%w", err)
		}
	}
	return p.bank, nil
}

// MustParse is Parse for text that is built into the program. It panics on an error.
func MustParse(text string) *Bank {
	bank, err := Parse("sounds", text)
	if err != nil {
		panic(err)
	}
	return bank
}

type parser struct {
	voices  map[string]*voice
	phrases map[string][]mark
	scores  []*score
	bank    *Bank
	spent   int // marks written out so far
}

func (p *parser) statement(line lines.Line, keyword string, words []string) error {
	switch keyword {
	case "track":
		return p.track(words)
	case "voice", "phrase", "tune", "effect":
	default:
		return fmt.Errorf("a line starts with voice, phrase, tune, effect or track, not %s", lines.Quote(keyword))
	}
	if len(words) == 0 || !properName.MatchString(words[0]) {
		return fmt.Errorf("%s needs a name of letters, digits and _", keyword)
	}
	name, words := words[0], words[1:]
	switch keyword {
	case "voice":
		return p.voice(name, words)
	case "phrase":
		return p.phrase(name, words)
	}
	return p.sound(line, name, keyword == "tune", words)
}

// claim checks that a name would mean only one thing in notation.
func (p *parser) claim(name string) error {
	if noteName.MatchString(name) {
		return fmt.Errorf("%s is a note; choose another name", name)
	}
	if p.voices[name] != nil || p.phrases[name] != nil {
		return fmt.Errorf("%s is already defined", lines.Quote(name))
	}
	return nil
}

var waveforms = map[string]waveform{"pulse": pulse, "triangle": triangle, "noise": noise}

func (p *parser) voice(name string, words []string) error {
	if err := p.claim(name); err != nil {
		return err
	}
	errWave := errors.New("after a voice's name comes pulse, triangle or noise")
	if len(words) == 0 {
		return errWave
	}
	wave, ok := waveforms[words[0]]
	if !ok {
		return errWave
	}
	s, extra := cutSettings(words[1:])
	if len(extra) > 0 {
		return fmt.Errorf("%s is not a setting such as volume=50", lines.Quote(extra[0]))
	}
	p.voices[name] = &voice{
		wave:    wave,
		duty:    s.number("duty", 50, 5, 95),
		attack:  max(s.number("attack", 0, 0, 10000), shortestRamp),
		decay:   max(s.number("decay", 200, 0, 10000), shortestRamp),
		sustain: s.number("sustain", 100, 0, 100),
		release: max(s.number("release", 20, 0, 10000), shortestRamp),
		volume:  s.number("volume", 100, 0, 100),
		slide:   s.number("slide", 0, -2000, 2000),
		vibrato: s.number("vibrato", 0, 0, 1200),
		cutoff:  s.number("cutoff", 0, 50, 20000),
		pitch:   s.pitch("pitch", concertA),
	}
	return s.finish()
}

func (p *parser) phrase(name string, words []string) error {
	if err := p.claim(name); err != nil {
		return err
	}
	marks, err := p.marks(words)
	if err != nil {
		return err
	}
	if len(marks) == 0 {
		return errors.New("the phrase has no notes")
	}
	p.phrases[name] = marks
	return nil
}

// sound begins a tune or an effect. Notation on its line is its first track.
func (p *parser) sound(line lines.Line, name string, tune bool, words []string) error {
	if p.bank.byName[name] != nil {
		return fmt.Errorf("there is already a sound named %s", lines.Quote(name))
	}
	s, notation := cutSettings(words)
	next := &score{sound: &Sound{Name: name}, line: line}
	if tune {
		next.stepLength = 60_000 / float64(stepsPerBeat*s.number("tempo", 120, 20, 400))
		next.sound.Loops = s.flag("loop", true)
	} else {
		next.stepLength = float64(s.number("step", 50, 5, 5000))
	}
	next.sound.Important = s.flag("important", false)
	if err := s.finish(); err != nil {
		return err
	}
	p.scores = append(p.scores, next)
	p.bank.sounds = append(p.bank.sounds, next.sound)
	p.bank.byName[name] = next.sound
	if len(notation) == 0 {
		return nil
	}
	return p.track(notation)
}

func (p *parser) track(words []string) error {
	if len(p.scores) == 0 {
		return errors.New("a track belongs under a tune or an effect")
	}
	s, notation := cutSettings(words)
	r := row{
		volume: s.number("volume", 100, 0, 100),
		pan:    s.number("pan", 0, -100, 100),
		delay:  s.number("delay", 0, 0, 64),
	}
	err := s.finish()
	if err != nil {
		return err
	}
	if r.marks, err = p.marks(notation); err != nil {
		return err
	}
	return p.scores[len(p.scores)-1].add(r)
}

// finish lays out a sound, now that the length of its longest track is known.
func (p *parser) finish(s *score) error {
	if len(s.rows) == 0 {
		return errors.New("the sound has no tracks")
	}
	for _, r := range s.rows {
		repeats, err := s.repeats(r)
		if err != nil {
			return err
		}
		if err := p.spend(len(r.marks), repeats-1); err != nil {
			return err
		}
		s.lay(r, repeats)
	}
	return nil
}
