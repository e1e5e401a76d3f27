//go:build window

package e2e

import (
	"bytes"
	"image"
	"os"
	"syscall"
	"testing"
	"time"

	"scanline/e2e/xvfb"
	"scanline/internal/mirror/mirrortest"
)

func TestRealWindowPlaysWithNoSoundDevice(t *testing.T) {
	server, err := xvfb.Start(t.TempDir())
	check(t, err)
	defer server.Close()
	h := newHome(t)
	cable := mirrortest.NewCable(t)
	panel := mirrortest.Adalight(cable.Plug())
	process := h.command("--mirror", "adalight:"+cable.Path+",baud=4000000")
	process.Env = append(process.Env, "DISPLAY="+server.Display)
	process.Stderr = os.Stderr
	check(t, process.Start())
	screenshot := func() *image.RGBA {
		picture, err := server.Screenshot()
		check(t, err)
		return picture
	}
	do := func(args ...string) {
		_, err := server.Do(args...)
		check(t, err)
		time.Sleep(700 * time.Millisecond) // for a tick with every key up
	}
	mirrortest.Eventually(t, "a picture", func() bool {
		lit, _ := server.Lit()
		return lit
	})

	do("mousemove", "500", "20") // with no window manager, keys go where the mouse is
	for _, key := range []string{"Left", "Return", "Return"} {
		do("key", "--delay", "200", key)
	}
	do("keydown", "Right")
	before := screenshot()
	mirrortest.Eventually(t, "the picture moves", func() bool { return !bytes.Equal(screenshot().Pix, before.Pix) })
	check(t, process.Process.Signal(syscall.SIGTERM))
	check(t, process.Wait())

	if x := field(t, h.suspended("impact").Run, "ship_x"); x <= 48 {
		t.Errorf("the ship is still at %d", x)
	}
	mirrortest.Eventually(t, "the panel goes dark", func() bool { return panel.Shows(make([]byte, 3*64*64)) })
	if shown := len(panel.Pictures()); shown < 10 {
		t.Errorf("the panel showed %d pictures", shown)
	}
}
