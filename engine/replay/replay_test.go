package replay_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/replay"
)

// tally is a game whose state remembers all of its input. Its later rules count
// differently, and keep the total in a wider field beside a new one.
type tally[State any] struct {
	state State
	step  func(*State, *input.Frame)
	total func(*State) int32
}

func (g *tally[S]) Step(in *input.Frame, _ *engine.Cues) { g.step(&g.state, in) }
func (g *tally[S]) Draw(*gfx.Canvas)                     {}
func (g *tally[S]) State() any                           { return &g.state }
func (g *tally[S]) Trace() any                           { return g.state }
func (g *tally[S]) Bot(int, int) engine.Bot              { return nil }
func (g *tally[S]) Status() engine.Status {
	return engine.Status{Players: 1, Score: [input.MaxPlayers]int32{g.total(&g.state)}}
}

func catalogue[S any](rules int, game tally[S]) engine.Catalogue {
	mode := &engine.Mode{Name: "plain", MaxPlayers: 1, Rules: rules, New: func(engine.Setup) engine.Game {
		fresh := game
		return &fresh
	}}
	return engine.Catalogue{{Name: "tally", Modes: []*engine.Mode{mode}}}
}

type firstState struct {
	Total int32
	Last  input.Frame
}

type laterState struct {
	Bonus uint8
	Total int64
}

func firstRules(factor int32) engine.Catalogue {
	return catalogue(1, tally[firstState]{
		step: func(s *firstState, in *input.Frame) {
			s.Total, s.Last = s.Total*factor+int32(in[0].Buttons)+int32(in[3].PX)+1, *in
		},
		total: func(s *firstState) int32 { return s.Total },
	})
}

var (
	today = firstRules(31)
	later = catalogue(2, tally[laterState]{
		step:  func(s *laterState, _ *input.Frame) { s.Total++ },
		total: func(s *laterState) int32 { return int32(s.Total) },
	})
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// session is a recorder with the hash after each tick that still stands.
type session struct {
	*replay.Recorder
	masher *enginetest.Masher
	hashes []uint64
}

func record(ticks int) *session {
	run := must(today.Start(engine.Plan{Game: "tally"}))
	s := &session{replay.NewRecorder(run), enginetest.NewMasher(1), []uint64{engine.Hash(run)}}
	s.play(ticks)
	return s
}

func (s *session) play(ticks int) {
	for range ticks {
		frame := s.masher.Play()
		s.Step(&frame, &engine.Cues{})
		s.hashes = append(s.hashes, engine.Hash(s.Run))
	}
}

func throughFile(r *replay.Replay) *replay.Replay {
	return must(replay.Decode(bytes.NewReader(must(r.Encode()))))
}

func TestAnyMixOfPlayRewindAndSuspendVerifiesAndSeeks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, ticks := record(0), rapid.IntRange(0, 1100)
		for range 5 {
			s.play(ticks.Draw(t, "played"))
			s.Rewind(ticks.Draw(t, "rewound"))
			if s.hashes = s.hashes[:s.Tick()+1]; engine.Hash(s.Run) != s.hashes[s.Tick()] {
				t.Fatal("rewinding reached a state that never was")
			}
			if rapid.Bool().Draw(t, "suspended") {
				s.Recorder = must(replay.Resume(today, throughFile(s.Replay())))
			}
		}
		recorded := throughFile(s.Replay())
		if exact, err := replay.Verify(today, recorded); err != nil || !exact {
			t.Fatalf("exact is %v, with error %v", exact, err)
		}
		player, tick := must(replay.NewPlayer(today, recorded)), rapid.IntRange(0, s.Tick()).Draw(t, "sought")
		if err := player.Seek(tick); err != nil || engine.Hash(player.Run) != s.hashes[tick] {
			t.Fatalf("the seek went astray, with error %v", err)
		}
	})
}

func TestRewindStopsAfterAMinute(t *testing.T) {
	s := record(3 * replay.RewindTicks)
	for s.Rewind(7) {
	}
	if s.Tick() != 2*replay.RewindTicks {
		t.Errorf("it went back to tick %d", s.Tick())
	}
}

func TestUnderNewerRulesAReplayReachesItsTrueResult(t *testing.T) {
	recorded := throughFile(record(2000).Replay())
	if exact, err := replay.Verify(later, recorded); err != nil || exact {
		t.Errorf("exact is %v, with error %v", exact, err)
	}
	player := must(replay.NewPlayer(later, recorded))
	for !player.Done() {
		if err := player.Step(&engine.Cues{}); err != nil {
			t.Fatal(err)
		}
	}
	resumed := must(replay.Resume(later, recorded.Suspended()))
	for _, run := range []*engine.Run{player.Run, resumed.Run} {
		if got, want := run.Status().Score[0], recorded.Result.Score[0]; got != want {
			t.Errorf("the score is %d, and was %d", got, want)
		}
	}
}

func TestVerifyCatchesUndeclaredRulesAndFalseClaims(t *testing.T) {
	recorded := record(1000).Replay()
	if _, err := replay.Verify(firstRules(33), recorded); err == nil {
		t.Error("changed rules went unnoticed")
	}
	recorded.Result.Score = []int32{1}
	if _, err := replay.Verify(today, recorded); err == nil {
		t.Error("a false score went unnoticed")
	}
}

func TestEveryDamagedByteOrCutIsRefusedOrHarmless(t *testing.T) {
	recorded := record(100).Replay()
	file := must(recorded.Encode())
	for i := range file {
		flipped := bytes.Clone(file)
		flipped[i] ^= 0x10
		for _, damaged := range [][]byte{file[:i], flipped} {
			if read, err := replay.Decode(bytes.NewReader(damaged)); err == nil && !bytes.Equal(must(read.Encode()), file) {
				t.Fatalf("damage at byte %d changed the replay unnoticed", i)
			}
		}
	}
}

func TestRefusesNewerAndOversizedFiles(t *testing.T) {
	if _, err := replay.Decode(strings.NewReader("scanline replay 2\n")); !errors.Is(err, replay.ErrNewer) {
		t.Errorf("a newer file gives %v", err)
	}
	_, err := replay.Decode(packed(make([]byte, replay.MaxBytes+1)))
	if err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("an oversized file gives %v", err)
	}
}

func packed(body []byte) *bytes.Buffer {
	file := bytes.NewBufferString("scanline replay 1\n")
	packer := must(gzip.NewWriterLevel(file, gzip.BestSpeed))
	must(packer.Write(body))
	packer.Close()
	return file
}

// FuzzDecode works beneath the compression, whose checksum would stop most inputs.
func FuzzDecode(f *testing.F) {
	for _, r := range []*replay.Replay{record(600).Replay(), record(10).Replay().Suspended()} {
		_, file, _ := bytes.Cut(must(r.Encode()), []byte("\n"))
		var body bytes.Buffer
		must(body.ReadFrom(must(gzip.NewReader(bytes.NewReader(file)))))
		f.Add(body.Bytes())
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		r, err := replay.Decode(packed(body))
		if err != nil {
			return
		}
		if _, err := replay.Verify(today, r); err != nil && strings.Contains(err.Error(), "crashed") {
			t.Fatal(err)
		}
		if player, err := replay.NewPlayer(today, r); err == nil && player.Seek(r.End.Tick) == nil && !player.Done() {
			t.Fatal("a seek to the end stopped short")
		}
		if recorder, err := replay.Resume(today, r); err == nil && recorder.Rewind(100) && recorder.Tick() >= r.End.Tick {
			t.Fatal("a rewind went nowhere")
		}
	})
}
