package level

import (
	"iter"
	"strings"
	"unicode/utf8"

	"scanline/engine/lines"
)

// MaxSetBytes limits a set file. It is room for over 25,000 levels.
const MaxSetBytes = 16 << 20

const (
	maxNameLength = 30 // characters of an author or title
	maxWarnings   = 20
)

// Parse reads a set in the LBreakout format. Damage is an error, so a set is
// never cut short. Symbols that LBreakout would play as empty are warnings.
func Parse(name string, data []byte) (levels []Level, warnings []error, err error) {
	file, err := lines.Decode(name, data, MaxSetBytes)
	if err != nil {
		return nil, nil, err
	}
	next, stop := iter.Pull(file.All())
	defer stop()
	p := parser{next: next}
	for p.advancePastBlanks() {
		if p.isKeyword("Version:") { // the author's own revision number
			continue
		}
		p.levels = append(p.levels, Level{Extras: defaultExtras(len(p.levels))})
		if err := p.record(&p.levels[len(p.levels)-1]); err != nil {
			return nil, nil, err
		}
	}
	if len(p.levels) == 0 {
		return nil, nil, file.Errorf(`there are no levels; each begins with a "Level:" line`)
	}
	return p.levels, p.warnings, nil
}

type parser struct {
	next     func() (lines.Line, bool)
	line     lines.Line // stays on the last line once the file has ended
	levels   []Level
	warnings []error
}

func (p *parser) advance() bool {
	line, ok := p.next()
	if ok {
		p.line = line
	}
	return ok
}

func (p *parser) advancePastBlanks() bool {
	for p.advance() {
		if p.line.Text != "" {
			return true
		}
	}
	return false
}

func (p *parser) isKeyword(keyword string) bool {
	text := strings.TrimSpace(p.line.Text)
	return len(text) >= len(keyword) && strings.EqualFold(text[:len(keyword)], keyword)
}

func (p *parser) expect(keyword string) error {
	if !p.isKeyword(keyword) {
		return p.line.Errorf("level %d: expected %q, found %s", len(p.levels), keyword, lines.Quote(p.line.Text))
	}
	return nil
}

func (p *parser) endsBefore(what string) error {
	return p.line.Errorf("level %d: the file ends before %s", len(p.levels), what)
}

func (p *parser) record(level *Level) error {
	if err := p.expect("Level:"); err != nil {
		return err
	}
	for _, name := range []*string{&level.Author, &level.Title} {
		if !p.advance() {
			return p.endsBefore("the author and title lines")
		}
		*name = strings.Clone(cut(strings.TrimSpace(p.line.Text), maxNameLength))
	}
	err := p.grid("Bricks:", func(row, column int, symbol rune) {
		level.Bricks[row][column] = p.brick(column, symbol)
	})
	if err != nil {
		return err
	}
	return p.grid("Bonus:", func(row, column int, symbol rune) {
		level.Drops[row][column] = Drop(max(strings.IndexRune(DropSymbols, symbol), int(NoDrop)))
	})
}

// grid reads a keyword and the rows under it, and calls set for each symbol but a dot.
func (p *parser) grid(keyword string, set func(row, column int, symbol rune)) error {
	if !p.advancePastBlanks() {
		return p.endsBefore(lines.Quote(keyword))
	}
	if err := p.expect(keyword); err != nil {
		return err
	}
	for row := range Rows {
		if !p.advance() {
			return p.endsBefore("the last row of " + lines.Quote(keyword))
		}
		if p.isKeyword("Bonus:") || p.isKeyword("Level:") {
			return p.line.Errorf("level %d: %q has %d rows and needs %d", len(p.levels), keyword, row, Rows)
		}
		if width := utf8.RuneCountInString(p.line.Raw); width < Columns {
			return p.line.Errorf("level %d: row %d of %q has %d characters and needs %d",
				len(p.levels), row+1, keyword, width, Columns)
		}
		for column, symbol := range []rune(cut(p.line.Raw, Columns)) {
			if symbol != '.' && symbol != ' ' {
				set(row, column, symbol)
			}
		}
	}
	return nil
}

func (p *parser) brick(column int, symbol rune) Brick {
	if symbol >= 'F' && symbol <= 'K' { // LBreakout's spelling of a grown brick
		symbol += 'a' - 'A'
	}
	kind := strings.IndexRune(BrickSymbols, symbol)
	if kind < 0 && len(p.warnings) < maxWarnings {
		p.warnings = append(p.warnings, p.line.Errorf("level %d: %q in column %d is not a brick, so the cell is empty",
			len(p.levels), symbol, column+1))
	}
	return Brick(max(kind, int(Empty)))
}

// cut returns the first characters of text.
func cut(text string, characters int) string {
	for offset := range text {
		if characters == 0 {
			return text[:offset]
		}
		characters--
	}
	return text
}
