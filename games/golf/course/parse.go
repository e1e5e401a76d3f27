package course

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"scanline/engine/fixed"
	"scanline/engine/lines"
	"scanline/engine/sweep"
)

// Version is the newest format that Parse reads.
const Version = 1

// Limits on a file.
const (
	MaxHoles = 99
	maxBytes = 1 << 20
	maxParts = 100  // lines in one hole
	MaxEdges = 1000 // in one hole; a curve has up to 12 and a disc up to 48

	longestName = 20 // characters, to fit the screen
	longestTip  = 48
)

// Parse reads a course. An error names the line at fault.
func Parse(name string, data []byte) (*Course, error) {
	file, err := lines.Decode(name, data, maxBytes)
	if err != nil {
		return nil, err
	}
	p := parser{course: Course{Name: "Mini-Golf"}}
	for line, fields := range file.Fields() {
		if err := p.read(line, strings.ToLower(fields[0]), strings.Join(fields[1:], " ")); err != nil {
			return nil, err
		}
	}
	if p.draft == nil {
		return nil, file.Errorf(`there are no holes: start one with "hole NAME"`)
	}
	if err := p.closeHole(); err != nil {
		return nil, err
	}
	return &p.course, nil
}

type parser struct {
	course    Course
	versioned bool
	look      Look
	draft     *draft
}

// draft is a hole that is still being read.
type draft struct {
	*Hole
	// lines holds where each kind of line stood, for errors that show only once the hole is whole.
	lines map[string][]lines.Line
	parts int
}

func (p *parser) read(line lines.Line, keyword, text string) (err error) {
	w := newWords(line, text)
	switch {
	case !p.versioned && keyword != "golf":
		return line.Errorf(`a course starts with the line "golf %d"`, Version)
	case !p.versioned:
		p.versioned = true
		if version := w.number("the version", 1, 9999); version > Version {
			return line.Errorf("format %d is newer than this Scanline reads: upgrade it", version)
		}
	case keyword == "course":
		p.course.Name, err = label(line, "the name", text, longestName)
		return err
	case keyword == "look":
		p.look = Look(w.choice("a look", LookNames[:]))
	case keyword == "hole":
		return p.openHole(line, text)
	case p.draft == nil:
		return line.Errorf("expected course, look or hole, not %s", lines.Quote(keyword))
	case keyword == "tip":
		p.draft.Tip, err = label(line, "the tip", text, longestTip)
		return err
	default:
		p.draft.add(keyword, w)
	}
	return w.finish()
}

func label(line lines.Line, what, text string, longest int) (string, error) {
	if length := len([]rune(text)); length == 0 || length > longest {
		return "", line.Errorf("%s must have 1 to %d characters", what, longest)
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", line.Errorf("%s contains a control character", what)
	}
	return text, nil
}

func (p *parser) openHole(line lines.Line, text string) error {
	if p.draft != nil {
		if err := p.closeHole(); err != nil {
			return err
		}
	}
	if len(p.course.Holes) == MaxHoles {
		return line.Errorf("a course may have at most %d holes", MaxHoles)
	}
	name, err := label(line, "the name", text, longestName)
	p.draft = &draft{
		Hole:  &Hole{Name: name, Line: line.Number, Look: p.look, Beat: defaultBeat},
		lines: map[string][]lines.Line{"hole": {line}},
	}
	return err
}

func (p *parser) closeHole() error {
	p.course.Holes = append(p.course.Holes, p.draft.Hole)
	return p.draft.build()
}

func (d *draft) add(keyword string, w *words) {
	read, known := parts[keyword]
	if !known {
		w.fail("%s is not a part: use %s", lines.Quote(keyword), strings.Join(slices.Sorted(maps.Keys(parts)), ", "))
		return
	}
	if earlier := d.lines[keyword]; len(earlier) > 0 && slices.Contains([]string{"par", "beat", "tee", "cup"}, keyword) {
		w.fail("this hole already has a %s, on line %d", keyword, earlier[0].Number)
	}
	d.lines[keyword] = append(d.lines[keyword], w.line)
	read(d.Hole, w)
	if d.parts++; d.parts > maxParts || d.edges() > MaxEdges {
		w.fail("a hole may have at most %d parts and %d edges", maxParts, MaxEdges)
	}
}

func (h *Hole) edges() int {
	count := len(h.Walls)
	for _, shape := range slices.Concat(h.Greens, h.Blocks) {
		count += len(shape.Points)
	}
	for _, patch := range h.Patches {
		count += len(patch.Points)
	}
	return count
}

// build fences the hole in, checks that its parts make sense together, and maps it.
func (d *draft) build() error {
	start := d.lines["hole"][0]
	for _, keyword := range []string{"par", "tee", "cup", "green"} {
		if len(d.lines[keyword]) == 0 {
			return start.Errorf("this hole has no %s", keyword)
		}
	}
	if d.Walls = append(d.Walls, d.outline()...); len(d.Walls) > 2*MaxEdges {
		return start.Errorf("this hole's shapes cross so often that it needs over %d walls", 2*MaxEdges)
	}
	d.indexWalls()
	if err := d.checkPlaces(); err != nil {
		return err
	}
	for i, raft := range d.Rafts {
		if d.walled(grow(raft.swept(raft.Home), BallRadius)) {
			return d.lines["raft"][i].Errorf("a raft must stay %d pixels from every wall", (BallRadius+RailRadius).Floor()+1)
		}
	}
	d.survey()
	return nil
}

// checkPlaces requires room for the ball wherever the hole puts it.
func (d *draft) checkPlaces() error {
	type place struct {
		name string
		at   fixed.Vec
		line lines.Line
	}
	places := []place{{"the tee", d.Tee, d.lines["tee"][0]}, {"the cup", d.Cup, d.lines["cup"][0]}}
	for i, tube := range d.Tubes {
		line := d.lines["tube"][i]
		places = append(places, place{"the tube's way in", tube.In, line}, place{"the tube's way out", tube.Out, line})
	}
	for _, p := range places {
		switch {
		case !d.InBounds(p.at):
			return p.line.Errorf("%s is not on a green", p.name)
		case d.Crowded(p.at, BallRadius):
			return p.line.Errorf("%s is too near a wall", p.name)
		case d.PatchAt(p.at).Ground == Water:
			return p.line.Errorf("%s is in water", p.name)
		}
	}
	return nil
}

// walled reports whether any wall reaches into an area.
func (h *Hole) walled(area sweep.Box) bool {
	return slices.ContainsFunc(h.Walls, func(wall Wall) bool {
		along := sweep.Path{From: wall.A, Move: wall.B.Sub(wall.A), Radius: wall.Radius}
		return area.Nearest(wall.A).Within(wall.A, wall.Radius) || along.Box(area).Found
	})
}
