package shell

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"scanline/engine"
	"scanline/engine/input"
	"scanline/engine/replay"
	"scanline/internal/library"
	"scanline/internal/store"
)

// card is a game's title card, where a run is chosen and begun.
type card struct {
	*Shell
	list
	entry *engine.Entry
	mode  *engine.Mode
	next  launch
	// levelCount is that of the chosen set, or of the mode's own stages.
	levelCount int
	// save is the suspended run on offer, counted from the latest.
	save int
	// played is true once a run has begun, after which the cursor goes to the top.
	played bool
}

func (s *Shell) newCard(entry *engine.Entry) *card {
	c := &card{Shell: s, entry: entry, list: list{area: cardRows, movedAt: s.tick}}
	c.next.plan = engine.Plan{Game: entry.Name, Players: 1}
	c.setMode(entry.Modes[0])
	c.setRows(c.makeRows())
	return c
}

// Opening is a run that the command line asks for.
type Opening struct {
	Run *engine.Run
	// LevelsPath is the file that its levels came from, if any.
	LevelsPath string
	// FixedSeed keeps the run's seed for retries too.
	FixedSeed bool
	// Particular is true if more than a game and a mode were asked for, so that
	// Start should begin this run even if another could be continued.
	Particular bool
}

// OpenGame goes to a title card.
func (s *Shell) OpenGame(opening Opening) {
	run := opening.Run
	c := s.newCard(run.Entry)
	c.mode, c.levelCount = run.Mode, run.LevelCount()
	c.next = launch{plan: run.Plan, notes: replay.Notes{LevelsPath: opening.LevelsPath}, fixedSeed: opening.FixedSeed}
	if opening.Particular && len(c.saves()) > 0 {
		c.cursor = 1
	}
	c.setRows(c.makeRows())
	s.stack[0].(*menu).game = slices.Index(s.Games, run.Entry)
	s.push(c)
	if run.Mode.Splash != nil {
		s.push(&splash{Shell: s, mode: run.Mode, begin: c.current().choose})
	}
	s.skipWipe()
}

func (c *card) setMode(mode *engine.Mode) {
	plan := &c.next.plan
	c.mode, c.save = mode, 0
	plan.Mode, plan.Players, plan.Level = mode.Name, min(plan.Players, mode.MaxPlayers), 1
	plan.Options = map[string]string{}
	for _, option := range mode.Options {
		last := c.Store.Records().Options[modeName(*plan)][option.Key]
		if _, err := option.Parse(last); err == nil {
			plan.Options[option.Key] = last
		}
	}
	switch {
	case !mode.UsesLevels:
		plan.Levels, c.next.notes.LevelsPath, c.levelCount = engine.LevelFile{}, "", max(1, mode.Stages)
	case plan.Levels.Name == "":
		c.setLevels(library.Builtin(c.entry.Levels)[0], 1)
	}
}

func (c *card) setLevels(set library.Set, level int) {
	file, levels, err := set.Read()
	if err != nil {
		c.refuse(err)
		return
	}
	c.next.plan.Levels, c.next.notes.LevelsPath, c.levelCount = file, set.Path, levels.Len()
	c.next.plan.Level = min(level, c.lastOpenLevel())
}

// lastOpenLevel is the furthest that a run may begin at.
func (c *card) lastOpenLevel() int {
	switch {
	case c.mode.Practice || c.next.notes.LevelsPath != "":
		return c.levelCount
	case c.mode.LowerIsBetter:
		return 1 // only a whole round has a score
	}
	return max(1, min(c.Store.Records().Boards[c.next.board()].Reached, c.levelCount))
}

func (c *card) saves() []store.Save {
	otherMode := func(save store.Save) bool { return save.Replay.Plan.Mode != c.mode.Name }
	return slices.DeleteFunc(slices.Clone(c.Store.Saves(c.entry.Name)), otherMode)
}

func (c *card) update() {
	if c.played {
		c.played, c.cursor, c.save, c.movedAt = false, 0, 0, c.tick
	}
	c.mapper.SetPlayers(c.next.plan.Players, c.mode.InTurn(c.next.plan.Options))
	switch {
	case c.in.idle > 2*attractAfter:
		c.pop()
	case c.in.Pressed(input.Start) && c.current().choose == nil:
		// From any setting, with no need to go back up to Play.
		c.begin(c.next, c.mode)
	case !c.closeOnBack():
		c.list.update(c.Shell, c.makeRows)
	}
}

