package shell

import (
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/internal/mirror/port"
)

// album collects screens in both views, and on a low panel.
type album struct {
	*rig
	both, low []*gfx.Canvas
}

func (a *album) snap() {
	a.both = append(a.both, enginetest.BothViews(a.Draw))
	a.low = append(a.low, enginetest.Picture(64, 32, a.Draw))
	for _, size := range [][2]int{{8, 8}, {128, 32}, {128, 64}, {640, 480}} {
		enginetest.Picture(size[0], size[1], a.Draw)
	}
	if a.crash != nil {
		a.t.Fatalf("%T crashed: %v", a.top(), a.crash)
	}
}

func (a *album) compare(name string) {
	enginetest.Golden(a.t, name, enginetest.ContactSheet(3, 1, a.both...))
	enginetest.Golden(a.t, name+"-64x32", enginetest.ContactSheet(6, 3, a.low...))
}

func TestMenuPictures(t *testing.T) {
	a := album{rig: newRig(t)}
	a.wait(1)
	a.snap()
	for range a.Games {
		a.wait(4 * engine.TicksPerSecond)
		a.snap()
		a.tap(input.A)
		a.snap()
		a.tap(input.B, input.Right)
	}
	a.tap(input.Down)
	a.snap()
	a.tap(input.Up)
	a.wait(attractAfter + 3*engine.TicksPerSecond + 10)
	a.snap()
	a.tap(input.B)
	a.openCard("golf")
	a.choose("Course")
	a.tap(input.Down, input.Right)
	a.snap()
	a.compare("menus")
}

func TestPlayPictures(t *testing.T) {
	a := album{rig: newRig(t)}
	a.begin("bricks", "Arcade")
	a.botPlays(600)
	a.hold(input.Select, 10)
	a.snap()
	a.tap(input.Start)
	a.snap()
	a.choose("Save and leave")
	a.snap()
	a.choose("Continue")
	a.snap()
	a.lose()
	a.snap()
	a.tap(input.A, input.Up, input.A)
	a.snap()
	a.tap(input.Start)
	a.snap()
	a.relaunch()
	a.openCard("bricks")
	a.choose("High scores")
	a.tap(input.A, input.Right, input.Right, input.Up)
	a.snap()
	a.tap(input.B, input.B)
	a.choose("Goals and keys")
	a.snap()
	a.compare("play")
}

func TestSettingsPictures(t *testing.T) {
	a := album{rig: newRig(t, port.Listed{Path: "/no/such/ttyUSB0", ID: "1A86:7523"})}
	a.pressButton("Options")
	a.goTo("Look")
	a.snap()
	a.choose("Controls")
	a.snap()
	a.choose("PAD 1", "Rewind")
	a.snap()
	a.tapKey("Escape")
	a.tap(input.B, input.B)
	a.choose("Displays")
	a.snap()
	a.choose("Add a display")
	a.goTo("WLED (DDP)")
	a.snap()
	a.awaitPorts()
	a.choose("Adalight")
	a.snap()
	a.tap(input.A)
	a.awaitState("retrying")
	a.goTo("Brightness")
	a.snap()
	a.Tell("A pad was unplugged.")
	a.wait(20)
	a.snap()
	a.compare("settings")
}
