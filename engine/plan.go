package engine

import (
	"cmp"
	"fmt"

	"github.com/fxamacker/cbor/v2"

	"scanline/engine/input"
)

// Plan is every choice that a run starts from, in a form that can be stored.
// What is left zero takes its default.
type Plan struct {
	Game, Mode string
	Seed       uint64
	Players    int
	Level      int
	Options    map[string]string
	Levels     LevelFile
	Dealt      LevelFile       // what the mode's Deal returned
	Tuning     cbor.RawMessage `cbor:",omitempty"`
	Bests      []int32
}

// Setup is a Plan checked and parsed, as a game receives it.
type Setup struct {
	Seed    uint64
	Players int // people, from 1 to the mode's MaxPlayers
	Level   int // where to begin, from 1
	// Options has a value for each of the mode's options, by key.
	Options map[string]int
	// Levels is what the entry's Read returned, if the mode uses or deals levels.
	Levels Levels
	// Custom is true when Levels is not one of the game's own sets.
	Custom bool
	// Tuning is of the type that the mode's Tuning returns.
	Tuning any
	// Bests are the player's best scores by level, zero or absent where there
	// is none. They are for drawing only.
	Bests []int32
}

// Run is a game together with what it was started from.
type Run struct {
	Game
	Entry *Entry
	Mode  *Mode
	// Plan has its defaults filled in, so it means the same in any release.
	Plan  Plan
	Setup Setup

	frame input.Frame
}

// Start begins a run of the game that the plan names.
func (c Catalogue) Start(plan Plan) (*Run, error) {
	entry, err := c.Find(plan.Game)
	if err != nil {
		return nil, err
	}
	return entry.Start(plan)
}

// Start begins a run, or says what is wrong with the plan.
func (e *Entry) Start(plan Plan) (*Run, error) {
	mode, err := e.Mode(plan.Mode)
	if err != nil {
		return nil, err
	}
	plan.Game, plan.Mode = e.Name, mode.Name
	plan.Players, plan.Level = cmp.Or(plan.Players, 1), cmp.Or(plan.Level, 1)
	if plan.Players < 1 || plan.Players > mode.MaxPlayers {
		return nil, fmt.Errorf("%s %s cannot take %d players; the most is %d", e.Name, mode.Name, plan.Players, mode.MaxPlayers)
	}
	run := &Run{Entry: e, Mode: mode, Plan: plan}
	run.Setup = Setup{Seed: plan.Seed, Players: plan.Players, Level: plan.Level, Bests: plan.Bests}
	for _, prepare := range []func() error{run.prepareOptions, run.prepareLevels, run.prepareTuning} {
		if err := prepare(); err != nil {
			return nil, err
		}
	}
	run.Game = mode.New(run.Setup)
	return run, nil
}

func (r *Run) prepareOptions() (err error) {
	if r.Setup.Options, err = r.Mode.parseOptions(r.Plan.Options); err != nil {
		return err
	}
	r.Plan.Options = map[string]string{}
	for _, option := range r.Mode.Options {
		r.Plan.Options[option.Key] = option.Text(r.Setup.Options[option.Key])
	}
	return nil
}

func (r *Run) prepareLevels() (err error) {
	given := r.Plan.Levels.Name != ""
	if given && !r.Mode.UsesLevels {
		return fmt.Errorf("%s %s takes no level files; choose another mode", r.Entry.Name, r.Mode.Name)
	}
	if r.Mode.UsesLevels {
		if !given {
			r.Plan.Levels = r.Entry.Levels.Builtin()[0]
		}
		if r.Setup.Levels, err = r.Entry.Levels.Read(r.Plan.Levels); err != nil {
			return err
		}
		r.Setup.Custom = !r.Entry.Levels.owns(r.Plan.Levels)
	}
	if r.Mode.Deal != nil {
		if r.Plan.Dealt.Text == nil {
			r.Plan.Dealt = r.Mode.Deal(r.Plan.Seed)
		}
		if r.Setup.Levels, err = r.Entry.Levels.Read(r.Plan.Dealt); err != nil {
			return err
		}
	}
	if r.Plan.Level < 1 || r.Plan.Level > r.LevelCount() {
		return fmt.Errorf("there is no level %d; choose from 1 to %d", r.Plan.Level, r.LevelCount())
	}
	return nil
}

func (r *Run) prepareTuning() (err error) {
	if r.Mode.Tuning == nil {
		return nil
	}
	r.Setup.Tuning = r.Mode.Tuning()
	if r.Plan.Tuning != nil {
		if err := cbor.Unmarshal(r.Plan.Tuning, r.Setup.Tuning); err != nil {
			return fmt.Errorf("the stored tuning is damaged: %w", err)
		}
	}
	r.Plan.Tuning, err = cbor.Marshal(r.Setup.Tuning)
	return err
}

// LevelCount returns how many levels the run could have begun at.
func (r *Run) LevelCount() int {
	if r.Mode.UsesLevels {
		return r.Setup.Levels.Len()
	}
	return max(1, r.Mode.Stages)
}

// Bots returns a bot for each player, with the reaction time of the options.
func (r *Run) Bots() Bots {
	return NewBots(r.Game, r.Plan.Players, (r.Setup.Options[Reaction.Key]*TicksPerSecond+500)/1000)
}

// Step plays one tick, keeping from the game the buttons that are the shell's.
func (r *Run) Step(in *input.Frame, cues *Cues) {
	r.frame = *in
	for seat := range r.frame {
		r.frame[seat].Buttons &^= input.Start | input.Select
	}
	r.Game.Step(&r.frame, cues)
}
