package waves_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"scanline/games/impact/waves"
)

func manualExample(t testing.TB) string {
	manual, err := os.ReadFile("../../../docs/impact.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(manual), "```\nimpact 1")
	example, _, _ := strings.Cut(rest, "```")
	return "impact 1" + example
}

func TestAFileAsPeopleSaveItReadsAsACleanOne(t *testing.T) {
	text := manualExample(t)
	clean, err := waves.Parse("w", []byte(text))
	if err != nil || len(clean.Stages[0].Waves) != 3 {
		t.Fatalf("the manual's example gives %+v, %v", clean, err)
	}
	messy := strings.NewReplacer("\n", " \r\n", "at ", "AT\t", "dart", "Dart", "count=", "Count = ", "dip", "DIP").Replace(text)
	if read, err := waves.Parse("w", []byte("\ufeff"+messy)); err != nil || !reflect.DeepEqual(read.Stages[0].Waves, clean.Stages[0].Waves) {
		t.Errorf("the waves differ, with error %v", err)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	const start = "impact 1\nstage One\n"
	for text, want := range map[string]string{
		"stage One":                                "w:1: a wave file begins",
		"impact 2":                                 "w:1: this file has version 2",
		start:                                      "w:2: this stage has no boss",
		start + "at 3 dragon":                      `w:3: unknown enemy "dragon"`,
		start + "at 3 dart\nat 2 dart":             "w:4: 2 seconds is earlier",
		start + "at 3 dart path=loop":              `w:3: no path called "loop"`,
		start + "at 3 dart count=9 step=40":        "w:3: the last dart would enter at row 428",
		start + "at 3 dart y=1 y=2":                "w:3: y is set twice",
		start + "floor 12x":                        "w:3: terrain is drawn with the digits",
		start + "floor 9\nceiling 9\nboss 60 wyrm": "w:2: floor and ceiling leave 72 pixels",
	} {
		if _, err := waves.Parse("w", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}
