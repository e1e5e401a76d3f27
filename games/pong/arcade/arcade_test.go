package arcade

import (
	"slices"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/input"
	"scanline/games/pong/court"
)

func TestEveryWayOfSteeringHasOneSpeedLimit(t *testing.T) {
	const lowest = court.Bottom - 17
	for name, test := range map[string]struct {
		options string
		pad     input.Pad
		want    int
	}{
		"keys":                     {"", input.Pad{Buttons: input.Down}, lowest},
		"stick speed":              {"", input.Pad{Y: 13}, court.MiddleY + 26},
		"stick position":           {"stick=position", input.Pad{Y: 64}, court.MiddleY + 40},
		"keys beside such a stick": {"stick=position", input.Pad{Buttons: input.Down}, lowest},
		"mouse":                    {"", input.Pad{Pointing: true, PY: 200}, 200},
	} {
		s := start(t, engine.Plan{}, test.options).holding(test.pad)
		for range 50 {
			if s.wait(1).Match.Bats[0].Speed > s.live.Tuning.BatSpeed {
				t.Fatalf("%s: too fast", name)
			}
		}
		if got := s.Match.Bats[0].Y.Round(); got != test.want {
			t.Errorf("%s: the bat is at %d, want %d", name, got, test.want)
		}
	}
}

func TestAStickAtRestCentresTheBatButReleasedKeysDoNot(t *testing.T) {
	for pad, centres := range map[input.Pad]bool{{Y: 100}: true, {Buttons: input.Down}: false} {
		s := start(t, engine.Plan{}, "stick=position").holding(pad).wait(20).holding().wait(30)
		if y := s.Match.Bats[0].Y.Round(); (y == court.MiddleY) != centres {
			t.Errorf("after %+v the bat rests at %d", pad, y)
		}
	}
}

func TestWhoPlaysWhichBat(t *testing.T) {
	for _, test := range []struct {
		plan    engine.Plan
		options string
		want    []bool // by bat: whether a person has it
	}{
		{engine.Plan{Players: 1}, "", []bool{true, false}},
		{engine.Plan{Players: 2}, "", []bool{true, true}},
		{engine.Plan{Players: 2}, "format=doubles", []bool{true, true, false, false}},
		{engine.Plan{Players: 2}, "format=co-op", []bool{true, false, true, false}},
		{engine.Plan{Players: 3}, "", []bool{true, true, true, false}},
		{engine.Plan{Players: 2, Mode: "ladder"}, "", []bool{true, false, true, false}},
	} {
		up := input.Pad{Buttons: input.Up}
		s := start(t, test.plan, test.options).holding(up, up, up, up).until(inStage(playing)).wait(30)
		var got []bool
		for _, bat := range s.Match.Bats[:s.Match.BatCount()] {
			got = append(got, (bat.Y-bat.Half).Round() == court.Top)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%d players, %q: the bats that obeyed are %v", test.plan.Players, test.options, got)
		}
	}
}

func TestOneButtonJoinsAndTheScoreStands(t *testing.T) {
	s := start(t, engine.Plan{}, "").until(func(s *session) bool { return s.Match.PointsPlayed() == 2 })
	join := input.Pad{Buttons: input.A}
	if s.holding(input.Pad{}, join).wait(1); !s.human(court.Blue) || s.Status().Players != 2 {
		t.Error("player 2 did not take over from the computer")
	}
	if s.holding(input.Pad{}, input.Pad{}, join).wait(1); s.Status().Players != 4 || s.Match.PointsPlayed() != 2 {
		t.Errorf("after player 3 joined: %+v", s.Status())
	}
}

func TestHandicapsSetEachSidesBat(t *testing.T) {
	bats := start(t, engine.Plan{}, "red-bat=giant blue-bat=short").Match.Bats
	if red, blue := (2 * bats[0].Half).Round(), (2 * bats[1].Half).Round(); red != 60 || blue != 24 {
		t.Errorf("the bats are %d and %d long", red, blue)
	}
}

