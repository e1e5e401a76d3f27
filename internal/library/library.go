// Package library finds a game's level sets: its own, the user's, and those
// that other programs have installed.
package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"scanline/engine"
	"scanline/engine/lines"
)

// Set is a file of levels that has not been read yet.
type Set struct {
	Name string
	// Path is empty for one of the game's own.
	Path string

	format  *engine.LevelFormat
	builtin engine.LevelFile
}

// At returns the set in a file.
func At(format *engine.LevelFormat, path string) Set {
	return Set{Name: filepath.Base(path), Path: path, format: format}
}

// Builtin lists the game's own sets.
func Builtin(format *engine.LevelFormat) (sets []Set) {
	for _, file := range format.Builtin() {
		sets = append(sets, Set{Name: file.Name, format: format, builtin: file})
	}
	return sets
}

// List lists the game's own sets, then those in the user's folder, then the
// installed ones. It opens no file, so it stays quick with thousands.
func List(format *engine.LevelFormat, userFolder string) []Set {
	sets := Builtin(format)
	home, _ := os.UserHomeDir()
	for _, folder := range append([]string{userFolder}, format.Installed...) {
		if inHome, ok := strings.CutPrefix(folder, "~/"); ok {
			folder = filepath.Join(home, inHome)
		}
		files, _ := os.ReadDir(folder) // most of these folders do not exist
		for _, file := range files {
			name := file.Name()
			sidecar := format.Sidecar != "" && strings.HasSuffix(name, format.Sidecar)
			editorsCopy := strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~")
			if !file.IsDir() && !sidecar && !editorsCopy {
				sets = append(sets, At(format, filepath.Join(folder, name)))
			}
		}
	}
	return sets
}

// Find returns the set in a file or, if there is no such file, the one of that name.
func Find(entry *engine.Entry, userFolder, pathOrName string) (Set, error) {
	if entry.Levels == nil {
		return Set{}, fmt.Errorf("%s has no level files", entry.Name)
	}
	if info, err := os.Stat(pathOrName); err == nil && !info.IsDir() {
		return At(entry.Levels, pathOrName), nil
	}
	for _, set := range List(entry.Levels, userFolder) {
		if strings.EqualFold(set.Name, pathOrName) || strings.EqualFold(Title(set.Name), pathOrName) {
			return set, nil
		}
	}
	var own []string
	for _, set := range Builtin(entry.Levels) {
		own = append(own, Title(set.Name))
	}
	return Set{}, fmt.Errorf("there is no %s file or %s named %s; give a path, or one of: %s",
		entry.Name, entry.Levels.SetNoun, lines.Quote(pathOrName), strings.Join(own, ", "))
}

// Title is a set's name without the extension of a text file.
func Title(name string) string { return strings.TrimSuffix(name, ".txt") }

// Load reads the set's text.
func (s Set) Load() (file engine.LevelFile, err error) {
	if s.Path == "" {
		return s.builtin, nil
	}
	file.Name = s.Name
	if file.Text, err = readFile(s.Path); err != nil || s.format.Sidecar == "" {
		return file, err
	}
	if file.Sidecar, err = readFile(s.Path + s.format.Sidecar); errors.Is(err, fs.ErrNotExist) {
		return file, nil
	}
	return file, err
}

// Read loads and parses the set.
func (s Set) Read() (engine.LevelFile, engine.Levels, error) {
	file, err := s.Load()
	if err != nil {
		return file, nil, err
	}
	levels, err := s.format.Read(file)
	return file, levels, err
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, engine.MaxLevelBytes+1))
	if len(text) > engine.MaxLevelBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, engine.MaxLevelBytes>>20)
	}
	return text, err
}

// Caption is a set's name for menus, as in "Clover Park" for clover-park.txt.
func Caption(name string) string {
	words := strings.NewReplacer("-", " ", "_", " ").Replace(lines.Safe(Title(name)))
	return cases.Title(language.Und, cases.NoLower).String(words)
}
