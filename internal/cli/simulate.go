package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"time"

	"scanline/engine"
	"scanline/engine/input"
	"scanline/engine/replay"
	"scanline/games"
	"scanline/internal/mirror"
	"scanline/internal/script"
)

// idleTicks is how long a run without --ticks may outlast its script.
const idleTicks = 10 * 60 * engine.TicksPerSecond

type simulateCmd struct {
	gameFlags   `embed:""`
	outputFlags `embed:""`
	mirrorFlags `embed:""`

	Script   string `xor:"player" placeholder:"FILE" help:"Lines such as \"120 p1 up a x=-0.5\"."`
	Bot      bool   `xor:"player" help:"Let bots play."`
	Ticks    *int   `placeholder:"N" help:"Stop after N ticks, if the game lasts that long."`
	Realtime bool   `help:"Play at 60 ticks a second."`
}

// simulation is a run with all that feeds and watches it.
type simulation struct {
	run      *engine.Run
	recorder *replay.Recorder // nil without --record
	player   interface{ Play() input.Frame }
	limit    int
	outputs  outputs
	hub      *mirror.Hub
}

func (c *simulateCmd) Run(ctx context.Context) error {
	s, err := c.prepare()
	if err != nil {
		return err
	}
	defer s.hub.Close()
	ticks, err := s.play(ctx, c.Realtime)
	if err := errors.Join(err, s.outputs.close()); err != nil {
		return err
	}
	if s.hub.Finish(s.run.Draw) != nil {
		return errReported
	}
	if ticks == s.limit && c.Ticks == nil {
		warn(errors.New("stopped ten minutes after the last input; give --ticks to go further"))
	}
	return json.NewEncoder(os.Stdout).Encode(replay.ResultOf(s.run, ticks))
}

// prepare checks everything before it touches a file or a port.
func (c *simulateCmd) prepare() (*simulation, error) {
	if orElse(c.Ticks, 0) < 0 {
		return nil, errors.New("--ticks cannot be negative")
	}
	specs, err := mirror.ParseAll(c.Mirror)
	if err != nil {
		return nil, err
	}
	plan, levelsPath, err := c.plan()
	if err != nil {
		return nil, err
	}
	held, err := c.readScript()
	if err != nil {
		return nil, err
	}
	scriptPlayers, lastTick := held.Extent()
	if c.Players == nil {
		plan.Players = playersAtStart(plan, scriptPlayers)
	}
	run, err := games.All.Start(plan)
	if err != nil {
		return nil, err
	}
	s := &simulation{run: run, player: held, limit: orElse(c.Ticks, min(lastTick, math.MaxInt-idleTicks)+idleTicks)}
	if c.Bot {
		s.player, s.limit = run.Bots(), orElse(c.Ticks, math.MaxInt)
	}
	if c.Record != "" {
		s.recorder = replay.NewRecorder(run)
	}
	if s.outputs, err = c.open(s, c.Record, c.Script, levelsPath); err != nil {
		return nil, err
	}
	s.hub = mirror.New(mirror.Config{Card: soundCard(), Warn: warn}, specs...)
	return s, nil
}

func (c *simulateCmd) readScript() (*script.Script, error) {
	if c.Script == "" {
		return &script.Script{}, nil
	}
	file, err := os.Open(c.Script)
	if err != nil {
		return nil, fmt.Errorf("--script: %w", err)
	}
	defer file.Close()
	return script.Read(c.Script, file)
}

// playersAtStart seats everyone whom a script names, unless they can drop in later.
func playersAtStart(plan engine.Plan, named int) int {
	entry, _ := games.All.Find(plan.Game)
	mode, err := entry.Mode(plan.Mode)
	if err != nil || mode.DropIn {
		return 1
	}
	return min(named, mode.MaxPlayers)
}

func (s *simulation) play(ctx context.Context, realtime bool) (ticks int, err error) {
	step, draw := s.run.Step, s.run.Draw
	if s.recorder != nil {
		step = s.recorder.Step
	}
	var frame input.Frame
	var cues engine.Cues
	for start := time.Now(); ticks < s.limit && !s.run.Status().Over; {
		if ctx.Err() != nil {
			return ticks, errInterrupted
		}
		frame, cues = s.player.Play(), engine.Cues{}
		step(&frame, &cues)
		ticks++
		if err := s.outputs.tick(ticks, &cues); err != nil {
			return ticks, err
		}
		s.hub.SetMusic(s.run.Status().Music)
		for _, cue := range cues.Sounds() {
			s.hub.Play(cue.Sound)
		}
		s.hub.Tick(draw)
		if realtime {
			time.Sleep(time.Until(start.Add(time.Duration(ticks) * time.Second / engine.TicksPerSecond)))
		}
	}
	return ticks, nil
}
