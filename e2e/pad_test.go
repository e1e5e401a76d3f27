//go:build window

package e2e

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

type button = ebiten.StandardGamepadButton

const (
	up       = ebiten.StandardGamepadButtonLeftTop
	down     = ebiten.StandardGamepadButtonLeftBottom
	left     = ebiten.StandardGamepadButtonLeftLeft
	right    = ebiten.StandardGamepadButtonLeftRight
	buttonA  = ebiten.StandardGamepadButtonRightBottom
	buttonB  = ebiten.StandardGamepadButtonRightRight
	shoulder = ebiten.StandardGamepadButtonFrontTopRight
	start    = ebiten.StandardGamepadButtonCenterRight
	rewind   = ebiten.StandardGamepadButtonCenterLeft
)

const second = 60 // ticks

const padGUID = "0300000000000000000000000000e2e0"

// settleTicks outlasts any transition between screens.
const settleTicks = 45

func standardPad(id ebiten.GamepadID, held ...button) vmhost.GamepadState {
	pad := vmhost.GamepadState{
		ID: id, SDLID: padGUID, Name: "Virtual pad",
		StandardButtons: map[button]vmhost.GamepadStandardButtonState{},
	}
	for b := range ebiten.StandardGamepadButtonMax + 1 {
		pad.StandardButtons[b] = vmhost.GamepadStandardButtonState{Pressed: slices.Contains(held, b)}
	}
	return pad
}

// plug replaces all the pads.
func (g *guest) plug(pads ...vmhost.GamepadState) { g.session.UpdateGamepads(pads) }

// hold leaves one pad plugged in, with just these buttons down.
func (g *guest) hold(buttons ...button) { g.plug(standardPad(0, buttons...)) }

// tap presses and releases each button in turn, and lets the screen settle after each.
func (g *guest) tap(buttons ...button) {
	g.t.Helper()
	for _, b := range buttons {
		g.hold(b)
		g.wait(2)
		g.hold()
		g.wait(settleTicks)
	}
}

// tapKey is tap for a key.
func (g *guest) tapKey(key ebiten.Key) {
	g.t.Helper()
	g.session.PressKey(key)
	g.wait(2)
	g.session.ReleaseKey(key)
	g.wait(settleTicks)
}
