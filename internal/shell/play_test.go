package shell

import (
	"strings"
	"testing"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/replay"
	"scanline/games"
	"scanline/internal/controls"
	"scanline/internal/store"
)

const second = engine.TicksPerSecond

func eachMode(t *testing.T, test func(t *testing.T, r *rig, p *play)) {
	for _, entry := range games.All {
		for _, mode := range entry.Modes {
			t.Run(entry.Name+"/"+mode.Name, func(t *testing.T) {
				r := newRig(t)
				test(t, r, r.begin(entry.Name, mode.Title))
			})
		}
	}
}

func TestQuitsAndContinuesExactlyThere(t *testing.T) {
	eachMode(t, func(t *testing.T, r *rig, before *play) {
		r.botPlays(11 * second)
		hash, tick := engine.Hash(before.run), before.recorder.Tick()
		r.relaunch()
		r.openCard(before.plan.Game)
		r.set("Mode", before.run.Mode.Title)
		r.choose("Continue")
		after := on[*play](r)
		expect(t, "state", engine.Hash(after.run), hash)
		expect(t, "tick", after.recorder.Tick(), tick)

		r.botPlays(10 * second)
		exact, err := replay.Verify(games.All, after.recorder.Replay())
		expect(t, "the whole run's replay fails with", err, nil)
		expect(t, "it is exact", exact, true)
	})
}

func TestRewindsToAnEarlierState(t *testing.T) {
	eachMode(t, func(t *testing.T, r *rig, p *play) {
		r.botPlays(3 * second)
		hash := engine.Hash(p.run)
		r.botPlays(10 * second)
		expect(t, "assisted before", p.recorder.Notes.Assisted, false)
		r.hold(input.Select, 10*second/rewindSpeed)
		expect(t, "state", engine.Hash(p.run), hash)
		expect(t, "assisted after", p.recorder.Notes.Assisted, true)
	})
}

func TestAKillLosesAtMostTenSeconds(t *testing.T) {
	r := newRig(t)
	p := r.begin("impact", "Campaign")
	r.botPlays(29 * second)
	p.abandoned = true // so that closing saves nothing more
	r.relaunch()
	saves := r.Store.Saves("impact")
	if len(saves) != 1 || p.recorder.Tick()-saves[0].Replay.End.Tick > 10*second {
		t.Errorf("after %d ticks the saves are %v", p.recorder.Tick(), saves)
	}
}

func TestPausesWhenFocusOrThePadGoes(t *testing.T) {
	for name, raw := range map[string]*controls.Raw{
		"focus": {Unfocused: true, Pads: []controls.RawPad{rawPad(0, input.Pad{})}},
		"pad":   {},
	} {
		r := newRig(t)
		p := r.begin("pong", "Arcade")
		r.Update(raw)
		on[*pauseMenu](r)
		tick := p.recorder.Tick()
		r.wait(second)
		expect(t, "ticks played after losing the "+name, p.recorder.Tick(), tick)
		r.Picture()
		r.wait(second)
		expect(t, "the picture is still", r.Picture() == nil, true)
		r.tap(input.Start)
		expect(t, "play goes on", p.recorder.Tick() > tick, true)
	}
}

func TestAPressShowsInThePictureOfItsOwnTick(t *testing.T) {
	r := newRig(t)
	p := r.begin("pong", "Classic")
	r.wait(second)
	twin := p.run.Mode.New(p.run.Setup)
	var now engine.Snapshot
	now.Take(p.run)
	now.Restore(twin)
	twin.Step(&input.Frame{{Buttons: input.Down}}, &engine.Cues{})
	r.hold(input.Down, 1)
	want := gfx.NewView(gfx.Width, gfx.Height).Render(twin.Draw)
	expect(t, "the pictures agree", string(r.screen.Render(r.Draw).Pix) == string(want.Pix), true)
}

func TestHalfSpeedHalvesTheTicksAndMarksTheRun(t *testing.T) {
	r := newRig(t)
	r.Store.ChangeSettings(func(s *store.Settings) { s.Speed = 50 })
	p := r.begin("bricks", "Arcade")
	before := p.recorder.Tick()
	r.wait(2 * second)
	expect(t, "ticks", p.recorder.Tick()-before, second)
	expect(t, "assisted", p.recorder.Notes.Assisted, true)
}

func TestOnePressRetries(t *testing.T) {
	r := newRig(t)
	first := r.begin("bricks", "Arcade")
	r.lose()
	r.tap(input.Start)
	again := on[*play](r)
	expect(t, "a new run", again != first && again.ending == nil, true)
	expect(t, "saves of the finished one", len(r.Store.Saves("bricks")), 0)
}

func TestAFriendJoinsWithOneButtonAndStaysForTheNextRun(t *testing.T) {
	for game, mode := range map[string]string{"impact": "Campaign", "pong": "Party"} {
		r := newRig(t)
		p := r.begin(game, mode)
		r.wait(4 * second)
		for _, friend := range []input.Buttons{0, input.A, input.A, input.A, 0} {
			pads := []controls.RawPad{rawPad(0, input.Pad{Buttons: input.Up}), rawPad(1, input.Pad{Buttons: friend})}
			r.Update(&controls.Raw{Pads: pads})
			expect(t, "player 1 is steering", p.frame[0].Held(input.Up), true)
		}
		expect(t, game+" players", p.players(), 2)
		expect(t, game+" scores", p.run.Status().Players, 2)
		r.wait(1) // which unplugs the friend's pad
		r.choose("Start again")
		expect(t, game+" players in the next run", on[*play](r).run.Plan.Players, 2)
	}
}

func TestTheDailyChallengeFollowsTheDate(t *testing.T) {
	for _, entry := range games.All {
		r := newRig(t)
		r.openCard(entry.Name)
		r.choose("Daily challenge")
		p := on[*play](r)
		expect(t, "seed", p.run.Plan.Seed, 20270102)
		expect(t, "board", p.board(), entry.Name+"/daily/2027-01-02")
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	eachMode(t, func(t *testing.T, r *rig, _ *play) {
		r.botPlays(6 * second)
		r.awaitDisk()
		raw := &controls.Raw{Pads: []controls.RawPad{rawPad(0, input.Pad{Buttons: input.Left})}}
		// A tick in the seconds between two saves.
		expect(t, "allocations", testing.AllocsPerRun(second, func() {
			r.Update(raw)
			r.Picture()
		}), 0)
	})
}

// brittle is a game that panics when B is pressed.
type brittle struct{ engine.Game }

func (b brittle) Step(in *input.Frame, cues *engine.Cues) {
	if in[0].Held(input.B) {
		panic("brittle")
	}
	b.Game.Step(in, cues)
}

func TestACrashReturnsToTheMenuAndLeavesItsReplay(t *testing.T) {
	entry, mode := *games.All[2], *games.All[2].Modes[0]
	sound := mode.New
	mode.New = func(setup engine.Setup) engine.Game { return brittle{sound(setup)} }
	entry.Modes = []*engine.Mode{&mode}
	r := newRig(t)
	r.close()
	r.open(engine.Catalogue{&entry})
	r.begin(entry.Name, mode.Title)
	r.wait(10 * second)
	r.tap(input.B)
	on[*menu](r)
	_, path, _ := strings.Cut(r.toasts.waiting[0], " is in ")
	r.close()

	recorded, err := store.ReadReplay(path)
	if err != nil {
		t.Fatal(err)
	}
	if _, err = replay.Verify(r.Games, recorded); err == nil || !strings.Contains(err.Error(), "brittle") {
		t.Errorf("the replay ends in %v, and should crash again", err)
	}
}
