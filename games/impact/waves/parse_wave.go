package waves

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"scanline/engine/lines"
)

const (
	ticksPerSecond = 60
	maxSeconds     = 600
	maxGapSeconds  = 10
	maxCount       = 24
	defaultGap     = 15 // ticks
)

// wave reads "at SECONDS ENEMY" and the settings that follow.
func (p *parser) wave(line lines.Line, args []string) (err error) {
	if len(args) < 2 {
		return line.Errorf("a wave is a time and an enemy, as in \"at 4.5 dart count=5 y=60\"")
	}
	if len(p.stage.Waves) == maxWaves {
		return line.Errorf("a stage has at most %d waves", maxWaves)
	}
	wave := Wave{Count: 1, Y: FieldHeight / 2, Gap: defaultGap}
	if wave.At, err = p.nextTime(line, args[0]); err != nil {
		return err
	}
	if wave.Enemy, err = lookUp[Enemy](line, "enemy", args[1], EnemyNames[:]); err != nil {
		return err
	}
	seen := map[string]bool{}
	for _, setting := range strings.Fields(aroundEquals.ReplaceAllString(strings.Join(args[2:], " "), "=")) {
		key, value, _ := strings.Cut(strings.ToLower(setting), "=")
		if seen[key] {
			return line.Errorf("%s is set twice", key)
		}
		seen[key] = true
		if err := p.setting(line, &wave, key, value); err != nil {
			return err
		}
	}
	if last := wave.Y + wave.Step*(wave.Count-1); last < 0 || last > FieldHeight {
		return line.Errorf("the last %s would enter at row %d, outside 0 to %d", EnemyNames[wave.Enemy], last, FieldHeight)
	}
	p.stage.Waves = append(p.stage.Waves, wave)
	return nil
}

var aroundEquals = regexp.MustCompile(` ?= ?`)

func (p *parser) setting(line lines.Line, wave *Wave, key, value string) (err error) {
	switch key {
	case "count":
		wave.Count, err = line.Int(key, value, 1, maxCount)
	case "y":
		wave.Y, err = line.Int(key, value, 0, FieldHeight)
	case "step":
		wave.Step, err = line.Int(key, value, -FieldHeight, FieldHeight)
	case "gap":
		wave.Gap, err = ticks(line, key, value, maxGapSeconds)
	case "drop":
		wave.Drop, err = lookUp[Item](line, "drop", value, ItemNames[:])
	case "path":
		var known bool
		if wave.Path, known = p.paths[value]; !known {
			err = line.Errorf("no path called %s comes before this line", lines.Quote(value))
		}
	case "flip":
		wave.Flip, err = true, bare(line, key, value)
	case "mirror":
		wave.Mirror, err = true, bare(line, key, value)
	case "behind":
		wave.Behind, err = true, bare(line, key, value)
	default:
		err = line.Errorf("unknown setting %s; use count, y, step, gap, path, drop, flip, mirror or behind", lines.Quote(key))
	}
	return err
}

func bare(line lines.Line, key, value string) error {
	if value != "" {
		return line.Errorf("%s takes no value; write it or leave it out", key)
	}
	return nil
}

// nextTime reads a time in the stage, which must not come before the last wave's.
func (p *parser) nextTime(line lines.Line, field string) (int32, error) {
	at, err := ticks(line, "the time", field, maxSeconds)
	if waves := p.stage.Waves; err == nil && len(waves) > 0 && at < waves[len(waves)-1].At {
		return 0, line.Errorf("%s seconds is earlier than the wave before; keep a stage in order of time", field)
	}
	return at, err
}

func ticks(line lines.Line, what, field string, limit float64) (int32, error) {
	seconds, err := strconv.ParseFloat(field, 64)
	if err != nil || math.IsNaN(seconds) || seconds < 0 || seconds > limit {
		return 0, line.Errorf("%s is from 0 to %g seconds, written like 4.5, not %s", what, limit, lines.Quote(field))
	}
	return int32(math.Round(seconds * ticksPerSecond)), nil
}
