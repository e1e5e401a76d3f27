package mp3

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"scanline/engine/synth"
	"scanline/internal/mirror/device"
)

// Card numbers sounds as a module finds them: a folder from 01 for each bank,
// and a file from 001 for each of its sounds. The zero Card is empty.
type Card struct {
	sounds []*synth.Sound
	tracks map[*synth.Sound]device.Track
}

// NewCard numbers the sounds of up to 99 banks, of up to 255 sounds each.
func NewCard(banks ...*synth.Bank) Card {
	card := Card{tracks: make(map[*synth.Sound]device.Track)}
	for folder, bank := range banks {
		for file, sound := range bank.All() {
			card.sounds = append(card.sounds, sound)
			card.tracks[sound] = device.Track{
				Folder: uint8(folder + 1), File: uint8(file + 1),
				Length: sound.Duration(), Loops: sound.Loops, Important: sound.Important,
			}
		}
	}
	return card
}

// Track returns a sound's place, or silence for one that is not on the card.
func (c Card) Track(sound *synth.Sound) device.Track { return c.tracks[sound] }

// FirstTune returns something to test a module with.
func (c Card) FirstTune() device.Track {
	for _, sound := range c.sounds {
		if sound.Loops {
			return c.tracks[sound]
		}
	}
	return device.Track{}
}

// Export writes every sound below dir, and returns how many there are. Files
// are named by number alone, so a later export replaces them and leaves no twins.
func (c Card) Export(dir string) (int, error) {
	for _, sound := range c.sounds {
		path := filepath.Join(dir, c.Path(sound))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return 0, err
		}
		var wav bytes.Buffer
		if err := synth.WriteWAV(&wav, sound); err != nil {
			return 0, err
		}
		if err := os.WriteFile(path, wav.Bytes(), 0o644); err != nil {
			return 0, err
		}
	}
	return len(c.sounds), nil
}

// Path is a sound's file on the card, such as 02/013.wav.
func (c Card) Path(sound *synth.Sound) string {
	track := c.tracks[sound]
	return fmt.Sprintf("%02d/%03d.wav", track.Folder, track.File)
}
