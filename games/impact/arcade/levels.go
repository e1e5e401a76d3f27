package arcade

import (
	"scanline/assets/impact"
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/games/impact/waves"
)

// LevelFormat reads wave files for the engine.
var LevelFormat = &engine.LevelFormat{
	Noun: "stage", SetNoun: "mission",
	Builtin: func() []engine.LevelFile { return []engine.LevelFile{{Name: "campaign", Text: impact.Campaign}} },
	Read: func(file engine.LevelFile) (engine.Levels, error) {
		set, err := waves.Parse(file.Name, file.Text)
		if err != nil {
			return nil, err
		}
		return levels{set}, nil
	},
}

type levels struct{ *waves.Set }

func (l levels) Len() int               { return len(l.Stages) }
func (l levels) Title(stage int) string { return l.Stages[stage].Name }
func (l levels) Warnings() []error      { return nil }

func (l levels) Facts() map[string]int {
	facts := map[string]int{"waves": 0, "enemies": 0}
	for _, stage := range l.Stages {
		for _, wave := range stage.Waves {
			facts["waves"]++
			facts["enemies"] += wave.Size()
		}
	}
	return facts
}

// practise begins one stage at normal difficulty.
func (l levels) practise(stage int) *game {
	return newGame(Practice, engine.Setup{
		Players: 1, Level: stage + 1, Levels: l, Tuning: defaultTuning(),
		Options: map[string]int{difficultyOption.Key: int(normal)},
	})
}

// Preview shows a stage's scene and its boss.
func (l levels) Preview(stage int, c *gfx.Canvas) {
	g := l.practise(stage)
	g.Scroll, g.Ships[0].Timer = g.stage().BossAt, 0
	g.begin(phaseBoss)
	g.summonBoss()
	g.cues = &engine.Cues{}
	for range entryTicks {
		g.stepBoss()
	}
	g.Draw(c)
}

// Check has the bot fly the stage, with a practice game's continues.
func (l levels) Check(stage int) error {
	const patience = 15 * 60 * engine.TicksPerSecond
	g := l.practise(stage)
	bots := engine.NewBots(g, 1, 0)
	for tick := 0; tick < patience && g.Phase < phaseWon; tick++ {
		in := bots.Play()
		g.Step(&in, &engine.Cues{})
	}
	if g.Phase != phaseWon {
		const message = "the bot gets no further than %d seconds into this stage; thin out its waves there"
		return g.stage().Line.Errorf(message, g.Scroll/engine.TicksPerSecond)
	}
	return nil
}
