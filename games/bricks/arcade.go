package bricks

import (
	"cmp"

	assets "scanline/assets/bricks"
	"scanline/engine"
	"scanline/engine/random"
	"scanline/engine/synth"
	"scanline/games/bricks/bot"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
	"scanline/games/bricks/view"
)

// rulesVersion is shared by the modes that package rules plays.
const rulesVersion = 1

var (
	difficulty = engine.Option{
		Key: "difficulty", Title: "Difficulty",
		Choices: []string{rules.Easy: "easy", rules.Normal: "normal", rules.Hard: "hard"}, Default: rules.Normal,
	}
	pairing = engine.Option{
		Key: "pair", Title: "Two players", Choices: []string{"together", "turns"},
		Relevant: func(players int) bool { return players > 1 },
	}
	controls = []engine.Control{
		{Buttons: "←→", Does: "Move"},
		{Buttons: "A", Does: "Serve, fire"},
		{Buttons: "B", Does: "Skip at 80%"},
	}
)

func inTurn(options map[string]string) bool { return options[pairing.Key] == "turns" }

var arcadeMode = &engine.Mode{
	Name:       "arcade",
	Title:      "Arcade",
	Blurb:      "Break your way from the garden to orbit in forty levels, or play any LBreakout set.",
	MaxPlayers: rules.MaxPlayers,
	TakesTurns: inTurn,
	UsesLevels: true,
	Controls:   controls,
	Options:    []engine.Option{difficulty, pairing},
	Rules:      rulesVersion,
	Tuning:     func() any { return rules.NewTuning() },
	New: func(setup engine.Setup) engine.Game {
		return newArcade(setup, setup.Levels.(*set).levels, !setup.Custom)
	},
}

var sprintMode = &engine.Mode{
	Name:       "sprint",
	Title:      "Sprint",
	Blurb:      "Five levels dealt at random, one from each world. How high can you score?",
	MaxPlayers: rules.MaxPlayers,
	TakesTurns: inTurn,
	Controls:   controls,
	Options:    []engine.Option{difficulty, pairing},
	Rules:      rulesVersion,
	Tuning:     func() any { return rules.NewTuning() },
	Deal:       func(uint64) engine.LevelFile { return campaignFile },
	New: func(setup engine.Setup) engine.Game {
		return newArcade(setup, pickFive(setup.Levels.(*set).levels, setup.Seed), true)
	},
}

// pickFive takes one of the campaign's levels from each look, and never the boss.
func pickFive(campaign []level.Level, seed uint64) []level.Level {
	var choices [level.Looks][]level.Level
	for _, l := range campaign {
		if !l.Boss {
			choices[l.Look] = append(choices[l.Look], l)
		}
	}
	chance := random.New(seed)
	var hand []level.Level
	for _, levels := range choices {
		hand = append(hand, levels[chance.Below(len(levels))])
	}
	return hand
}

// arcade joins the rules and their view into an engine.Game.
type arcade struct {
	*rules.Game
	*view.View
	tunes *synth.Bank
}

func newArcade(setup engine.Setup, levels []level.Level, ours bool) *arcade {
	game := rules.New(rules.Config{
		Levels:     levels,
		FirstLevel: setup.Level,
		Seed:       setup.Seed,
		Seats:      setup.Players,
		InTurn:     pairing.Text(setup.Options[pairing.Key]) == "turns",
		Difficulty: setup.Options[difficulty.Key],
		Tuning:     setup.Tuning.(*rules.Tuning),
		Campaign:   ours,
	})
	return &arcade{Game: game, View: view.New(game), tunes: assets.Sounds()}
}

func (a *arcade) State() any { return &a.Game.State }

func (a *arcade) Bot(seat, reaction int) engine.Bot { return bot.New(a.Game, seat, reaction) }

func (a *arcade) Status() engine.Status {
	status := engine.Status{
		Over: a.Phase == rules.Over, Won: a.Won(),
		Players: a.Seats, Level: int(a.Board().Level),
		Finished: int(a.Finished), FinishedScore: a.FinishedScore,
		Goals: a.Goals,
	}
	for seat := range a.Seats {
		status.Score[seat] = a.Players[seat].Score
	}
	tune := cmp.Or(a.Level().Music, level.LookNames[a.Level().Look])
	if tune != level.Silence && !status.Over {
		status.Music = a.tunes.Get(tune)
	}
	return status
}

type trace struct {
	State   string `json:"state"`
	Level   int32  `json:"level"`
	Lives   int32  `json:"lives"`
	Bricks  int32  `json:"bricks"`
	PaddleX int    `json:"paddle_x"`
	BallX   int    `json:"ball_x"`
	BallY   int    `json:"ball_y"`
	Balls   int    `json:"balls"`
	Score   int32  `json:"score"`
	Player  uint8  `json:"player"`
	Exit    bool   `json:"exit"`
	Boss    int32  `json:"boss"`
}

func (a *arcade) Trace() any {
	states := [...]string{rules.Playing: "play", rules.Missed: "missed", rules.Cleared: "cleared", rules.Over: "over"}
	board, player := a.Board(), &a.Players[a.Turn]
	t := trace{
		State: states[a.Phase], Level: board.Level, Lives: board.Lives, Bricks: board.Left,
		PaddleX: player.Paddle.X.Round(), Balls: a.BallCount(),
		Score: player.Score, Player: a.Turn + 1, Exit: board.ExitOpen, Boss: board.Boss.Health,
	}
	if ball := a.FirstBall(); ball != nil {
		t.BallX, t.BallY = ball.At.Round()
		if ball.Mode == rules.Serving {
			t.State = "serve"
		}
	}
	return t
}
