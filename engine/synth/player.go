package synth

// maxTracks is the number of tracks that one sound may have.
const maxTracks = 8

// fadeStep is how far a gain may move in a millisecond, so a fade takes 10 to 20.
const fadeStep = 0.02

// stereo is a millisecond of both channels.
type stereo struct{ left, right block }

// player is one sound in progress. The zero value is idle.
type player struct {
	sound     *Sound
	loops     bool
	now       int // ms since the start
	pan       float32
	transpose int
	gain      float32
	tracks    [maxTracks]trackPlayer
}

type trackPlayer struct {
	oscillator
	index int // of the note that is sounding, or the next one
	level float32
}

// mix adds the next millisecond to out, with the gain moving towards a target.
func (p *player) mix(out *stereo, target float32) {
	p.gain += max(-fadeStep, min(target-p.gain, fadeStep))
	for i := range p.sound.tracks {
		p.mixTrack(out, &p.sound.tracks[i], &p.tracks[i])
	}
	p.now++
}

func (p *player) finished() bool { return !p.loops && p.now >= p.sound.length }

func (p *player) mixTrack(out *stereo, t *track, state *trackPlayer) {
	now := p.now - t.delay
	if p.loops && now > 0 {
		now %= p.sound.length
	}
	n := state.noteAt(t.notes, now)
	if n == nil {
		return
	}
	level, target := state.level, n.levelAt(now+1)*t.volume*p.gain
	state.level = target
	if level == 0 && target == 0 {
		return
	}

	var wave block
	state.fill(&wave, n.voice, hertz(n.pitchAt(now)+float64(p.transpose)))
	pan := max(-1, min(t.pan+p.pan, 1))
	left, right := min(1-pan, 1), min(1+pan, 1)
	ramp := (target - level) / blockFrames
	for i, sample := range wave {
		level += ramp
		out.left[i] += sample * level * left
		out.right[i] += sample * level * right
	}
}

// noteAt returns the note that is sounding, or nil.
func (t *trackPlayer) noteAt(notes []note, now int) *note {
	if now == 0 {
		t.index = 0
	}
	for t.index < len(notes) && now >= notes[t.index].end {
		t.index++
	}
	if t.index == len(notes) || now < notes[t.index].start {
		return nil
	}
	return &notes[t.index]
}
