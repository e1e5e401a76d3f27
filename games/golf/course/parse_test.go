package course_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"scanline/games/golf/course"
)

const lane = "golf 1\nhole Lane\npar 2\ntee 40,100\ncup 280,100\ngreen box 10,40 310,160\n"

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"hole Lane":                     `c:1: a course starts with the line "golf 1"`,
		"golf 2":                        "c:1: format 2 is newer",
		"golf 1\nhole Bare\npar 2":      "c:2: this hole has no tee",
		lane + "moat box 1,1 9,9":       `c:7: "moat" is not a part`,
		lane + "sand box 1,1 400,9":     "c:7: x must be a whole number from 0 to 320",
		lane + "sand box 1,1":           "c:7: the line ends without x",
		lane + "par 3":                  "c:7: this hole already has a par, on line 3",
		lane + "water disc 280,100 20":  "c:5: the cup is in water",
		lane + "post 42,100 5":          "c:4: the tee is too near a wall",
		lane + "gate up 90,40 90,160":   "c:7: a gate's direction must lead across it",
		lane + "raft 5,50 40,80 by 9,0": "c:7: a raft must stay",
	} {
		if _, err := course.Parse("c", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestAFileAsPeopleSaveItReadsAsACleanOne(t *testing.T) {
	clean, _ := course.Parse("c", []byte(lane))
	messy, err := course.Parse("c", []byte("\ufeffGOLF 1 \r\nHole Lane\r\nPAR\t2\r\ntee 40, 100\r\ncup 280 100 # far\r\nGreen BOX 10,40 310,160\r\n\r\n"))
	if err != nil || !reflect.DeepEqual(clean, messy) {
		t.Errorf("the courses differ, with error %v", err)
	}
}

func manualExample(t testing.TB) string {
	manual, err := os.ReadFile("../../../docs/golf.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(manual), "```\ngolf 1")
	example, _, _ := strings.Cut(rest, "```")
	return "golf 1" + example
}

func TestTheManualsExampleParses(t *testing.T) {
	if _, err := course.Parse("example", []byte(manualExample(t))); err != nil {
		t.Error(err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(manualExample(f))
	f.Add(lane + "windmill 160,100 30 two\nslider 90,50 90,70 by 0,40 late 50\ntube 200,60 240,60 45\nwall 60,50 80,60~5 99,50")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := course.Parse("c", []byte(text))
		if err != nil {
			return
		}
		for _, hole := range parsed.Holes {
			if !hole.InBounds(hole.Tee) || !hole.InBounds(hole.Cup) || hole.Par < 1 {
				t.Errorf("%s was accepted", hole.Name)
			}
		}
	})
}
