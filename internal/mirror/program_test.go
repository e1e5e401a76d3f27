//go:build unix

package mirror_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"scanline/internal/cli"
	"scanline/internal/mirror/mirrortest"
)

const asProgram = "SCANLINE_TEST_AS_PROGRAM"

// TestMain lets this binary stand in for scanline, so that no test has to build it.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main())
	}
	m.Run()
}

func scanline(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], args...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	output, err := scanline(t, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return string(output)
}

func black(picture []byte) bool { return len(bytes.Trim(picture, "\x00")) == 0 }

func awaitDark(t *testing.T, screen *mirrortest.Screen) [][]byte {
	t.Helper()
	mirrortest.Eventually(t, "a picture and then black", func() bool {
		shown := screen.Pictures()
		return len(shown) > 1 && black(shown[len(shown)-1])
	})
	return screen.Pictures()
}

func TestAdalightFramesEqualThePanelView(t *testing.T) {
	t.Parallel()
	for _, pace := range []string{"--realtime", "--realtime=false"} {
		cable, frames := mirrortest.NewCable(t), filepath.Join(t.TempDir(), "frames")
		screen := mirrortest.Adalight(cable.Plug())
		succeed(t, "simulate", "pong", "--mode=classic", "--bot", "--ticks=60", pace, "--view=64x64", "--frames", frames,
			"--mirror", "adalight:"+cable.Path+",size=64x64,baud=4000000,brightness=100,gamma=1")
		written, err := os.ReadFile(frames)
		mirrortest.Check(t, err)
		views := slices.Collect(slices.Chunk(written, 3*64*64))

		shown := awaitDark(t, screen)
		shown = shown[:len(shown)-1]
		if !bytes.Equal(shown[len(shown)-1], views[len(views)-1]) {
			t.Errorf("%s: the last picture is not the last tick's", pace)
		}
		for i, picture := range shown {
			tick := slices.IndexFunc(views, func(view []byte) bool { return bytes.Equal(view, picture) })
			if tick < 0 {
				t.Fatalf("%s: picture %d is out of order, or of no tick", pace, i)
			}
			views = views[tick:]
		}
	}
}

func TestASignalDarkensThePanel(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		cable := mirrortest.NewCable(t)
		screen := mirrortest.Adalight(cable.Plug())
		cmd := scanline(t, "simulate", "pong", "--bot", "--realtime", "--mirror", "adalight:"+cable.Path+",size=32x32,baud=2000000")
		mirrortest.Check(t, cmd.Start())
		mirrortest.Eventually(t, "a picture", func() bool {
			return slices.ContainsFunc(screen.Pictures(), func(picture []byte) bool { return !black(picture) })
		})
		mirrortest.Check(t, cmd.Process.Signal(signal))
		_ = cmd.Wait() // It reports the interruption.
		awaitDark(t, screen)
	}
}

func TestAStuckPortChangesNothing(t *testing.T) {
	t.Parallel()
	args := []string{"simulate", "pong", "--bot", "--ticks=30", "--realtime"}
	want := succeed(t, args...)
	for _, kind := range []string{"adapter:%s", "adalight:%s,size=256x256,baud=20000000", "zedmd:%s", "mp3:%s"} {
		cable := mirrortest.NewCable(t)
		cable.Plug()
		args = append(args, "--mirror", fmt.Sprintf(kind, cable.Path))
	}
	if got := succeed(t, args...); !strings.HasSuffix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestABadPortGetsOneLine(t *testing.T) {
	t.Parallel()
	missing := filepath.Join(t.TempDir(), "tty")
	for spec, want := range map[string]string{
		"adalight:" + missing:                 missing + ": no such port; plug the device in",
		"adalight:" + t.TempDir():             "not a serial port",
		"adalight:" + missing + ",baud=quick": "use a whole number",
	} {
		output, err := scanline(t, "simulate", "pong", "--ticks=5", "--mirror", spec).CombinedOutput()
		if err == nil || bytes.Count(output, []byte("\n")) != 1 || !bytes.Contains(output, []byte(want)) {
			t.Errorf("%s: %v: %s", spec, err, output)
		}
	}
}

func TestDevicesTestShowsTheCard(t *testing.T) {
	t.Parallel()
	address, screen := mirrortest.DDP(t, 32*32)
	cmd := scanline(t, "devices", "test", "ddp:"+address+",size=32x32,brightness=100")
	output, err := cmd.StdoutPipe()
	mirrortest.Check(t, err)
	mirrortest.Check(t, cmd.Start())
	for lines := bufio.NewScanner(output); !strings.Contains(lines.Text(), "live, DDP 32x32"); {
		if !lines.Scan() {
			t.Fatal("it ended before the device was live")
		}
	}
	mirrortest.Eventually(t, "the card", func() bool { return len(screen.Pictures()) > 0 })
	mirrortest.Check(t, cmd.Process.Signal(os.Interrupt))
	mirrortest.Check(t, cmd.Wait())
	if card := awaitDark(t, screen)[0]; !bytes.Contains(card, []byte("\xFF\x00\x00\x00\xFF\x00")) {
		t.Error("no red bar meets a green one")
	}
}

func TestAModulePlaysTheGameAndStops(t *testing.T) {
	t.Parallel()
	cable, commands := mirrortest.NewCable(t), new(mirrortest.Screen)
	far := cable.Plug()
	go func() { _, _ = io.Copy(commands, far) }()
	succeed(t, "simulate", "pong", "--mode=arcade", "--bot", "--ticks=60", "--realtime", "--mirror", "mp3:"+cable.Path)
	playThenStop := regexp.MustCompile("7E FF 06 0F 00 .. .. EF 7E FF 06 16 00 00 00 EF$")
	mirrortest.Eventually(t, "a track and the stop command", func() bool {
		return playThenStop.MatchString(fmt.Sprintf("% X", bytes.Join(commands.Pictures(), nil)))
	})
}
