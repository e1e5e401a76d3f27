//go:build installed

package bricks

import (
	"flag"
	"io/fs"
	"os"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/random"
	"scanline/games/bricks/rules"
)

var share = flag.Int("percent", 10, "share of the installed levels that the bot plays")

// installedSets needs Debian's lbreakouthd-data.
func installedSets(t *testing.T) (files []engine.LevelFile) {
	folder := os.DirFS(levelFormat.Installed[0])
	entries, err := fs.ReadDir(folder, ".")
	for _, entry := range entries {
		file := engine.LevelFile{Name: entry.Name()}
		if file.Text, err = fs.ReadFile(folder, file.Name); err != nil {
			break
		}
		files = append(files, file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestEveryInstalledSetLoadsWhole(t *testing.T) {
	var got [3]int
	for _, file := range installedSets(t) {
		levels, err := readSet(file)
		if err != nil {
			t.Fatal(err)
		}
		got = [3]int{got[0] + 1, got[1] + levels.Len(), got[2] + levels.Facts()["cells"]}
	}
	if want := [3]int{135, 3420, 456_350}; got != want {
		t.Errorf("sets, levels and cells are %v, want %v", got, want)
	}
}

func TestTheBotGetsPastInstalledLevels(t *testing.T) {
	chance, played, cleared := random.New(1), 0, 0
	for _, file := range installedSets(t) {
		levels, _ := readSet(file)
		for number := 1; number <= levels.Len(); number++ {
			if !chance.Chance(*share) {
				continue
			}
			run := enginetest.Start(t, Entry, engine.Plan{Levels: file, Level: number, Seed: uint64(played)})
			game := run.Game.(*arcade).Game
			game.Board().Lives = 99 // the question is whether there is a way, and not the bot's skill
			watch(t, run, run.Bots(), 30*minute, func(g *rules.Game) bool { return g.Phase == rules.Cleared })
			if played++; game.Phase != rules.Cleared {
				t.Errorf("%s level %d has no way forward", file.Name, number)
			} else if game.Conquered() {
				cleared++
			}
		}
	}
	t.Logf("of %d levels it cleared %d, and left the rest by the exit", played, cleared)
}
