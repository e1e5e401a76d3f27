package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"scanline/engine/lines"
	"scanline/internal/controls"
	"scanline/internal/host"
)

const (
	settingsFile     = "settings.toml"
	settingsVersion  = 1
	maxSettingsBytes = 1 << 20
)

// MinSpeed is the slowest that games can be made, in percent.
const MinSpeed = 50

// Settings are the player's choices, in a file that they may edit.
type Settings struct {
	Version    int       `toml:"version" comment:"Scanline's settings. Edit them while it is not running."`
	Music      int       `toml:"music" comment:"Volumes, from 0 to 100."`
	Effects    int       `toml:"effects"`
	Fullscreen bool      `toml:"fullscreen"`
	WholeScale bool      `toml:"whole_scale" comment:"Enlarge the picture by whole numbers only."`
	Look       host.Look `toml:"look" comment:"plain, crt or led."`
	Speed      int       `toml:"speed" comment:"Game speed in percent, from 50 to 100."`
	Flashing   bool      `toml:"flashing"`
	Shake      bool      `toml:"shake"`
	Mirrors    []string  `toml:"mirrors,multiline" comment:"Displays to connect, each written as for --mirror."`

	Controls controls.Config `toml:"controls"`
}

func defaultSettings() Settings {
	return Settings{
		Version: settingsVersion, Music: 70, Effects: 100, WholeScale: true, Look: host.Plain,
		Speed: 100, Flashing: true, Shake: true, Controls: controls.DefaultConfig(),
	}
}

func (s *Settings) check() error {
	s.Look = host.Look(strings.ToLower(string(s.Look)))
	switch {
	case min(s.Music, s.Effects) < 0 || max(s.Music, s.Effects) > 100:
		return errors.New("a volume runs from 0 to 100")
	case s.Speed < MinSpeed || s.Speed > 100:
		return fmt.Errorf("speed runs from %d to 100", MinSpeed)
	case !slices.Contains(host.Looks, s.Look):
		return errors.New("look is plain, crt or led")
	}
	return nil
}

// Settings returns the settings in force. Do not write through its maps or slices.
func (s *Store) Settings() *Settings { return &s.settings }

// ChangeSettings applies a change, and writes just the settings that it alters.
// The rest of the file stays as it is, comments and mistakes included.
func (s *Store) ChangeSettings(change func(*Settings)) {
	before := s.settings.text()
	change(&s.settings)
	after := s.settings.text()
	if before == after {
		return
	}
	s.writer.change(settingsFile, false, func(path string) error {
		file, err := s.readSettings(path)
		if err != nil {
			return err
		}
		if parsed, _ := parseSettings(file); parsed.Version > settingsVersion {
			return errNewer
		}
		if len(file.lines) == 0 {
			return writeFile(path, []byte(after))
		}
		return writeFile(path, []byte(file.edited(splitText(before), splitText(after))))
	})
}

func (s *Settings) text() string {
	text, _ := toml.Marshal(s) // plain data cannot fail
	return string(text)
}

func (s *Store) loadSettings() {
	file, err := s.readSettings(s.Folder.path(settingsFile))
	settings, faults := parseSettings(file)
	s.settings = settings
	switch {
	case err != nil:
		s.tell("Cannot read %s: %v.", settingsFile, err)
	case settings.Version > settingsVersion:
		s.tell("%s: %v.", settingsFile, errNewer)
	case len(file.lines) == 0:
		s.writeFirstSettings()
	default:
		for _, fault := range faults[:min(len(faults), 3)] {
			s.tell("%v. That setting is skipped.", fault)
		}
	}
}

// writeFirstSettings gives people a file to edit.
func (s *Store) writeFirstSettings() {
	text := s.settings.text()
	s.writer.change(settingsFile, false, func(path string) error {
		if data, err := readFile(path, maxSettingsBytes); err != nil || len(data) > 0 {
			return err
		}
		return writeFile(path, []byte(text))
	})
}

// readSettings sets aside a file that is not text at all.
func (s *Store) readSettings(path string) (document, error) {
	data, err := readFile(path, maxSettingsBytes)
	if err != nil {
		return document{}, err
	}
	text, err := lines.Decode(settingsFile, data, maxSettingsBytes)
	if err != nil {
		return document{}, err
	}
	file := split(text)
	if slices.ContainsFunc(file.lines, func(line string) bool { return strings.ContainsRune(line, 0) }) {
		return document{}, s.setAside(path, errors.New("it is not text"))
	}
	return file, nil
}

// parseSettings decodes each statement by itself, so that a mistake costs only that one.
func parseSettings(file document) (settings Settings, faults []error) {
	settings = defaultSettings()
	seen := map[string]int{}
	for _, st := range file.statements {
		line := lines.Line{File: settingsFile, Number: st.first + 1}
		if earlier, ok := seen[st.name()]; ok {
			faults = append(faults, line.Errorf("line %d has already set %s", earlier, lines.Quote(st.key)))
			continue
		}
		err := settings.apply(st.source())
		if err != nil && settings.apply(strings.ToLower(st.source())) != nil { // as in "shake = False"
			faults = append(faults, line.Errorf("%w", err))
			continue
		}
		seen[st.name()] = line.Number
	}
	var controlFaults []error
	settings.Controls, controlFaults = settings.Controls.Checked()
	for _, fault := range controlFaults {
		faults = append(faults, fmt.Errorf("%s: %w", settingsFile, fault))
	}
	return settings, faults
}

func (s *Settings) apply(source string) error {
	// A first try on a blank, so that a statement which fails half way changes nothing.
	trial := Settings{Speed: 100, Look: host.Plain}
	err := toml.NewDecoder(strings.NewReader(source)).DisallowUnknownFields().Decode(&trial)
	if _, unknown := errors.AsType[*toml.StrictMissingError](err); unknown {
		return errors.New("there is no such setting")
	}
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if err := trial.check(); err != nil {
		return err
	}
	return errors.Join(toml.Unmarshal([]byte(source), s), s.check())
}
