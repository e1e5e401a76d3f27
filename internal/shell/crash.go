package shell

import (
	"fmt"
	"os"
	"runtime/debug"

	"scanline/engine/lines"
)

// catchCrash is deferred around all that runs a game's code.
func (s *Shell) catchCrash() {
	if cause := recover(); cause != nil && s.crash == nil {
		s.crash = cause
		fmt.Fprintf(os.Stderr, "scanline: crashed: %s\n%s", lines.Safe(fmt.Sprint(cause)), debug.Stack())
	}
}

// dealWithCrash returns to the menu, and keeps the replay of a game that was being played.
func (s *Shell) dealWithCrash() {
	if s.crash == nil {
		return
	}
	if game, ok := find[*play](s); ok {
		path := s.Store.KeepCrash(game.name(), game.abandon())
		s.Tell("Sorry, the game crashed. A replay of it is in " + path)
	} else {
		s.Tell(fmt.Sprint("Sorry, that crashed: ", s.crash))
	}
	s.popToMenu()
	s.crash = nil
}
