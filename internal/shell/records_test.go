package shell

import (
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"scanline/engine/input"
	"scanline/internal/controls"
	"scanline/internal/mirror/mirrortest"
)

const bricksBoard = "bricks/arcade/Skyward"

func TestASignedScoreIsKeptWithItsReplay(t *testing.T) {
	r := newRig(t)
	p := r.begin("bricks", "Arcade")
	r.lose()
	points := p.run.Status().Score[0]
	r.tap(input.A, input.Up, input.A, input.Up, input.Up, input.A, input.A)
	on[*scoreboard](r)

	r.relaunch()
	score := r.Store.Records().Boards[bricksBoard].Scores[0]
	expect(t, "initials", score.Initials, "BCA")
	expect(t, "points", score.Points, points)
	expect(t, "assisted", score.Assisted, false)
	r.openCard("bricks")
	r.choose("High scores")
	r.tap(input.A)
	player := on[*viewer](r).player

	r.tap(input.A)
	paused := player.Tick()
	r.wait(second)
	expect(t, "tick while paused", player.Tick(), paused)
	r.tap(input.A, input.Right)
	expect(t, "a seek has skipped", player.Tick() >= paused+seekTicks, true)
	r.tap(input.Up, input.Up)
	before := player.Tick()
	r.wait(10)
	expect(t, "ticks at four times the speed", player.Tick()-before, 40)
	r.hold(input.Right, 10*second)
	expect(t, "the replay's score", player.Run.Status().Score[0], points)
}

func TestInitialsCanBeTyped(t *testing.T) {
	r := newRig(t)
	r.begin("bricks", "Arcade")
	r.lose()
	r.tap(input.A)
	// On AZERTY, Z is typed by the key that steers up.
	for range initialsCount {
		r.Update(&controls.Raw{Keys: []controls.Key{"W"}, Typed: []rune{'z'}})
		r.wait(1)
	}
	r.tapKey("Enter")
	expect(t, "initials", r.Store.Records().Boards[bricksBoard].Scores[0].Initials, "ZZZ")
}

func TestAScoreMadeWithRewindIsMarked(t *testing.T) {
	r := newRig(t)
	r.begin("bricks", "Arcade")
	r.wait(second)
	r.hold(input.Select, 5)
	r.lose()
	expect(t, "assisted", r.Store.Records().Boards[bricksBoard].Scores[0].Assisted, true)
}

func TestGoalsProgressAndBestsOutliveTheRun(t *testing.T) {
	r := newRig(t)
	r.begin("golf", "Arcade")
	r.botPlays(90 * second)
	r.relaunch()
	expect(t, "the birdie goal", r.Store.Records().Goals["golf"]&1, 1)
	if bests := r.Store.Records().Boards["golf/arcade/clover-park"].Bests; len(bests) < 2 || bests[0] < 1 {
		t.Errorf("the personal bests are %v", bests)
	}

	p := r.begin("bricks", "Arcade")
	for p.run.Status().Level < 2 && p.ending == nil {
		r.botPlays(10 * second)
	}
	r.relaunch()
	r.openCard("bricks")
	r.set("Level", "2")
	r.tap(input.Start)
	expect(t, "level", on[*play](r).run.Status().Level, 2)
}

func TestSavesAPictureAndTheLastTenSeconds(t *testing.T) {
	r := newRig(t)
	r.begin("pong", "Arcade")
	r.botPlays(15 * second)
	r.tapKey("F12")
	r.tapKey("F9")
	r.close()
	capture := func(pattern string) *os.File {
		paths, _ := filepath.Glob(filepath.Join(string(r.folder), "captures", pattern))
		if len(paths) != 1 {
			t.Fatalf("%s matches %v", pattern, paths)
		}
		file, err := os.Open(paths[0])
		mirrortest.Check(t, err)
		t.Cleanup(func() { file.Close() })
		return file
	}
	picture, err := png.DecodeConfig(capture("*.png"))
	mirrortest.Check(t, err)
	expect(t, "width", picture.Width, 320)
	clip, err := gif.DecodeAll(capture("*.gif"))
	mirrortest.Check(t, err)
	hundredths := 0
	for _, delay := range clip.Delay {
		hundredths += delay
	}
	expect(t, "seconds", (hundredths+50)/100, 10)
}

func TestRemappingIsRememberedForThePad(t *testing.T) {
	r := newRig(t)
	r.pressButton("Options")
	r.choose("Controls", "PAD 1", "Pause")
	r.tap(input.Select)
	r.relaunch()
	r.openCard("pong")
	r.tap(input.A, input.Select)
	on[*pauseMenu](r)
}

func TestOptionsAreRemembered(t *testing.T) {
	r := newRig(t)
	r.pressButton("Options")
	r.set("Look", "LED panel")
	r.set("Full screen", "on")
	r.set("Music", "100%")
	r.relaunch()
	expect(t, "full screen", r.Window().Fullscreen, true)
	expect(t, "music", r.Store.Settings().Music, 100)
	expect(t, "the picture's width", r.Picture().Rect.Dx(), ledSide)
}

func TestAttractsWhenIdleAndWakesToTheMenu(t *testing.T) {
	r := newRig(t)
	r.wait(attractAfter + second)
	first := on[*attract](r).entry()
	r.wait(attractTurn)
	expect(t, "another game is shown", on[*attract](r).entry() != first, true)
	r.tap(input.A)
	on[*menu](r)
}

func TestALevelFileReloadsWhenSaved(t *testing.T) {
	for _, game := range []string{"golf", "bricks", "impact"} {
		r := newRig(t)
		entry, _ := r.Games.Find(game)
		original := entry.Levels.Builtin()[0].Text
		path := filepath.Join(r.folder.Levels(game), "mine.txt")
		save := func(text string) { mirrortest.Check(t, os.WriteFile(path, []byte(text), 0o644)) }
		mirrortest.Check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		save(string(original))
		r.openCard(game)
		r.choose(capitalised(entry.Levels.SetNoun), "Mine", "Play")
		first := on[*play](r)

		save("nonsense\n")
		mirrortest.Eventually(t, "the mistake is told", func() bool {
			r.wait(1)
			return len(r.warnings) > 0
		})
		expect(t, "play goes on", on[*play](r), first)
		save(string(original) + "\n\n")
		mirrortest.Eventually(t, "the file is reloaded", func() bool {
			r.wait(1)
			return len(on[*play](r).run.Plan.Levels.Text) == len(original)+2
		})
	}
}
