package waves

import (
	"strings"
	"unicode"

	"scanline/engine/fixed"
	"scanline/engine/lines"
)

// Limits of a wave file.
const (
	MaxBytes = 1 << 20

	version     = 1
	maxStages   = 99
	maxWaves    = 1000 // in a stage
	maxPaths    = 256
	maxCorners  = 32
	maxReach    = 480 // pixels from a path's entry
	maxNameSize = 24  // characters
)

type parser struct {
	set   Set
	paths map[string]Path
	stage *Stage // the one being read, until its boss line
}

// Parse reads a wave file. An error names the line and the cause.
func Parse(name string, data []byte) (*Set, error) {
	file, err := lines.Decode(name, data, MaxBytes)
	if err != nil {
		return nil, err
	}
	p := parser{paths: map[string]Path{"straight": nil}}
	read := checkHeader
	for line, fields := range file.Fields() {
		if err := read(line, strings.ToLower(fields[0]), fields[1:]); err != nil {
			return nil, err
		}
		read = p.statement
	}
	if p.stage != nil {
		return nil, p.noBoss()
	}
	if len(p.set.Stages) == 0 {
		return nil, file.Errorf("there is no stage; begin one with a line such as \"stage First Light\"")
	}
	return &p.set, nil
}

func checkHeader(line lines.Line, keyword string, args []string) error {
	if keyword != "impact" || len(args) != 1 {
		return line.Errorf("a wave file begins with the line \"impact %d\"", version)
	}
	found, err := line.Int("the version", args[0], 1, 1<<20)
	if err == nil && found > version {
		return line.Errorf("this file has version %d, which needs a newer Scanline", found)
	}
	return err
}

func (p *parser) statement(line lines.Line, keyword string, args []string) error {
	if len(args) == 0 {
		return line.Errorf("nothing follows %s", lines.Quote(keyword))
	}
	switch keyword {
	case "path":
		return p.path(line, strings.ToLower(args[0]), args[1:])
	case "stage":
		return p.beginStage(line, args)
	case "scene", "floor", "ceiling", "at", "boss":
		if p.stage == nil {
			return line.Errorf("%s belongs between a stage line and its boss line", keyword)
		}
		return p.stageStatement(line, keyword, args)
	}
	return line.Errorf("unknown keyword %s; use path, stage, scene, floor, ceiling, at or boss", lines.Quote(keyword))
}

func (p *parser) stageStatement(line lines.Line, keyword string, args []string) (err error) {
	switch keyword {
	case "scene":
		p.stage.Scene, err = lookUp[Scene](line, "scene", strings.Join(args, " "), SceneNames[:])
	case "floor":
		p.stage.Floor, err = extend(line, p.stage.Floor, args)
	case "ceiling":
		p.stage.Ceiling, err = extend(line, p.stage.Ceiling, args)
	case "at":
		err = p.wave(line, args)
	case "boss":
		err = p.endStage(line, args)
	}
	return err
}

func title(line lines.Line, words []string) (string, error) {
	name := strings.Join(words, " ")
	if len([]rune(name)) > maxNameSize || strings.ContainsFunc(name, unicode.IsControl) {
		return "", line.Errorf("a name is at most %d printable characters", maxNameSize)
	}
	return name, nil
}

func (p *parser) path(line lines.Line, name string, args []string) error {
	if _, taken := p.paths[name]; taken {
		return line.Errorf("there is already a path called %s", lines.Quote(name))
	}
	if len(p.paths) > maxPaths {
		return line.Errorf("a file has at most %d paths", maxPaths)
	}
	numbers := strings.Fields(strings.ReplaceAll(strings.Join(args, " "), ",", " "))
	if len(numbers) == 0 || len(numbers)%2 != 0 || len(numbers) > 2*maxCorners {
		return line.Errorf("a path is a name and 1 to %d corners, as in \"path dip 100,0 200,60\"", maxCorners)
	}
	var corners []fixed.Vec
	for i := 0; i < len(numbers); i += 2 {
		x, err := line.Int("a corner's x", numbers[i], 0, maxReach)
		if err != nil {
			return err
		}
		y, err := line.Int("a corner's y", numbers[i+1], -FieldHeight, FieldHeight)
		if err != nil {
			return err
		}
		corners = append(corners, fixed.Pt(x, y))
	}
	p.paths[name] = newPath(corners)
	return nil
}

func (p *parser) beginStage(line lines.Line, args []string) error {
	if p.stage != nil {
		return p.noBoss()
	}
	if len(p.set.Stages) == maxStages {
		return line.Errorf("a file has at most %d stages", maxStages)
	}
	name, err := title(line, args)
	p.stage = &Stage{Name: name, Line: line}
	return err
}

func (p *parser) noBoss() error {
	return p.stage.Line.Errorf("this stage has no boss; end it with a line such as \"boss 80 warden\"")
}

func extend(line lines.Line, profile Profile, args []string) (Profile, error) {
	for _, digit := range strings.Join(args, "") {
		if digit < '0' || digit > '9' {
			return nil, line.Errorf("terrain is drawn with the digits 0 to 9, not %s", lines.Quote(string(digit)))
		}
		profile = append(profile, uint8(digit-'0'))
	}
	return profile, nil
}

func (p *parser) endStage(line lines.Line, args []string) (err error) {
	stage := p.stage
	if len(args) != 2 {
		return line.Errorf("a boss line is a time and a name, as in \"boss 80 warden\"")
	}
	if stage.BossAt, err = p.nextTime(line, args[0]); err != nil {
		return err
	}
	if stage.Boss, err = lookUp[Boss](line, "boss", args[1], BossNames[:]); err != nil {
		return err
	}
	if gap, column := stage.narrowest(); gap < MinGap {
		return p.stage.Line.Errorf("floor and ceiling leave %d pixels at column %d; the ship needs %d", gap, column+1, MinGap)
	}
	p.set.Stages, p.stage = append(p.set.Stages, *stage), nil
	return nil
}

// lookUp returns the place of a word in a list of names.
func lookUp[T ~uint8](line lines.Line, what, word string, names []string) (T, error) {
	for i, name := range names {
		if name != "" && strings.EqualFold(name, word) {
			return T(i), nil
		}
	}
	known := strings.TrimPrefix(strings.Join(names, ", "), ", ")
	return 0, line.Errorf("unknown %s %s; use one of %s", what, lines.Quote(word), known)
}
