package engine

import (
	"bytes"
	"slices"

	"scanline/engine/gfx"
)

// MaxLevelBytes bounds a level file, and its sidecar.
const MaxLevelBytes = 16 << 20

// LevelFormat is how a game's level files are found and read. The shell's
// browser, reloading, --levels and `levels check` are all built on it.
type LevelFormat struct {
	// Noun is what one level is called, and SetNoun a file of them: "hole", "course".
	Noun, SetNoun string
	// Builtin returns the game's own sets, the default first.
	Builtin func() []LevelFile
	// Sidecar is added to a file's name to find an optional second file.
	Sidecar string
	// Installed lists folders of other programs' sets; "~/" is the user's home.
	Installed []string
	// Read parses a set, quickly: slow proofs belong in Levels.Check. Its
	// errors name the line.
	Read func(LevelFile) (Levels, error)
}

// LevelFile is the text of a set. A replay carries it whole.
type LevelFile struct {
	Name          string
	Text, Sidecar []byte
}

// Levels is a parsed set. It never changes, so games and goroutines share it.
// Its levels count from 0 here.
type Levels interface {
	Len() int
	Title(level int) string
	// Preview draws a level at rest, as Game.Draw would.
	Preview(level int, c *gfx.Canvas)
	// Check proves that a level can be finished, or says at which line not.
	Check(level int) error
	// Warnings are the oddities that Read forgave.
	Warnings() []error
	// Facts are figures for `levels check --json`, besides name and levels.
	Facts() map[string]int
}

func (f *LevelFormat) owns(file LevelFile) bool {
	return slices.ContainsFunc(f.Builtin(), file.Equal)
}

// Equal reports whether two files hold the same text.
func (f LevelFile) Equal(other LevelFile) bool {
	return bytes.Equal(f.Text, other.Text) && bytes.Equal(f.Sidecar, other.Sidecar)
}
