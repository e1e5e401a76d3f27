package classic_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/gfx"
	"scanline/games/pong"
	"scanline/internal/script"
)

const longestMatch = 30 * 60 * engine.TicksPerSecond

func start(t testing.TB, seed uint64, players int, options map[string]string) *engine.Run {
	return enginetest.Start(t, pong.Entry, engine.Plan{Mode: "classic", Seed: seed, Players: players, Options: options})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rows(path string) (rows [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

func traced(run *engine.Run) (fields map[string]int) {
	if err := json.Unmarshal(must(json.Marshal(run.Trace())), &fields); err != nil {
		panic(err)
	}
	return fields
}

// The files in testdata were recorded from the original VHDL, simulated in GHDL.
func TestMatchesTheCircuitOnEveryTickAndPixel(t *testing.T) {
	for _, seed := range []uint64{14, 19, 27} {
		name := fmt.Sprintf("testdata/seed-%d", seed)
		run, table := start(t, seed, 2, nil), rows(name+".tsv")
		inputs := must(script.Read(name, bytes.NewReader(must(os.ReadFile(name+".script")))))
		pictureTick, columns := table[0][len(table[0])-1], table[1]
		for _, want := range table[2:] {
			tick := want[0]
			if enginetest.Play(run, inputs, 1) == 0 {
				t.Fatalf("%s: over before tick %s", name, tick)
			}
			got := traced(run)
			for i := 1; i < len(columns); i++ {
				if strconv.Itoa(got[columns[i]]) != want[i] {
					t.Fatalf("%s: %s is %d after tick %s, want %s", name, columns[i], got[columns[i]], tick, want[i])
				}
			}
			if tick == pictureTick {
				comparePicture(t, name+".png", enginetest.Picture(gfx.Width, gfx.Height, run.Draw))
			}
		}
		if status := run.Status(); !status.Over || status.Won != (status.Score[0] == 10) {
			t.Errorf("%s ends as %+v", name, status)
		}
	}
}

func comparePicture(t *testing.T, path string, got *gfx.Canvas) {
	file := must(os.Open(path))
	defer file.Close()
	want := must(png.Decode(file))
	for i, index := range got.Pix {
		if x, y := i%got.W, i/got.W; color.RGBAModel.Convert(want.At(x, y)) != gfx.Palette[index] {
			t.Fatalf("%s differs at %d,%d", path, x, y)
		}
	}
}

func TestBallAndBatsStayInThePicture(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		seed := rapid.Uint64().Draw(rt, "seed")
		run, masher := start(t, seed, 2, nil), enginetest.NewMasher(seed)
		for range 100 {
			enginetest.Play(run, masher, 23)
			at := traced(run)
			if min(at["ball_x"], at["ball_y"], at["left_y"], at["right_y"]) < 0 ||
				at["ball_x"] > 640-15 || at["ball_y"] > 480-14 || max(at["left_y"], at["right_y"]) > 480-70 {
				rt.Fatalf("out of the picture: %v", at)
			}
		}
	})
}

func TestBotsFinishEverySeed(t *testing.T) {
	for seed := range uint64(56) {
		run := start(t, seed, 1+int(seed/28), nil)
		if enginetest.Play(run, run.Bots(), longestMatch); !run.Status().Over {
			t.Errorf("seed %d did not end", seed)
		}
	}
}

func TestHarderComputersScoreMore(t *testing.T) {
	var points []int32
	for _, difficulty := range []string{"easy", "normal", "hard"} {
		var sum int32
		for seed := range uint64(10) {
			run := start(t, seed, 1, map[string]string{"difficulty": difficulty, "reaction": "250"})
			enginetest.Play(run, run.Bots(), longestMatch)
			sum += run.Status().Score[1]
		}
		points = append(points, sum)
	}
	if points[0] >= points[1] || points[1] >= points[2] {
		t.Errorf("the computers scored %v", points)
	}
}

func TestPictures(t *testing.T) {
	run := start(t, 3, 1, nil)
	bots := run.Bots()
	enginetest.Play(run, bots, 9000)
	enginetest.Golden(t, "play", enginetest.BothViews(run.Draw))
	enginetest.Play(run, bots, longestMatch)
	enginetest.Golden(t, "winner", enginetest.BothViews(run.Draw))
}
