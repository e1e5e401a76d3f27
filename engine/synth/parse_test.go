package synth_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"scanline/engine/synth"
)

func TestNotationSetsPitchAndTime(t *testing.T) {
	for _, c := range []struct {
		name, notes string
		from, to    int // ms
		hz          float64
	}{
		{"note", "a4", 10, 90, 440},
		{"sharp", "c#5", 10, 90, 554.4},
		{"flat", "bb3", 10, 90, 233.1},
		{"second note", "a4 a5", 110, 190, 880},
		{"hold", "a4 - a5", 130, 190, 440},
		{"length", "a4:3 a5", 230, 290, 440},
		{"rest", "a4 . a5", 130, 190, 0},
		{"hold after a rest", "a4 . - a5", 130, 290, 0},
		{"half way through a slide", "a4 ~a5:10", 585, 615, 622.3},
		{"arpeggio", "a4/12", 35, 64, 880},
		{"phrase", "riff*2", 310, 390, 659.3},
		{"transposed phrase", "riff-12", 10, 90, 220},
		{"drum ignores transposition", "beat+7", 10, 90, 110},
	} {
		t.Run(c.name, func(t *testing.T) {
			samples := render("phrase riff a4 e5\nphrase beat thud\neffect it step=100 @tri " + c.notes)
			wantFrequency(t, between(samples, c.from, c.to), c.hz)
		})
	}
}

func TestVoiceSettings(t *testing.T) {
	play := func(settings string) []float64 {
		return render("voice v triangle " + settings + "\neffect it step=1000 @v a4")
	}
	full := peak(play(""))
	for _, c := range []struct {
		settings string
		from, to int
		share    float64
	}{
		{"volume=50", 100, 200, 0.5},
		{"attack=400", 90, 100, 0.25},
		{"decay=100 sustain=30", 200, 300, 0.3},
		{"release=200", 1100, 1110, 0.25},
		{"cutoff=50", 500, 600, 0.09},
	} {
		if got := peak(between(play(c.settings), c.from, c.to)) / full; math.Abs(got-c.share) > 0.02 {
			t.Errorf("%s: the level is %.2f, want %.2f", c.settings, got, c.share)
		}
	}
	wantFrequency(t, between(play("slide=-24"), 480, 520), 220)
}

func TestSoundsDescribeThemselves(t *testing.T) {
	bank := synth.MustParse(voices + "tune song tempo=60 @sq c4:8\neffect ping step=30 important=yes @sq c4")
	song, ping := bank.Get("song"), bank.Get("ping")
	if !slices.Equal(bank.All(), []*synth.Sound{song, ping}) {
		t.Error("All is not in the order of the text")
	}
	if !song.Loops || song.Important || song.Duration() != 2*time.Second {
		t.Errorf("song = %+v", song)
	}
	if ping.Loops || !ping.Important || ping.Duration() != 50*time.Millisecond {
		t.Errorf("ping = %+v", ping)
	}
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	clean := voices + "effect it @sq c#4 bb4\n"
	messy := "\uFEFF" + strings.ToUpper(strings.ReplaceAll(clean, "\n", "  # note \r\n\r\n"))
	m := synth.NewMixer()
	m.Play(synth.MustParse(messy).Get("it"), 0, 0)
	if !slices.Equal(hear(m, 120), render("effect it @sq c#4 bb4")) {
		t.Error("the sounds differ")
	}
}

var mistakes = map[string]string{
	"song x":                          "a line starts with",
	"voice":                           "needs a name",
	"voice v sine":                    "pulse, triangle or noise",
	"voice v pulse loud=3":            `"loud" is not a setting here`,
	"voice v pulse duty=1":            "duty must be a whole number from 5 to 95",
	"voice v pulse duty=9 duty=9":     "set twice",
	"voice v pulse pitch=h2":          "must be a note",
	"voice sq pulse":                  "already defined",
	"phrase a1 c4":                    "is a note",
	"track @sq c4":                    "under a tune",
	"tune x":                          "no tracks",
	"tune x loop=maybe":               "yes or no",
	"tune x @sq c4:3\ntrack @sq c4:2": "does not fit",
	"tune x @sq c4:256*256":           "ten minutes",
	"effect x c4":                     "choose a voice",
	"effect x @nobody c4":             "no voice named",
	"effect x @sq h4":                 "is not a note",
	"effect x @sq c4 . ~d4":           "a slide needs a note",
	"effect x @sq c4/1/2/3/4":         "at most three",
}

func TestMistakesNameTheLineAndCause(t *testing.T) {
	for text, want := range mistakes {
		_, err := synth.Parse("my.txt", voices+text)
		if err == nil || !strings.HasPrefix(err.Error(), "my.txt:6: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want line 6 and %q", text, err, want)
		}
	}
}

func TestNestedRepeatsAreBounded(t *testing.T) {
	_, err := synth.Parse("my.txt", "phrase p c4*256\nphrase q p*256\nphrase r q*256")
	if err == nil || !strings.Contains(err.Error(), "my.txt:3: the text has more than") {
		t.Errorf("got %v", err)
	}
}

// FuzzParse checks that whatever parses also plays, within full scale.
func FuzzParse(f *testing.F) {
	f.Add(voices + "phrase p c4/4/7 ~e4:2 - . thud\ntune t tempo=400 @sq p p+5*3\ntrack pan=-50 delay=2 @hiss c7")
	f.Add("voice v pulse slide=2000 vibrato=900 cutoff=80\neffect e step=5 @v b9 ~c0:9")
	for text := range mistakes {
		f.Add(voices + text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bank, err := synth.Parse("fuzz", text)
		if err != nil {
			return
		}
		m := synth.NewMixer()
		for _, sound := range bank.All() {
			m.SetMusic(sound)
			m.Play(sound, -128, 127)
			if level := peak(hear(m, 60)); !(level < 1) {
				t.Fatalf("%s peaks at %v", sound.Name, level)
			}
		}
	})
}
