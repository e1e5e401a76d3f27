package level_test

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"scanline/games/bricks/level"
)

var (
	blankRows = strings.Repeat("..............\n", level.Rows-1)
	record    = "Level:\nMe\nFirst\nBricks:\n#dE*v.........\n" + blankRows + "Bonus:\n.+............\n" + blankRows
	twoLevels = record + record
)

func parse(t *testing.T, text string) []level.Level {
	t.Helper()
	levels, _, err := level.Parse("set", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

func TestSetsAsPeopleSaveThemReadAsACleanOne(t *testing.T) {
	clean := parse(t, twoLevels)
	if first := clean[0]; len(clean) != 2 || first.Cells() != 5 || first.Bricks[0][0] != level.Wall || first.Drops[0][1] != level.Longer {
		t.Fatalf("the clean set is %+v", clean)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(twoLevels)
	for name, text := range map[string]string{
		"a version":       "Version: 1.04\n" + twoLevels,
		"CRLF":            strings.ReplaceAll(twoLevels, "\n", "\r\n"),
		"trailing spaces": strings.ReplaceAll(twoLevels, "\n", "  \n"),
		"a mark":          "\ufeff" + twoLevels,
		"UTF-16":          utf16,
		"blank lines":     "\n" + record + "\n\n" + record + "\n\n",
		"other case":      strings.NewReplacer("Level:", "LEVEL:", "Bricks:", "bricks:", "Bonus:", "BONUS:").Replace(twoLevels),
		"a 15th column":   strings.ReplaceAll(twoLevels, ".\n", ".d\n"),
		"no last newline": strings.TrimSuffix(twoLevels, "\n"),
	} {
		if !reflect.DeepEqual(parse(t, text), clean) {
			t.Errorf("with %s it reads differently", name)
		}
	}
	if title := parse(t, strings.Replace(record, "First", "Caf\xe9", 1))[0].Title; !strings.HasPrefix(title, "Caf") {
		t.Errorf("a Latin-1 title reads as %q", title)
	}
}

func TestDamageIsNeverSilent(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "set: there are no levels",
		record + "junk\n" + record:            `set:42: level 2: expected "Level:"`,
		record + record[:60]:                  "set:48: level 2: row 3",
		strings.Replace(record, "v.", "v", 1): "set:5: level 1: row 1",
		strings.Replace(record, "#dE*v.........\n", "", 1): `set:22: level 1: "Bricks:" has 17 rows`,
	} {
		if _, _, err := level.Parse("set", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	lines := strings.SplitAfter(twoLevels, "\n")
	for kept := 42; kept < 82; kept++ {
		if _, _, err := level.Parse("set", []byte(strings.Join(lines[:kept], ""))); err == nil {
			t.Errorf("a set cut after line %d was accepted", kept)
		}
	}
	if _, warnings, _ := level.Parse("set", []byte(strings.Replace(record, "*v", "*Q", 1))); len(warnings) != 1 {
		t.Errorf("an unknown brick gives the warnings %v", warnings)
	}
}

const manifest = "version 1\n1-2 look reef\n2 music boss\n2 enemies diver 3\n2 boss\n1 hint Aim high\n"

func TestManifest(t *testing.T) {
	levels := parse(t, twoLevels)
	if err := level.ApplyManifest("m", []byte(manifest), levels); err != nil {
		t.Fatal(err)
	}
	want := level.Extras{Look: level.Reef, Music: "boss", Enemy: level.Diver, Enemies: 3, Boss: true}
	if levels[0].Hint != "Aim high" || levels[1].Extras != want {
		t.Errorf("the extras are %+v and %+v", levels[0].Extras, levels[1].Extras)
	}
	for _, line := range []string{"3 boss", "2-1 boss", "1 look moon", "1 enemies diver 7", "1", "1 sparkle"} {
		if err := level.ApplyManifest("m", []byte("version 1\n"+line), levels); err == nil || !strings.HasPrefix(err.Error(), "m:2: ") {
			t.Errorf("%q gives %v", line, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(twoLevels, manifest)
	f.Fuzz(func(t *testing.T, set, manifest string) {
		levels, _, err := level.Parse("set", []byte(set))
		if err != nil || level.ApplyManifest("m", []byte(manifest), levels) != nil {
			return
		}
		for _, l := range levels {
			if l.Look >= level.Looks || l.Enemies > level.MaxEnemies || l.Bricks[0][0] >= level.BrickKinds || l.Drops[0][0] >= level.DropKinds {
				t.Errorf("%+v is out of range", l)
			}
		}
	})
}
