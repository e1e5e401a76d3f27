package store

import (
	"os"
	"path/filepath"
)

// Folder is where all stored data lives. It is empty if the user has no such place.
type Folder string

// UserFolder returns the scanline folder in the user's configuration directory.
func UserFolder() Folder {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return Folder(filepath.Join(config, "scanline"))
}

// Levels returns the folder for the user's own levels of a game.
func (f Folder) Levels(game string) string { return f.path("levels", game) }

// path is empty when the folder is, so that nothing lands in the working directory.
func (f Folder) path(parts ...string) string {
	if f == "" {
		return ""
	}
	return filepath.Join(string(f), filepath.Join(parts...))
}
