package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"scanline/engine/random"
)

const savePath = "saves/pong/1.replay"

func TestNewerFilesAreLeftUntouched(t *testing.T) {
	files := []string{settingsFile, "version = 2\n", recordsFile, `{"version": 2}`, savePath, "scanline replay 2\n"}
	s := Open(folderWith(t, files...))
	expect(t, "saves", len(s.Saves("pong")), 0)
	expect(t, "notices", strings.Count(notices(s), "newer"), 3)
	s.ChangeSettings(func(s *Settings) { s.Music = 10 })
	addScore(s, "a", 1)
	expect(t, "closing admits what was not saved", s.Close() != nil, true)
	for ; len(files) > 0; files = files[2:] {
		expect(t, files[0], textOf(t, s.Folder, files[0]), files[1])
	}
}

func TestDamagedFilesAreSetAside(t *testing.T) {
	files := []string{settingsFile, "\x00\x00\x00\x00\x00", recordsFile, `{"version": 1, "boa`, savePath, "scanline replay 1\nxx"}
	s := Open(folderWith(t, files...))
	expect(t, "saves", len(s.Saves("pong")), 0)
	expect(t, "notices", strings.Count(notices(s), "It is kept as"), 3)
	addScore(s, "a", 1)
	expect(t, "scores", len(reopened(t, s).Records().Boards["board"].Scores), 1)
	for ; len(files) > 0; files = files[2:] {
		expect(t, files[0], textOf(t, s.Folder, files[0]+".damaged-*"), files[1])
	}
}

func TestAnOversizedFileIsRefusedAndKept(t *testing.T) {
	text := strings.Repeat("#", maxSettingsBytes+1)
	s := Open(folderWith(t, settingsFile, text))
	expect(t, "the limit is named", strings.Contains(notices(s), "1 MiB"), true)
	s.ChangeSettings(func(s *Settings) { s.Music = 10 })
	expect(t, "closing admits what was not saved", s.Close() != nil, true)
	expect(t, "the file is kept", textOf(t, s.Folder, settingsFile) == text, true)
}

func TestTwoCopiesKeepEachOthersScores(t *testing.T) {
	folder := folderWith(t)
	one, other := Open(folder), Open(folder)
	for i := range BoardSize / 2 {
		addScore(one, fmt.Sprint("one", i), int32(i))
		addScore(other, fmt.Sprint("other", i), int32(i))
	}
	check(t, other.Close())
	expect(t, "scores", len(reopened(t, one).Records().Boards["board"].Scores), BoardSize)
}

func TestOnlyTheReplaysOfScoresOnABoardAreKept(t *testing.T) {
	s := Open(folderWith(t))
	for i := range BoardSize + 2 {
		s.KeepReplay(strconv.Itoa(i), shortRun(t))
		addScore(s, strconv.Itoa(i), int32(i))
	}
	s = reopened(t, s)
	for i := range BoardSize + 2 {
		_, err := s.LoadReplay(strconv.Itoa(i))
		expect(t, fmt.Sprint("replay ", i, " opens"), err == nil, i >= 2)
	}
}

func TestTheLatestSavesAreKept(t *testing.T) {
	s := Open(folderWith(t))
	for i := range SavesPerMode + 1 {
		s.Suspend(Save{strconv.Itoa(i), shortRun(t)}, "")
	}
	s.Suspend(Save{"6", shortRun(t)}, "2")
	s.Discard("pong", "4")
	var ids []string
	for _, save := range reopened(t, s).Saves("pong") {
		ids = append(ids, save.ID)
	}
	expect(t, "saves", fmt.Sprint(ids), "[6 5 3 1]")
}

