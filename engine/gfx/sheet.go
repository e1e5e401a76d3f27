package gfx

import (
	"strings"

	"scanline/engine/lines"
)

const maxSheetBytes = 1 << 20

// Sheet is a file of sprites, drawn in text:
//
//	ink k slate0 w white   # a character and its colour, for the sprites below
//	ink 12345 ruby1        # several characters take the shades from there up
//	sprite heart mirror-x outline=slate0
//	.43. .32.              # frames side by side; a dot is transparent
//	4332 3221
//
// The words after a sprite's name are applied in order: mirror-x and mirror-y
// complete a half, double enlarges smoothly, lit shades the edges, and
// outline=COLOUR adds a border.
type Sheet map[string][]*Sprite

// Frames returns a sprite's frames. A name that the sheet lacks is a bug, and panics.
func (s Sheet) Frames(name string) []*Sprite {
	frames, ok := s[name]
	if !ok {
		panic("gfx: no sprite named " + name)
	}
	return frames
}

// Sprite returns a sprite's first frame.
func (s Sheet) Sprite(name string) *Sprite { return s.Frames(name)[0] }

// Frame returns frame n of a looping animation.
func (s Sheet) Frame(name string, n int) *Sprite {
	frames := s.Frames(name)
	return frames[uint(n)%uint(len(frames))]
}

// MustParseSheet is ParseSheet for embedded art.
func MustParseSheet(name, text string) Sheet {
	sheet, err := ParseSheet(name, text)
	if err != nil {
		panic(err)
	}
	return sheet
}

// ParseSheet reads a sheet. Its errors name the line.
func ParseSheet(name, text string) (Sheet, error) {
	file, err := lines.Decode(name, []byte(text), maxSheetBytes)
	if err != nil {
		return nil, err
	}
	p := sheetParser{sheet: Sheet{}, inks: map[rune]Color{'.': Transparent}}
	for line, fields := range file.Fields() {
		switch strings.ToLower(fields[0]) {
		case "ink":
			err = p.addInks(line, fields[1:])
		case "sprite":
			err = p.begin(line, fields[1:])
		default:
			err = p.addRow(line, fields)
		}
		if err != nil {
			return nil, err
		}
	}
	return p.sheet, p.finish()
}

type sheetParser struct {
	sheet Sheet
	inks  map[rune]Color

	heading lines.Line
	words   []string    // the open sprite's name and changes
	frames  [][][]Color // by frame, row and column
}

func (p *sheetParser) addInks(line lines.Line, pairs []string) error {
	if len(pairs)%2 != 0 {
		return line.Errorf("ink takes pairs of characters and a colour, as in: ink r ruby3")
	}
	for ; len(pairs) > 0; pairs = pairs[2:] {
		color, ok := ColorNamed(strings.ToLower(pairs[1]))
		if !ok {
			return line.Errorf("there is no colour %s", lines.Quote(pairs[1]))
		}
		for _, mark := range pairs[0] {
			if color >= Colors {
				return line.Errorf("the palette ends before %s does", lines.Quote(pairs[0]))
			}
			p.inks[mark] = color
			color++
		}
	}
	return nil
}

func (p *sheetParser) begin(line lines.Line, words []string) error {
	if err := p.finish(); err != nil {
		return err
	}
	if len(words) == 0 || p.sheet[words[0]] != nil {
		return line.Errorf("a sprite needs a name of its own")
	}
	p.heading, p.words, p.frames = line, words, nil
	return nil
}

func (p *sheetParser) addRow(line lines.Line, frames []string) error {
	if p.words == nil {
		return line.Errorf("expected ink or sprite")
	}
	if p.frames == nil {
		p.frames = make([][][]Color, len(frames))
	}
	if len(frames) != len(p.frames) {
		return line.Errorf("this row has %d frames, and the first has %d", len(frames), len(p.frames))
	}
	for i, marks := range frames {
		row := make([]Color, 0, len(marks))
		for _, mark := range marks {
			color, ok := p.inks[mark]
			if !ok {
				return line.Errorf("no ink line gives %q a colour", mark)
			}
			row = append(row, color)
		}
		if above := p.frames[i]; above != nil && len(above[0]) != len(row) {
			return line.Errorf("frame %d is %d wide here and %d wide above", i+1, len(row), len(above[0]))
		}
		p.frames[i] = append(p.frames[i], row)
	}
	return nil
}

func (p *sheetParser) finish() error {
	const maxSide = 1024
	if p.words != nil && p.frames == nil {
		return p.heading.Errorf("the sprite has no rows")
	}
	for _, rows := range p.frames {
		sprite := NewSprite(len(rows[0]), len(rows), func(x, y int) Color { return rows[y][x] })
		for _, word := range p.words[1:] {
			if sprite = changed(sprite, strings.ToLower(word)); sprite == nil {
				return p.heading.Errorf("%s is not mirror-x, mirror-y, double, lit or outline=COLOUR", lines.Quote(word))
			}
			if max(sprite.W, sprite.H) > maxSide {
				return p.heading.Errorf("the sprite grows past %d pixels", maxSide)
			}
		}
		p.sheet[p.words[0]] = append(p.sheet[p.words[0]], sprite)
	}
	return nil
}

func changed(s *Sprite, word string) *Sprite {
	switch word {
	case "mirror-x":
		return s.MirroredX()
	case "mirror-y":
		return s.MirroredY()
	case "double":
		return s.Doubled()
	case "lit":
		return s.Lit()
	}
	name, isOutline := strings.CutPrefix(word, "outline=")
	if color, ok := ColorNamed(name); ok && isOutline {
		return s.Outlined(color)
	}
	return nil
}
