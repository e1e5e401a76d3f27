//go:build window

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// home is a player's home folder, on a machine with no display or sound device.
type home struct {
	t      *testing.T
	folder string
}

func newHome(t *testing.T) home { return home{t, t.TempDir()} }

func (h home) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(h.t.Context(), program, args...)
	command.Dir = h.folder
	command.Env = []string{
		"HOME=" + h.folder,
		"PULSE_SERVER=unix:" + filepath.Join(h.folder, "no-sound-server"),
		"ALSA_CONFIG_PATH=" + os.DevNull,
	}
	return command
}

// stored returns the path of something in the program's data folder.
func (h home) stored(name string) string {
	return filepath.Join(h.folder, ".config", "scanline", name)
}

func (h home) write(name, text string) {
	h.t.Helper()
	check(h.t, os.MkdirAll(h.stored(""), 0o755))
	check(h.t, os.WriteFile(h.stored(name), []byte(text), 0o644))
}

func (h home) read(name string) string {
	h.t.Helper()
	text, err := os.ReadFile(h.stored(name))
	check(h.t, err)
	return string(text)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
