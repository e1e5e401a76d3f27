//go:build window

package e2e

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"math"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"scanline/engine/synth"
	"scanline/internal/host"
)

// patience only ends a test that has hung.
const patience = time.Minute

// guest is the running program, with time, a pad, a screen and a speaker in the test's hands.
type guest struct {
	t       *testing.T
	process *exec.Cmd
	stderr  bytes.Buffer
	session *vmhost.GuestSession
	screen  *ebiten.Image
	sound   *vmhost.GuestAudioStream
	rumbles []vmhost.GamepadVibration
	// loudest is the peak of the samples heard since it was last cleared.
	loudest float64
}

// start runs the program with one pad plugged in, until its first screen is up.
func (h home) start(args ...string) *guest {
	t := h.t
	t.Helper()
	// A socket's path is too short for the test's own folder.
	folder, err := os.MkdirTemp("", "guest")
	check(t, err)
	defer os.RemoveAll(folder)
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(folder, "socket")})
	check(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	check(t, err)

	g := &guest{t: t, process: h.command(args...)}
	g.process.Env = append(g.process.Env, "EBITENGINE_VM_ENDPOINT="+endpoint)
	g.process.Stderr = &g.stderr
	check(t, g.process.Start())
	t.Cleanup(g.kill)
	check(t, listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	check(t, err)
	g.session, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{
		IdleTimeout:        patience,
		OnAudioStream:      func(stream *vmhost.GuestAudioStream) { g.sound = stream },
		OnGamepadVibration: func(rumble vmhost.GamepadVibration) { g.rumbles = append(g.rumbles, rumble) },
	})
	check(t, err)

	g.resize(320, 240)
	g.hold()
	g.wait(1)
	g.picture()
	g.wait(settleTicks)
	return g
}

func (g *guest) resize(width, height int) {
	g.screen = ebiten.NewImage(width, height)
	check(g.t, g.session.SetOutsideScreen(g.screen))
}

// wait runs some ticks and listens to them.
func (g *guest) wait(ticks int) {
	g.t.Helper()
	const stride = host.TicksPerSecond / 2
	for ; ticks > 0; ticks -= stride {
		g.session.AdvanceTicks(min(ticks, stride))
		if !g.session.WaitTicks() {
			g.t.Fatalf("the program stopped: %v", g.session.Err())
		}
		g.listen(min(ticks, stride))
	}
}

func (g *guest) listen(ticks int) {
	if g.sound == nil || !g.sound.IsPlaying() {
		return
	}
	samples := make([]byte, ticks*synth.FrameBytes*synth.SampleRate/host.TicksPerSecond)
	_, err := io.ReadFull(g.sound, samples)
	check(g.t, err)
	for ; len(samples) > 0; samples = samples[4:] {
		sample := math.Float32frombits(binary.LittleEndian.Uint32(samples))
		g.loudest = max(g.loudest, math.Abs(float64(sample)))
	}
}

// picture returns what the window shows.
func (g *guest) picture() *image.RGBA {
	g.t.Helper()
	g.session.AdvanceFrame()
	if !g.session.WaitFrame() {
		g.t.Fatalf("no picture came: %v", g.session.Err())
	}
	g.session.CompositeFrame()
	picture := image.NewRGBA(g.screen.Bounds())
	g.screen.ReadPixels(picture.Pix)
	return picture
}

// close closes the window and waits for the program to end well.
func (g *guest) close() {
	g.t.Helper()
	check(g.t, g.session.Close())
	check(g.t, g.process.Wait())
}

// kill ends the program with no warning, if it is still running.
func (g *guest) kill() {
	_ = g.process.Process.Kill()
	_ = g.process.Wait()
	if g.session != nil {
		_ = g.session.Close()
	}
	if g.t.Failed() {
		g.t.Logf("standard error:\n%s", &g.stderr)
	}
}
