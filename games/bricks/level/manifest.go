package level

import (
	"slices"
	"strings"

	"scanline/engine/lines"
)

// Limits of a manifest.
const (
	ManifestVersion  = 1
	MaxManifestBytes = 1 << 20
	MaxEnemies       = 6
	maxHintLength    = 44 // characters that fit across the field
)

// Look is a backdrop and frame. Each has a tune of the same name.
type Look uint8

// The looks, in the order of LookNames.
const (
	Garden Look = iota
	Reef
	Foundry
	Glacier
	Orbit

	Looks
)

// Enemy is a kind of drifting enemy.
type Enemy uint8

// The enemies, in the order of EnemyNames.
const (
	Drifter Enemy = iota // wanders
	Diver                // sinks towards the paddle and stuns it
	Mason                // lays bricks

	EnemyKinds
)

// Silence is the name of no music.
const Silence = "none"

// Names as a manifest spells them.
var (
	LookNames  = []string{"garden", "reef", "foundry", "glacier", "orbit"}
	MusicNames = append(slices.Clone(LookNames), "boss", Silence)
	EnemyNames = []string{"drifter", "diver", "mason"}
)

// Extras is what the LBreakout format cannot say about a level.
type Extras struct {
	Look    Look
	Music   string // one of MusicNames, or empty for the look's own tune
	Enemy   Enemy
	Enemies int // how many may be on the field at once
	Boss    bool
	Hint    string
}

// defaultExtras gives a set with no manifest a change of scene now and then.
func defaultExtras(index int) Extras {
	const levelsPerLook = 4
	return Extras{Look: Look(index / levelsPerLook % int(Looks))}
}

// ApplyManifest reads a manifest into the Extras of a set's levels.
func ApplyManifest(name string, data []byte, levels []Level) error {
	file, err := lines.Decode(name, data, MaxManifestBytes)
	if err != nil {
		return err
	}
	versioned := false
	for line, fields := range file.Fields() {
		if versioned {
			err = applyLine(line, fields, levels)
		} else {
			err, versioned = checkVersion(line, fields), true
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkVersion(line lines.Line, fields []string) error {
	if len(fields) != 2 || !strings.EqualFold(fields[0], "version") {
		return line.Errorf(`a manifest begins with "version %d"`, ManifestVersion)
	}
	if _, err := line.Int("version", fields[1], 1, ManifestVersion); err != nil {
		return line.Errorf("this Scanline reads manifests of version %d, not %s", ManifestVersion, lines.Quote(fields[1]))
	}
	return nil
}

// applyLine takes a line such as "9-16 look reef".
func applyLine(line lines.Line, fields []string, levels []Level) error {
	if len(fields) < 2 {
		return line.Errorf(`expected levels and a setting, as in "1-8 look reef"`)
	}
	from, to, isRange := strings.Cut(fields[0], "-")
	if !isRange {
		to = from
	}
	first, err := line.Int("the level", from, 1, len(levels))
	if err != nil {
		return err
	}
	last, err := line.Int("the last level", to, first, len(levels))
	if err != nil {
		return err
	}
	apply, err := setting(line, strings.ToLower(fields[1]), fields[2:])
	if err != nil {
		return err
	}
	for i := first - 1; i < last; i++ {
		apply(&levels[i].Extras)
	}
	return nil
}

func setting(line lines.Line, key string, values []string) (apply func(*Extras), err error) {
	switch {
	case key == "look" && len(values) == 1:
		look, err := choose(line, "look", values[0], LookNames)
		return func(e *Extras) { e.Look = Look(look) }, err
	case key == "music" && len(values) == 1:
		music, err := choose(line, "music", values[0], MusicNames)
		return func(e *Extras) { e.Music = MusicNames[music] }, err
	case key == "enemies" && len(values) == 2:
		kind, err := choose(line, "enemy", values[0], EnemyNames)
		if err != nil {
			return nil, err
		}
		count, err := line.Int("the number of enemies", values[1], 0, MaxEnemies)
		return func(e *Extras) { e.Enemy, e.Enemies = Enemy(kind), count }, err
	case key == "boss" && len(values) == 0:
		return func(e *Extras) { e.Boss = true }, nil
	case key == "hint" && len(values) > 0:
		hint := strings.Join(values, " ")
		if cut(hint, maxHintLength) != hint {
			return nil, line.Errorf("a hint has at most %d characters", maxHintLength)
		}
		return func(e *Extras) { e.Hint = hint }, nil
	}
	return nil, line.Errorf(`expected "look NAME", "music NAME", "enemies KIND COUNT", "boss" or "hint TEXT" after the levels`)
}

func choose(line lines.Line, what, name string, names []string) (int, error) {
	index := slices.Index(names, strings.ToLower(name))
	if index < 0 {
		return 0, line.Errorf("there is no %s %s; choose from %s", what, lines.Quote(name), strings.Join(names, ", "))
	}
	return index, nil
}
