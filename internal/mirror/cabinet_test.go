//go:build linux

package mirror_test

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"

	"scanline/engine/input"
	"scanline/internal/link"
	"scanline/internal/mirror/mirrortest"
)

func TestACabinetWithNoWindowIsPlayedOnItsAdapter(t *testing.T) {
	t.Parallel()
	cable, config := mirrortest.NewCable(t), t.TempDir()
	var reads atomic.Int64
	// It taps A, which goes from the menu to a title card and into the game.
	screen := mirrortest.Cabinet(cable.Plug(), func() link.Controls {
		return link.Controls{Buttons: uint8(reads.Add(1)/20%2) * uint8(input.A)}
	})
	cmd := scanline(t, "--no-window", "--no-audio", "--mirror", "adapter:"+cable.Path)
	cmd.Env, cmd.Stderr = append(cmd.Env, "XDG_CONFIG_HOME="+config, "DISPLAY="), os.Stderr
	mirrortest.Check(t, cmd.Start())
	mirrortest.Eventually(t, "a game is saved", func() bool {
		saves, _ := filepath.Glob(filepath.Join(config, "scanline/saves/golf/*.replay"))
		return len(saves) > 0
	})
	mirrortest.Check(t, cmd.Process.Signal(syscall.SIGTERM))
	mirrortest.Check(t, cmd.Wait())
	if shown := awaitDark(t, screen); len(shown) < 10 {
		t.Errorf("the panel showed %d pictures", len(shown))
	}
}
