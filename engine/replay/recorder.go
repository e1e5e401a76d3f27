package replay

import (
	"slices"

	"scanline/engine"
	"scanline/engine/input"
)

const (
	// RewindTicks is how far a run can go back from the furthest it has reached.
	RewindTicks = 60 * engine.TicksPerSecond
	// markTicks parts the copies of the state that make a rewind step cheap.
	markTicks = 20
	// maxSegments is a day's play. A longer run forgets its beginning.
	maxSegments = 24 * 60 * 60 * engine.TicksPerSecond / segmentTicks
)

// Recorder steps a run and remembers it. The last few seconds are held open,
// as input and copies of the state; all before them is packed into segments.
type Recorder struct {
	Run   *engine.Run
	Notes Notes

	sealed   []Segment
	openTick int
	frames   []input.Frame
	marks    [segmentTicks/markTicks + 1]engine.Snapshot
	furthest int
	unheard  engine.Cues
}

// NewRecorder records a run from its first tick.
func NewRecorder(run *engine.Run) *Recorder {
	r := &Recorder{Run: run, frames: make([]input.Frame, 0, segmentTicks)}
	for i := range r.marks {
		r.marks[i].Take(run)
	}
	return r
}

// Resume continues a replay from its end.
func Resume(games engine.Catalogue, saved *Replay) (*Recorder, error) {
	run, err := games.Start(saved.Plan)
	if err != nil {
		return nil, err
	}
	if err := saved.End.restore(run); err != nil {
		return nil, err
	}
	r := NewRecorder(run)
	r.Notes, r.sealed = saved.Notes, slices.Clone(saved.Segments)
	r.openTick, r.furthest = saved.End.Tick, saved.End.Tick
	return r, nil
}

// Tick returns how many ticks have been played.
func (r *Recorder) Tick() int { return r.openTick + len(r.frames) }

// Step plays a tick. The input is noted first, so that a crash is recorded too.
func (r *Recorder) Step(in *input.Frame, cues *engine.Cues) {
	if len(r.frames) == segmentTicks {
		r.seal()
	}
	r.frames = append(r.frames, *in)
	r.Run.Step(in, cues)
	if len(r.frames)%markTicks == 0 {
		r.marks[len(r.frames)/markTicks].Take(r.Run)
	}
	r.furthest = max(r.furthest, r.Tick())
}

func (r *Recorder) openSegment() Segment {
	return Segment{Keyframe: takeKeyframe(r.Run, r.marks[0].State(), r.openTick), Input: packInput(r.frames)}
}

func (r *Recorder) seal() {
	r.sealed = append(r.sealed[max(0, len(r.sealed)+1-maxSegments):], r.openSegment())
	r.openTick, r.frames = r.Tick(), r.frames[:0]
	r.marks[0].Take(r.Run)
}

// Rewind takes back up to so many ticks, and reports whether it took any.
func (r *Recorder) Rewind(ticks int) bool {
	from := r.Tick()
	target := max(from-ticks, r.furthest-RewindTicks)
	for target < r.openTick {
		if !r.reopen() {
			target = r.openTick
		}
	}
	kept := r.frames[:target-r.openTick]
	mark := len(kept) / markTicks
	r.marks[mark].Restore(r.Run)
	r.frames = kept[:mark*markTicks]
	r.playAgain(kept[mark*markTicks:])
	return target < from
}

// reopen makes the last sealed segment the open one, unless other rules made it.
func (r *Recorder) reopen() bool {
	if len(r.sealed) == 0 {
		return false
	}
	last := r.sealed[len(r.sealed)-1]
	frames, err := last.unpackInput(r.openTick - last.Tick)
	if err != nil || last.Rules != r.Run.Mode.Rules || last.restore(r.Run) != nil {
		return false
	}
	r.sealed, r.openTick, r.frames = r.sealed[:len(r.sealed)-1], last.Tick, r.frames[:0]
	r.marks[0].Take(r.Run)
	r.playAgain(frames)
	return true
}

func (r *Recorder) playAgain(frames []input.Frame) {
	for i := range frames {
		r.unheard = engine.Cues{}
		r.Step(&frames[i], &r.unheard)
	}
}

// Replay returns the run so far.
func (r *Recorder) Replay() *Replay {
	segments := slices.Clone(r.sealed)
	if len(r.frames) > 0 {
		segments = append(segments, r.openSegment())
	}
	return &Replay{
		Plan: r.Run.Plan, Notes: r.Notes, Segments: segments,
		End:    takeKeyframe(r.Run, r.Run.State(), r.Tick()),
		Result: ResultOf(r.Run, r.Tick()),
	}
}
