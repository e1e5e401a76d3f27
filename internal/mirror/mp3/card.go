package mp3

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"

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

// LastTune tests a module: it is not the menu's, and shows that the card is whole.
func (c Card) LastTune() device.Track {
	for _, sound := range slices.Backward(c.sounds) {
		if sound.Loops {
			return c.tracks[sound]
		}
	}
	return device.Track{}
}

// listName is the file that names each sound. Modules skip it.
const listName = "scanline-sounds.txt"

// Export writes every sound below dir, and a list of them, and returns how many
// there are. Files are named by number alone, so that a later export replaces
// them. It refuses to replace files that it cannot tell were its own.
func (c Card) Export(dir string) (int, error) {
	listPath := filepath.Join(dir, listName)
	_, noEarlierExport := os.Stat(listPath)
	var list bytes.Buffer
	for _, sound := range c.sounds {
		name := fileName(c.tracks[sound])
		fmt.Fprintln(&list, name, sound.Name)
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && noEarlierExport != nil {
			return 0, fmt.Errorf("%s already holds a %s that is not Scanline's; choose an empty folder", dir, name)
		}
	}
	if err := writeFile(listPath, list.Bytes()); err != nil {
		return 0, err
	}
	for _, sound := range c.sounds {
		var wav bytes.Buffer
		if err := synth.WriteWAV(&wav, sound); err != nil {
			return 0, err
		}
		if err := writeFile(filepath.Join(dir, fileName(c.tracks[sound])), wav.Bytes()); err != nil {
			return 0, err
		}
	}
	return len(c.sounds), nil
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func fileName(track device.Track) string {
	return fmt.Sprintf("%02d/%03d.wav", track.Folder, track.File)
}