func (c *card) makeRows() []row {
	rows := []row{{label: "Play", choose: func() { c.begin(c.next, c.mode) }}}
	if saves := c.saves(); len(saves) > 0 {
		rows[0].label = "New game"
		rows = slices.Insert(rows, 0, c.continueRow(saves))
	}
	rows = append(rows, c.choiceRows()...)
	if c.entry.Daily != "" {
		rows = append(rows, row{
			label: "Daily challenge", choose: c.beginDaily,
			help: "The same game for everyone today, with a score table of its own.",
		})
	}
	return append(rows,
		row{label: "High scores", choose: func() { c.push(c.scoreboard()) }},
		row{label: "Goals and keys", choose: c.openGuide},
	)
}

func (c *card) continueRow(saves []store.Save) row {
	c.save = min(c.save, len(saves)-1)
	save := saves[c.save]
	r := row{label: "Continue", value: clock(save.Replay.End.Tick), help: describeSave(save.Replay)}
	r.choose = func() {
		c.played = true
		c.resume(save)
	}
	if len(saves) > 1 {
		r.adjust = func(step int) { c.save = cycled(c.save, step, 0, len(saves)-1) }
	}
	return r
}

func describeSave(saved *replay.Replay) string {
	text := "Go on exactly where you stopped."
	if saved.Notes.Daily != "" {
		text = "Go on with the challenge of " + saved.Notes.Daily + "."
	} else if name := saved.Plan.Levels.Name; name != "" {
		text = "Go on with " + library.Caption(name) + " exactly where you stopped."
	}
	if len(saved.Result.Score) > 0 {
		text += fmt.Sprintf(" Your score is %d.", saved.Result.Score[0])
	}
	return text
}

func (c *card) choiceRows() []row {
	plan := &c.next.plan
	rows := []row{{label: "Mode", value: c.mode.Title, adjust: c.changeMode}}
	if c.mode.MaxPlayers > 1 {
		rows = append(rows, numberRow("Players", &plan.Players, c.mode.MaxPlayers))
	}
	noun := "level"
	if c.entry.Levels != nil {
		noun = c.entry.Levels.Noun
	}
	if c.mode.UsesLevels {
		rows = append(rows, row{
			label: capitalised(c.entry.Levels.SetNoun), value: library.Caption(plan.Levels.Name), choose: c.openBrowser,
			help: "Browse ours, yours and any that are installed.",
		})
	}
	if last := max(c.lastOpenLevel(), plan.Level); last > 1 {
		rows = append(rows, numberRow(capitalised(noun), &plan.Level, last))
	}
	for _, option := range c.mode.Options {
		if option.Relevant == nil || option.Relevant(plan.Players) {
			rows = append(rows, c.optionRow(option))
		}
	}
	return rows
}

// changeMode keeps the cursor on its row, though Continue may come or go above it.
func (c *card) changeMode(step int) {
	modes := c.entry.Modes
	c.cursor -= min(len(c.saves()), 1)
	c.setMode(modes[cycled(slices.Index(modes, c.mode), step, 0, len(modes)-1)])
	c.cursor += min(len(c.saves()), 1)
}

func numberRow(label string, number *int, last int) row {
	return row{label: label, value: strconv.Itoa(*number), adjust: func(step int) { *number = cycled(*number, step, 1, last) }}
}

func (c *card) optionRow(option engine.Option) row {
	plan := &c.next.plan
	value, err := option.Parse(plan.Options[option.Key])
	if err != nil {
		value = option.Default
	}
	r := row{label: option.Title, value: option.Text(value), adjust: func(step int) {
		low, high := option.Range()
		options, name := maps.Clone(plan.Options), modeName(*plan)
		options[option.Key] = option.Text(cycled(value, step, low, high))
		plan.Options = options
		c.Store.ChangeRecords(func(r *store.Records) { r.Options[name] = options })
	}}
	if option.Assist {
		r.help = "An assist: scores made with it are marked."
	}
	return r
}

// begin starts a run, by way of the mode's own title screen if it has one.
func (c *card) begin(l launch, mode *engine.Mode) {
	c.played = true
	if mode.Splash == nil || c.top() != screen(c) {
		c.start(l)
		return
	}
	c.push(&splash{Shell: c.Shell, mode: mode, begin: func() { c.start(l) }})
}

func (c *card) beginDaily() {
	mode, err := c.entry.Mode(c.entry.Daily)
	if err != nil {
		c.refuse(err)
		return
	}
	c.begin(daily(c.entry, c.Now()), mode)
}