// A dangling link in the lock's place fails every write, as a read-only disk does, even for root.
func TestAFailedWriteLosesNothingAndIsMadeLater(t *testing.T) {
	first := Open(folderWith(t))
	addScore(first, "a", 1)
	first.Suspend(Save{"1", shortRun(t)}, "")
	check(t, first.Close())
	lock := first.Folder.path("lock")
	check(t, os.Remove(lock))
	check(t, os.Symlink(first.Folder.path("no", "such", "place"), lock))

	s := Open(first.Folder)
	addScore(s, "b", 2)
	s.Suspend(Save{"2", shortRun(t)}, "1")
	expect(t, "the player is told", strings.HasPrefix(<-s.notices, "cannot save"), true)
	meanwhile := Open(s.Folder)
	expect(t, "scores meanwhile", len(meanwhile.Records().Boards["board"].Scores), 1)
	expect(t, "the save meanwhile", meanwhile.Saves("pong")[0].ID, "1")
	check(t, meanwhile.Close())

	check(t, os.Remove(lock))
	s = reopened(t, s)
	expect(t, "scores", len(s.Records().Boards["board"].Scores), 2)
	expect(t, "saves", len(s.Saves("pong")), 1)
	expect(t, "the save", s.Saves("pong")[0].ID, "2")
}

// The folder holds what the first release wrote, and must open in every later one.
func TestTheFirstFormatsOpen(t *testing.T) {
	folder := folderWith(t)
	check(t, os.CopyFS(string(folder), os.DirFS("testdata/version1")))
	s := reopened(t, Open(folder))
	score := s.Records().Boards["bricks/arcade/Skyward"].Scores[0]
	_, err := s.LoadReplay(score.Replay)
	check(t, err)
	expect(t, "initials", score.Initials, "BCA")
	expect(t, "music", s.Settings().Music, 100)
	expect(t, "saves", len(s.Saves("golf")), 1)
	expect(t, "notices", notices(s), "")
}

const victimFolder = "SCANLINE_TEST_VICTIM"

// writeForEver says which round each file has reached, once it is on disk.
func writeForEver(t *testing.T, folder Folder) {
	for run := shortRun(t); ; {
		s := Open(folder)
		round := s.Records().Boards["board"].Reached + 1
		var last string
		if saves := s.Saves("pong"); len(saves) > 0 {
			last = saves[0].ID
		}
		s.Suspend(Save{NewID(time.Now()), run}, last)
		s.ChangeSettings(func(s *Settings) { s.Music = round % 100 })
		s.ChangeBoard("board", func(Board) Board { return Board{Reached: round, Bests: make([]int32, 20_000)} })
		check(t, s.Close())
		fmt.Println(round)
	}
}

func TestAKillAtAnyMomentLeavesTheDataWhole(t *testing.T) {
	if folder := os.Getenv(victimFolder); folder != "" {
		writeForEver(t, Folder(folder))
	}
	folder, chance := folderWith(t), random.New(1)
	for range 40 {
		victim := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		victim.Env = append(os.Environ(), victimFolder+"="+string(folder))
		output, err := victim.StdoutPipe()
		check(t, err)
		check(t, victim.Start())
		var stored int
		_, err = fmt.Fscan(bufio.NewReader(output), &stored)
		check(t, err)
		time.Sleep(time.Duration(chance.Below(30_000)) * time.Microsecond)
		check(t, victim.Process.Kill())
		_ = victim.Wait() // it reports the kill

		s := Open(folder)
		expect(t, "the records are no older", s.Records().Boards["board"].Reached >= stored, true)
		expect(t, "there is a save", len(s.Saves("pong")) > 0, true)
		expect(t, "notices", notices(s), "")
		check(t, s.Close())
	}
}

func FuzzRecords(f *testing.F) {
	f.Add([]byte(`{"version":1,"goals":{"pong":1},"boards":{"board":{"scores":[{"id":"a","points":3}],"bests":[1]}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		records, _ := parseRecords(data)
		records.Boards["board"] = records.Boards["board"].WithScore(Score{ID: "new"}, Ranking{}).WithBest(2, 1, Ranking{})
		expect(t, "the board is bounded", len(records.Boards["board"].Scores) <= BoardSize, true)
	})
}
