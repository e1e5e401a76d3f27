package shell

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/internal/controls"
	"scanline/internal/store"
)

const (
	alphabet      = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. "
	initialsCount = 3
)

var initialsWindow = image.Rect(76, 56, 244, 184)

// initials is where high scores are signed, one player after another.
type initials struct {
	*Shell
	game     *play
	unsigned []placing
	letters  []byte
	cursor   int
	// typing is true while a letter key is down, which may also be bound to a button.
	typing bool
}

func (p *play) newInitials(unsigned []placing) *initials {
	s := &initials{Shell: p.Shell, game: p, unsigned: unsigned}
	s.begin()
	return s
}

func (s *initials) begin() {
	s.letters, s.cursor = []byte("AAA"), 0
	if s.unsigned[0].seat == 0 {
		copy(s.letters, s.Store.Records().Initials)
	}
}

func (s *initials) update() {
	last := initialsCount - 1
	s.typing = s.takeTyping() || s.typing && s.in.Now != 0
	switch {
	case s.in.Pressed(input.Start) || s.in.hotkey(controls.Back) || s.in.Pointer.Clicked:
		s.sign()
	case s.typing:
	case s.in.Pressed(input.A) && s.cursor == last:
		s.sign()
	case s.in.Pressed(input.A) || s.in.across() > 0:
		s.moveTo(min(s.cursor+1, last))
	case s.in.Pressed(input.B) || s.in.across() < 0 || s.in.erase.Pressed(input.B):
		s.moveTo(max(s.cursor-1, 0))
	case s.in.down()+s.in.Pointer.Wheel != 0:
		place := strings.IndexByte(alphabet, s.letters[s.cursor])
		s.letters[s.cursor] = alphabet[cycled(place, -s.in.down()-s.in.Pointer.Wheel, 0, len(alphabet)-1)]
		s.beep("move")
	}
}

// takeTyping reads characters, not keys, so that any keyboard layout spells as it should.
func (s *initials) takeTyping() (typed bool) {
	for _, r := range s.in.typed {
		if r = unicode.ToUpper(r); r != ' ' && strings.ContainsRune(alphabet, r) {
			s.letters[s.cursor], typed = byte(r), true
			s.moveTo(min(s.cursor+1, initialsCount-1))
		}
	}
	return typed
}

func (s *initials) moveTo(cursor int) {
	s.cursor = cursor
	s.beep("move")
}

func (s *initials) sign() {
	signed, letters, board := s.unsigned[0], string(s.letters), s.game.board()
	s.Store.ChangeRecords(func(r *store.Records) {
		r.Boards[board] = r.Boards[board].Signed(signed.id, letters)
		if signed.seat == 0 {
			r.Initials = letters
		}
	})
	s.beep("choose")
	if len(s.unsigned) > 1 {
		s.unsigned = s.unsigned[1:]
		s.begin()
		return
	}
	table := s.newScoreboard(s.game.run.Entry, tableOf(s.game.launch, s.game.run.Mode))
	table.cursor = max(0, s.Store.Records().Boards[board].Place(signed.id))
	s.replace(table)
}

func (s *initials) draw(c *gfx.Canvas) {
	accent := s.game.run.Entry.Accent
	board := s.Store.Records().Boards[s.game.board()]
	title, place := "High score", board.Place(s.unsigned[0].id)
	if s.game.run.Status().Players > 1 {
		title = fmt.Sprint("Player ", s.unsigned[0].seat+1)
	}
	var points int
	if place >= 0 {
		points = int(board.Scores[place].Points)
	}
	s.drawScenery(c, accent)
	area := s.drawHeading(c, title, accent)
	if c.Panel() {
		middle := area.Min.Y + area.Dy()/2
		if area.Dy() > 40 {
			c.Printf(gfx.Tiny.Pen(gfx.White).Centered(), c.W/2, area.Min.Y+3, "#%d  %d", place+1, points)
			middle += 3
		}
		s.drawLetters(c, gfx.Tiny, 1+area.Dy()/48, middle)
		return
	}
	drawWindow(c, initialsWindow, accent)
	c.Printf(gfx.Bold.Pen(gfx.White).Centered(), c.W/2, initialsWindow.Min.Y+12, "#%d    %d", place+1, points)
	s.drawLetters(c, gfx.Bold, 4, 132)
	drawHints(c, hint{"↑↓", "Letter, or type"}, s.hint(input.A, "Next"), s.hint(input.Start, "Done"))
}

func (s *initials) drawLetters(c *gfx.Canvas, arrows *gfx.Font, scale, middle int) {
	half := gfx.Bold.CapHeight * scale / 2
	for i := range s.letters {
		x, pen := c.W/2+(i-1)*10*scale, gfx.Bold.Pen(gfx.Slate6).Centered().Scaled(scale)
		if i == s.cursor {
			pen = pen.In(gfx.Amber4)
			arrow := arrows.Pen(gfx.White).Centered()
			c.Print(arrow, x, middle-half-arrows.CapHeight-2*scale, "↑")
			c.Print(arrow, x, middle+half+2*scale, "↓")
		}
		c.Print(pen, x, middle-half, strings.ReplaceAll(string(s.letters[i]), " ", "_"))
	}
}
