package mirror

import (
	"strings"
	"testing"
)

func TestParseGivesOneSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"adalight:/dev/ttyUSB0":                         "adalight:/dev/ttyUSB0",
		" Adalight:COM3 , Baud=0921600, SIZE=64X32,":    "adalight:COM3,size=64x32,baud=921600",
		"tpm2:COM3,serpentine,flip=No,gamma=2.20":       "tpm2:COM3,gamma=2.2,flip=off,serpentine=on",
		"ddp:[::1]:4048,order=GRB":                      "ddp:[::1]:4048,order=grb",
		"zedmd:/dev/serial/by-path/pci-0:1,usb=1A86:55": "zedmd:/dev/serial/by-path/pci-0:1,usb=1A86:55",
	} {
		if spec, err := Parse(text); err != nil || spec.String() != want {
			t.Errorf("%q: got %v, %v", text, spec, err)
		}
	}
}

func TestParseNamesTheCauseAndTheRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"/dev/ttyUSB0":                    "write KIND:PORT, where KIND is one of",
		"adalight":                        "'scanline devices' lists them",
		"adalight:,size=8x8":              "name a port",
		"adalight:COM3,colour=grb":        `no key "colour"; use size, baud,`,
		"adalight:COM3,size=64":           "such as 64x32",
		"adalight:COM3,size=0x64":         "such as 64x32",
		"adalight:COM3,size=320x240":      "at most 65536 pixels",
		"tpm2:COM3,size=256x128":          "at most 21845 pixels",
		"adalight:COM3,baud=fast":         "a whole number from",
		"adalight:COM3,brightness=101":    "from 0 to 100",
		"adalight:COM3,gamma=NaN":         "from 0.2 to 5",
		"adalight:COM3,order=rgg":         "use one of rgb, rbg,",
		"adalight:COM3,rotate=45":         "0, 90, 180, 270",
		"adalight:COM3,fps=30,fps=60":     "given twice",
		"adalight:COM3\x1b[2J":            "control character",
		"mp3:COM3,brightness=10":          "use volume,",
		"adalight:COM3,serpentine=sortof": "use on or off",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) || strings.ContainsAny(err.Error(), "\n\x1b") {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	if _, err := ParseAll([]string{"adalight:COM3", "tpm2:COM4", "zedmd:COM3"}); err == nil {
		t.Error("one port was accepted for two devices")
	}
}

func TestEveryMenuChoiceIsAllowed(t *testing.T) {
	for _, kind := range Kinds {
		spec := parse(t, kind.Name+":port")
		for _, setting := range kind.Settings {
			for _, choice := range setting.Choices {
				if changed, err := spec.With(setting.Key, choice); err != nil || changed.Text(setting) != choice {
					t.Errorf("%s %s=%s: got %v, %v", kind.Name, setting.Key, choice, changed, err)
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("adalight:/dev/ttyUSB0,size=64x32,baud=921600,order=grb,brightness=40,gamma=1.8,rotate=90,serpentine")
	f.Add("mp3:COM3,volume=30,usb=1A86:7523")
	f.Fuzz(func(t *testing.T, text string) {
		if spec, err := Parse(text); err == nil {
			if again := parse(t, spec.String()); again.String() != spec.String() || !again.SameLink(spec) {
				t.Errorf("%q came back as %q", spec, again)
			}
		}
	})
}

func parse(t testing.TB, text string) Spec {
	t.Helper()
	spec, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return spec
}
