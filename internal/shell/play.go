package shell

import (
	"scanline/engine"
	"scanline/engine/input"
	"scanline/engine/replay"
	"scanline/internal/controls"
	"scanline/internal/store"
)

const (
	// autosaveTicks are the shell's, so a slowed game is saved no less often.
	autosaveTicks  = 5 * engine.TicksPerSecond
	countdownTicks = engine.TicksPerSecond
	rewindSpeed    = 2
)

// play is the screen on which a game is played.
type play struct {
	*Shell
	launch
	recorder *replay.Recorder
	run      *engine.Run
	// id names the run's save, scores and replay.
	id            string
	continuedFrom string
	recordPath    string

	frame input.Frame
	cues  engine.Cues
	// ignored buttons worked a menu, and reach the game only once they have come up.
	ignored input.Buttons
	// missed holds taps made between the ticks of a slowed game.
	missed    [input.MaxPlayers]input.Buttons
	pace      int // percent of a tick that is due
	age       int
	countdown int
	rewinding bool
	// abandoned is true of a run that is not to be suspended.
	abandoned bool

	noted   engine.Status // as of the last change to the records
	ending  *ending       // nil until the game is over
	watcher watcher
}

func (s *Shell) newPlay(l launch, recorder *replay.Recorder) *play {
	p := &play{
		Shell: s, launch: l, recorder: recorder, run: recorder.Run,
		id: store.NewID(s.Now()), recordPath: s.recording.nextPath(), ignored: input.A | input.B,
	}
	p.plan.Levels = p.run.Plan.Levels
	p.noted.Finished = p.run.Status().Finished
	p.watchLevels()
	return p
}

// name is for files.
func (p *play) name() string { return p.plan.Game + "-" + p.id }

func (p *play) update() {
	p.age++
	p.seatPlayers()
	if p.reloadLevels() {
		return
	}
	p.rewinding = p.in.Held(input.Select)
	switch {
	case p.rewinding:
		p.rewind()
	case p.ending != nil:
		p.updateEnding()
	case p.in.Pressed(input.Start) || p.in.hotkey(controls.Back) || p.in.PadLost || p.in.FocusLost:
		p.pause()
	case p.countdown > 0:
		p.countdown--
	default:
		p.advance()
	}
	p.music = music{tune: p.run.Status().Music, paused: p.rewinding}
	if p.age%autosaveTicks == 0 && p.ending == nil && p.top() == screen(p) {
		// Without its past, so that a long run costs no more to save than a short one.
		p.suspend(p.recorder.Replay().Suspended())
	}
}

// players counts those who began the run and those who have joined it.
func (p *play) players() int {
	return min(max(p.run.Plan.Players, p.recorder.Notes.Players), p.run.Mode.MaxPlayers)
}

func (p *play) seatPlayers() {
	mode := p.run.Mode
	p.mapper.SetPlayers(p.players(), mode.InTurn(p.run.Plan.Options))
	if mode.DropIn && p.ending == nil && p.players() < mode.MaxPlayers && p.mapper.AdmitNewcomer() {
		p.recorder.Notes.Players = p.players() + 1
	}
}

// advance plays a tick, if one is due at the chosen speed.
func (p *play) advance() {
	p.frame = p.in.Frame
	p.ignored &= p.in.Now
	for seat := range p.frame {
		p.missed[seat] |= p.frame[seat].Buttons &^ p.ignored
	}
	speed := p.Store.Settings().Speed
	if speed < 100 {
		p.recorder.Notes.Assisted = true
	}
	if p.pace += speed; p.pace < 100 {
		return
	}
	p.pace -= 100
	for seat := range p.frame {
		p.frame[seat].Buttons, p.missed[seat] = p.missed[seat], 0
	}

	p.cues = engine.Cues{}
	p.recorder.Step(&p.frame, &p.cues)
	p.playEffects(&p.cues)
	for seat, rumble := range p.cues.Rumbles {
		if rumble.Ticks > 0 {
			p.mapper.Rumble(seat, float64(rumble.Percent)/100, int(rumble.Ticks))
		}
	}
	status := p.run.Status()
	p.noteProgress(status)
	if status.Over {
		p.finish(status)
	}
}

func (p *play) rewind() {
	const beepTicks = 6
	if !p.recorder.Rewind(rewindSpeed) {
		return
	}
	if !p.recorder.Notes.Assisted && p.ending != nil {
		p.id += "-rewound" // the score that was made unaided stays
	}
	p.recorder.Notes.Assisted, p.ending = true, nil
	if p.age%beepTicks == 0 {
		p.beep("rewind")
	}
}

func (p *play) suspend(r *replay.Replay) {
	p.Store.Suspend(store.Save{ID: p.id, Replay: r}, p.continuedFrom)
	p.continuedFrom = ""
}

func (p *play) discardSave() {
	p.Store.Discard(p.plan.Game, p.id)
	p.Store.Discard(p.plan.Game, p.continuedFrom)
}

// abandon leaves the run's last autosave as it is, and returns all of the run.
func (p *play) abandon() *replay.Replay {
	p.abandoned = true
	return p.recorder.Replay()
}

// restart puts a new run in this one's place, which must be the top screen.
func (p *play) restart(l launch) {
	if l.notes.Daily == "" {
		l.plan.Players = p.players()
	}
	next, err := p.prepare(l)
	if err != nil {
		p.refuse(err)
		return
	}
	p.abandoned = true
	p.discardSave()
	p.beep("start")
	p.replace(next)
}

func (p *play) leave() {
	p.watcher.stop()
	if p.ending != nil {
		return
	}
	whole := p.recorder.Replay()
	p.record(whole)
	if !p.abandoned && p.recorder.Tick() > 0 {
		p.suspend(whole)
	}
}

func (p *play) record(whole *replay.Replay) {
	if p.recordPath != "" {
		p.Store.Record(p.recordPath, whole)
	}
}

// history implements clipSource.
func (p *play) history() (*replay.Replay, int) {
	if p.ending != nil {
		return p.ending.replay, p.recorder.Tick()
	}
	return p.recorder.Replay(), p.recorder.Tick()
}
