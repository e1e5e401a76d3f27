package replay

import (
	"fmt"
	"reflect"
	"sort"

	"scanline/engine"
	"scanline/engine/input"
)

// Player plays a replay back.
type Player struct {
	Run    *engine.Run
	Replay *Replay

	tick    int
	segment int
	frames  []input.Frame // what is left of the segment
	cues    engine.Cues   // of ticks that nobody hears
}

// NewPlayer returns a player at the start of a replay.
func NewPlayer(games engine.Catalogue, r *Replay) (*Player, error) {
	run, err := games.Start(r.Plan)
	if err != nil {
		return nil, err
	}
	p := &Player{Run: run, Replay: r}
	return p, p.enter(0)
}

// Tick returns how many ticks of the run have been played.
func (p *Player) Tick() int { return p.tick }

// Done reports whether the end has been reached.
func (p *Player) Done() bool { return p.tick == p.Replay.End.Tick }

// enter jumps to the start of a segment.
func (p *Player) enter(n int) (err error) {
	keyframe := p.Replay.keyframe(n)
	p.segment, p.tick, p.frames = n, keyframe.Tick, nil
	if !p.Done() {
		if p.frames, err = p.Replay.Segments[n].unpackInput(p.Replay.keyframe(n+1).Tick - p.tick); err != nil {
			return err
		}
	}
	return keyframe.restore(p.Run)
}

func (p *Player) playFrame(cues *engine.Cues) {
	p.tick++
	p.Run.Step(&p.frames[0], cues)
	p.frames = p.frames[1:]
}

// Step plays one tick, if any is left.
func (p *Player) Step(cues *engine.Cues) error {
	if len(p.frames) == 0 {
		return nil
	}
	if p.playFrame(cues); len(p.frames) > 0 {
		return nil
	}
	return p.enter(p.segment + 1)
}

// Seek goes to a tick, or as near as the replay reaches. Its cost does not
// depend on the length of the replay.
func (p *Player) Seek(tick int) error {
	r := p.Replay
	tick = max(r.FirstTick(), min(tick, r.End.Tick))
	err := p.enter(sort.Search(len(r.Segments), func(n int) bool { return r.keyframe(n+1).Tick > tick }))
	for err == nil && p.tick < tick {
		p.cues = engine.Cues{}
		err = p.Step(&p.cues)
	}
	return err
}

// Verify plays all of a replay, and checks that its input leads to each of its
// snapshots and to its result. What was recorded under other rules cannot be
// checked that way: it is followed by its snapshots, and exact is false.
func Verify(games engine.Catalogue, r *Replay) (exact bool, err error) {
	run, err := games.Start(r.Plan)
	if err != nil {
		return false, err
	}
	p := &Player{Run: run, Replay: r}
	defer func() {
		if crash := recover(); crash != nil {
			err = fmt.Errorf("the game crashed at tick %d: %v", p.tick, crash)
		}
	}()
	exact = true
	// Whether the state in hand was reached under today's rules, and so must
	// equal the next snapshot. A fresh game must equal the one at tick 0.
	derived := r.FirstTick() == 0
	for n := range len(r.Segments) + 1 {
		current := r.keyframe(n).Rules == run.Mode.Rules
		if err := p.enterChecked(n, derived && current, current); err != nil {
			return false, err
		}
		for current && len(p.frames) > 0 {
			p.cues = engine.Cues{}
			p.playFrame(&p.cues)
		}
		derived, exact = current, exact && current
	}
	if derived && !reflect.DeepEqual(ResultOf(run, p.tick), r.Result) {
		return false, fmt.Errorf("the replay claims a result that its game does not reach")
	}
	return exact, nil
}

func (p *Player) enterChecked(n int, checkBefore, checkAfter bool) error {
	keyframe := p.Replay.keyframe(n)
	if checkBefore && engine.Hash(p.Run) != keyframe.Hash {
		return fmt.Errorf("the game parts from the recording by tick %d", keyframe.Tick)
	}
	if err := p.enter(n); err != nil {
		return err
	}
	if checkAfter && engine.Hash(p.Run) != keyframe.Hash {
		return fmt.Errorf("the snapshot at tick %d does not match its hash", keyframe.Tick)
	}
	return nil
}
