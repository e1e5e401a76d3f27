package shell

import (
	shellassets "scanline/assets/shell"
	"scanline/engine"
	"scanline/engine/synth"
)

// music is what the top screen wants heard on this tick.
type music struct {
	tune   *synth.Sound
	paused bool
}

func sound(name string) *synth.Sound { return shellassets.Sounds().Get(name) }

// beep plays one of the shell's own effects.
func (s *Shell) beep(name string) { s.playEffect(engine.SoundCue{Sound: sound(name)}) }

func (s *Shell) playEffect(cue engine.SoundCue) {
	s.Mixer.Play(cue.Sound, cue.Pan, cue.Semitones)
	s.Hub.Play(cue.Sound)
}

func (s *Shell) playEffects(cues *engine.Cues) {
	for _, cue := range cues.Sounds() {
		s.playEffect(cue)
	}
}

func (s *Shell) playMusic() {
	settings := s.Store.Settings()
	s.Mixer.SetVolumes(settings.Music, settings.Effects)
	s.Mixer.SetMusic(s.music.tune)
	s.Mixer.PauseMusic(s.music.paused)
	if s.music.paused || settings.Music == 0 {
		s.Hub.SetMusic(nil)
	} else {
		s.Hub.SetMusic(s.music.tune)
	}
}
