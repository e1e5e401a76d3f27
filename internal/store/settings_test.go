package store

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheFirstFileHoldsTheDefaults(t *testing.T) {
	first := Open(folderWith(t))
	again := reopened(t, first)
	expect(t, "notices", notices(again), "")
	expect(t, "text", textOf(t, again.Folder, settingsFile), again.Settings().text())
}

func TestAMistakeCostsOnlyItsSetting(t *testing.T) {
	for _, mistake := range []string{
		"music = loud", "music = 101", "music 30", "musik = 30", `music = "30`, "look = 'sepia'", "effects = 5", "mirrors = ['a',",
	} {
		s := Open(folderWith(t, settingsFile, "effects = 40\n"+mistake+"\nshake = false\n[controls]\ndead_zone = 35\n"))
		want := defaultSettings()
		want.Effects, want.Shake, want.Controls.DeadZone = 40, false, 35
		expect(t, "after "+mistake, s.Settings().text(), want.text())
		expect(t, "the line is named", strings.HasPrefix(notices(s), "settings.toml:2: "), true)
		check(t, s.Close())
	}
}

func TestAFileAsPeopleSaveItReadsAsACleanOne(t *testing.T) {
	clean, _ := parseSettings(splitText("music = 30\nshake = false\nlook = 'crt'\n[controls.keys.alone]\na = ['Q']\nb = ['E']\n"))
	messy, faults := parseSettings(splitText("\ufeffMusic=30  \r\n\r\nSHAKE = False\r\nlook = \"CRT\" # mine\r\n[Controls.Keys.Alone]\r\nA = ['q']\r\nb=['e']"))
	expect(t, "the keys", fmt.Sprint(clean.Controls.Keys["alone"]["a"], clean.Controls.Keys["alone"]["b"]), "[Q] [E]")
	if diff := cmp.Diff(clean, messy); diff != "" || faults != nil {
		t.Error(diff, faults)
	}
}

func TestAChangeKeepsCommentsMistakesAndAnotherCopysChanges(t *testing.T) {
	folder := folderWith(t, settingsFile, "# mine\nmusic = 30\nmusik = 1\n")
	one, other := Open(folder), Open(folder)
	other.ChangeSettings(func(s *Settings) { s.Shake = false })
	check(t, other.Close())
	one.ChangeSettings(func(s *Settings) { s.Music = 60 })
	check(t, one.Close())
	expect(t, "text", textOf(t, folder, settingsFile), "# mine\nmusic = 60\nmusik = 1\nshake = false\n")
}

func TestListsAndTablesSurviveChanges(t *testing.T) {
	s := Open(folderWith(t))
	for _, mirrors := range [][]string{{"adalight:/dev/a'b", `tpm2:\\.\COM12`}, {"ddp:[::1]"}} {
		s.ChangeSettings(func(s *Settings) { s.Mirrors = mirrors })
	}
	s.ChangeSettings(func(s *Settings) { s.Controls.Keys["player3"] = map[string][]string{"a": {"P"}} })
	again := reopened(t, s)
	expect(t, "settings", again.Settings().text(), s.Settings().text())
	expect(t, "notices", notices(again), "")
}

func FuzzSettings(f *testing.F) {
	defaults := defaultSettings()
	f.Add(defaults.text())
	f.Add("music = 30\nmirrors = [\n 'a',\n]\n[controls]\nrumble = no\n")
	f.Fuzz(func(t *testing.T, text string) {
		settings, _ := parseSettings(splitText(text))
		check(t, settings.check())
		again, _ := parseSettings(splitText(settings.text()))
		if again.Music != settings.Music || !reflect.DeepEqual(again.Controls.Keys["alone"], settings.Controls.Keys["alone"]) {
			t.Error("the settings change by being written")
		}
	})
}