func TestTheReplayIsTheWinningShotSlowedDown(t *testing.T) {
	for seed := range uint64(60) {
		plan := engine.Plan{Mode: "party", Seed: seed, Players: 1 + int(seed%4)}
		s := start(t, plan, "points=3 reaction=250")
		if seed%3 == 0 {
			s.player = enginetest.NewMasher(seed) // who joins at any moment
		}
		won := s.until(func(s *session) bool { return s.Match.Phase == court.Finished }).Match
		s.holding().until(inStage(replaying))
		began, shot := s.Ticks, s.Replay.Recorded-s.Replay.Shown
		if s.until(isOver); s.Replay.Match != won {
			t.Fatalf("seed %d: the replay ended otherwise than the match", seed)
		}
		if shot == 0 || s.Ticks-began < shot*slowdown {
			t.Errorf("seed %d: %d ticks were shown in %d", seed, shot, s.Ticks-began)
		}
	}
}

func TestAButtonSkipsTheReplay(t *testing.T) {
	s := start(t, engine.Plan{}, "points=1").until(inStage(replaying)).wait(skipDelay)
	if !s.holding(input.Pad{Buttons: input.A}).wait(1).over() {
		t.Error("it plays on")
	}
}

func TestTheBotClimbsTheLadderAndMeetsEveryGoal(t *testing.T) {
	for seed := range uint64(5) {
		options := [2]string{"", "stick=position"}[seed%2]
		status := start(t, engine.Plan{Mode: "ladder", Seed: seed}, options).until(isOver).Status()
		if !status.Won || status.Level != 6 || status.Finished != 6 || status.Goals != 0b111 || status.Merit[0] <= status.FinishedScore {
			t.Errorf("seed %d: %+v", seed, status)
		}
	}
	if status := start(t, engine.Plan{Mode: "ladder", Level: 6}, "").until(isOver).Status(); status.Goals&0b110 != 0b010 {
		t.Errorf("starting at the top meets goals %03b", status.Goals)
	}
}

func TestADefeatEndsTheClimb(t *testing.T) {
	s := start(t, engine.Plan{Mode: "ladder", Level: 4}, "").holding().until(isOver).wait(2 * resultTicks)
	if status := s.Status(); !status.Over || status.Won || status.Level != 4 || status.Finished != 0 || status.Music.Name != "defeat" {
		t.Errorf("%+v", status)
	}
}

func TestReturnsAreHeardOnTheirSideAndFeltByTheirPlayer(t *testing.T) {
	s := start(t, engine.Plan{Players: 2}, "")
	for hit := int16(1); hit <= 6; hit++ {
		side := s.until(rallyOf(hit)).Match.Balls[0].Owner
		i := slices.IndexFunc(s.cues.Sounds(), func(cue engine.SoundCue) bool { return cue.Sound.Name == "hit" || cue.Sound.Name == "smash" })
		if i < 0 {
			t.Fatalf("hit %d is silent", hit)
		}
		cue := s.cues.Sounds()[i]
		if (cue.Pan > 0) != (side == court.Blue) || cue.Sound.Name == "hit" && (cue.Semitones > 0) != (hit >= 4) {
			t.Errorf("hit %d, by side %d, sounds as %+v", hit, side, cue)
		}
		if s.cues.Rumbles[side].Percent == 0 || s.cues.Rumbles[side.Other()].Percent != 0 {
			t.Errorf("hit %d, by side %d, rumbles %v", hit, side, s.cues.Rumbles)
		}
	}
}

func TestMatchPointIsHeard(t *testing.T) {
	s := start(t, engine.Plan{}, "points=3").until(func(s *session) bool { return s.Match.Decisive() && s.Match.Phase == court.Serving })
	if s.cues.Sounds()[0].Sound.Name != "match_point" || s.Status().Music.Name != "brink" {
		t.Errorf("the sound is %s, over the tune %s", s.cues.Sounds()[0].Sound.Name, s.Status().Music.Name)
	}
}
