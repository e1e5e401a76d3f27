// Package arcade is the modern Space Impact: the campaign, practice at one of
// its stages, and the endless game.
//
// The rules (stage.go and the files it calls) change a State and announce what
// happened through feedback.go. The draw files only read.
package arcade

import (
	"scanline/engine"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/engine/synth"
	"scanline/games/impact/waves"
)

// The modes that this package plays.
var (
	CampaignMode = newMode(Campaign, "arcade", "Campaign", "Eight stages and eight bosses, alone or with a friend.")
	PracticeMode = newMode(Practice, "practice", "Practice", "Any one stage, or just its boss, with continues to spare.")
	EndlessMode  = newMode(Endless, "endless", "Endless", "Waves dealt from a seed, harder with every boss. No continues.")
)

var (
	difficultyOption = engine.Option{Key: "difficulty", Title: "Difficulty", Choices: difficulties, Default: int(normal)}
	startOption      = engine.Option{Key: "start", Title: "Start at", Choices: []string{"waves", "boss"}}
)

const practiceContinues = 9

func newMode(rules Rules, name, title, blurb string) *engine.Mode {
	mode := &engine.Mode{
		Name: name, Title: title, Blurb: blurb,
		MaxPlayers: len(State{}.Ships), DropIn: true,
		UsesLevels: true, Practice: rules == Practice,
		Controls: []engine.Control{
			{Buttons: "←↑→↓", Does: "Fly"}, {Buttons: "A", Does: "Hold to fire"}, {Buttons: "B", Does: "Special"},
		},
		Options: []engine.Option{difficultyOption},
		Rules:   1,
		Tuning:  func() any { return defaultTuning() },
		New:     func(setup engine.Setup) engine.Game { return newGame(rules, setup) },
	}
	if rules == Practice {
		mode.Options = append(mode.Options, startOption)
	}
	return mode
}

// game is a state together with what never changes in play.
type game struct {
	world
	set    *waves.Set
	tuning *Tuning
	art    *art
	sounds *sounds
	cues   *engine.Cues // of the tick being played
}

// world lets game embed State, and still have the method of that name.
type world = State

func newGame(rules Rules, setup engine.Setup) *game {
	g := &game{set: setup.Levels.(levels).Set, tuning: setup.Tuning.(*Tuning), art: loadArt(), sounds: loadSounds()}
	g.Random, g.Rules = random.New(setup.Seed), rules
	g.Difficulty = Difficulty(setup.Options[difficultyOption.Key])
	g.First, g.Stage = int16(setup.Level-1), int16(setup.Level-1)
	switch rules {
	case Campaign:
		g.Continues = g.grade().Continues
	case Practice:
		g.Continues = practiceContinues
	}
	if setup.Options[startOption.Key] == 1 {
		g.Scroll, g.NextWave = g.stage().BossAt, int16(len(g.stage().Waves))
	}
	for seat := range setup.Players {
		g.launch(seat)
	}
	return g
}

func (g *game) State() any { return &g.world }

func (g *game) Step(in *input.Frame, cues *engine.Cues) {
	g.cues = cues
	g.step(in)
}

func (g *game) Status() engine.Status {
	status := engine.Status{
		Over: g.Phase >= phaseWon, Won: g.Phase == phaseWon,
		Level: int(g.Stage) + 1, Goals: uint8(g.Feats), Music: g.music(),
	}
	if g.Rules != Endless && g.Cleared > 0 {
		status.Finished, status.FinishedScore = g.progress(), g.StageScore
	}
	for seat := range g.Ships {
		if g.Ships[seat].Status != absent {
			status.Players, status.Score[seat] = seat+1, g.Ships[seat].Score
		}
	}
	return status
}

func (g *game) music() *synth.Sound {
	switch {
	case g.Phase == phaseEnding || g.Phase == phaseWon:
		return g.sounds.ending
	case !g.anyShip(flying):
		return nil
	case g.Phase == phaseWaves:
		return g.sounds.stages[g.scene()]
	case g.Phase == phaseBoss:
		return g.sounds.boss
	}
	return nil
}

var phaseNames = [...]string{"waves", "warning", "boss", "wreck", "tally", "ending", "won", "lost"}

type trace struct {
	State      string `json:"state"`
	Stage      int    `json:"stage"`
	Energy     int16  `json:"energy"`
	Score      int32  `json:"score"`
	ShipX      int    `json:"ship_x"`
	ShipY      int    `json:"ship_y"`
	Gun        uint8  `json:"gun"`
	Ammo       uint8  `json:"ammo"`
	Continues  int8   `json:"continues"`
	Enemies    int    `json:"enemies"`
	Bullets    int    `json:"bullets"`
	Boss       bool   `json:"boss"`
	BossHealth int32  `json:"boss_health"`
}

func (g *game) Trace() any {
	ship := &g.Ships[0]
	return trace{
		State: phaseNames[g.Phase], Stage: g.stageNumber(), Continues: g.Continues,
		Energy: ship.Energy, Score: ship.Score, Gun: ship.Gun + 1, Ammo: ship.Ammo,
		ShipX: ship.Pos.X.Round(), ShipY: ship.Pos.Y.Round(),
		Enemies: occupied(g.Enemies[:]), Bullets: occupied(g.Bullets[:]),
		Boss: g.Phase == phaseBoss, BossHealth: g.Boss.Health,
	}
}
