package controls_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"scanline/engine/input"
	"scanline/internal/controls"
)

func TestTwoShareAKeyboardWhicheverPressesFirst(t *testing.T) {
	r := newRig()
	r.SetPlayers(2, false)
	expect(t, "player 2", r.keys("ArrowUp", "Comma").Frame, input.Frame{1: {Buttons: input.Up | input.A}})
	expect(t, "both", r.keys("S", "G", "Period").Frame, input.Frame{{Buttons: input.Down | input.B}, {Buttons: input.B}})
}

func TestThePadThatWorkedTheMenuIsPlayerOne(t *testing.T) {
	r := newRig()
	r.pads(pad(0, 0), pad(1, padA))
	r.SetPlayers(2, false)
	expect(t, "seat 2 before a press", r.Seated(1), false)
	expect(t, "frame", r.pads(pad(0, padB), pad(1, padUp)).Frame, input.Frame{{Buttons: input.Up}, {Buttons: input.B}})
	expect(t, "a third pad", r.pads(pad(0, 0), pad(1, 0), pad(2, padA)).Frame, input.Frame{})
	expect(t, "name", r.SeatName(0), "PAD 2")
}

func TestTwoPadsPlayAfterAKeyboardWorkedTheMenu(t *testing.T) {
	r := newRig()
	r.keys("Enter")
	r.SetPlayers(2, false)
	r.pads(pad(0, padA), pad(1, 0))
	expect(t, "frame", r.pads(pad(0, padA), pad(1, padB)).Frame, input.Frame{{Buttons: input.B}, {Buttons: input.A}})
}

func TestPlayersWhoTakeTurnsShareAPad(t *testing.T) {
	r := newRig()
	r.SetPlayers(3, true)
	a := input.Pad{Buttons: input.A}
	expect(t, "frame", r.pads(pad(0, padA)).Frame, input.Frame{a, a, a})
}

func TestOnlyLosingAPadInUsePauses(t *testing.T) {
	r := newRig()
	r.pads(pad(0, padA), pad(1, 0))
	expect(t, "the idle pad", r.pads(pad(0, 0)).PadLost, false)
	expect(t, "the pad in use", r.pads().PadLost, true)
	expect(t, "the next tick", r.pads().PadLost, false)
	r.Update(&controls.Raw{}, []input.Pad{{Buttons: input.A}})
	expect(t, "an adapter", r.pads().PadLost, true)
}

func TestAPadThatComesBackRetakesItsSeat(t *testing.T) {
	r := newRig()
	r.SetPlayers(2, false)
	r.pads(pad(0, padA), pad(1, padA))
	expect(t, "lost", r.pads(pad(1, 0)).PadLost, true)
	expect(t, "frame", r.pads(pad(1, padB), pad(2, padA)).Frame, input.Frame{{Buttons: input.A}, {Buttons: input.B}})
}

func TestRumbleReachesOnlyThatPlayersPad(t *testing.T) {
	r := newRig()
	r.pads(pad(3, padA))
	r.Rumble(0, 0.5, 6)
	r.Rumble(1, 1, 6) // the computer's player
	if diff := cmp.Diff([]controls.Rumble{{Pad: 3, Strength: 0.5, Ticks: 6}}, r.TakeRumbles()); diff != "" {
		t.Error(diff)
	}
	config := r.Config()
	config.Rumble = false
	r.SetConfig(config)
	r.Rumble(0, 1, 6)
	expect(t, "rumbles when turned off", len(r.TakeRumbles()), 0)
}

func TestAFriendJoinsOnASparePad(t *testing.T) {
	r := newRig()
	r.SetPlayers(1, false)
	r.pads(pad(0, padUp), pad(1, 0))
	expect(t, "admitted with no press", r.AdmitNewcomer(), false)
	r.pads(pad(0, padUp), pad(1, padA))
	expect(t, "admitted", r.AdmitNewcomer(), true)
	r.SetPlayers(2, false)
	frame := r.pads(pad(0, padUp), pad(1, padA)).Frame
	expect(t, "player 1", frame[0].Buttons, input.Up)
	expect(t, "player 2", frame[1].Buttons, input.A)
}

func TestAFriendJoinsOnTheKeyboard(t *testing.T) {
	r := newRig()
	r.SetPlayers(1, false)
	r.keys("Z")
	expect(t, "admitted for the lone player's own A", r.AdmitNewcomer(), false)
	r.keys("Comma")
	expect(t, "admitted", r.AdmitNewcomer(), true)
	frame := r.keys("W", "ArrowDown").Frame
	expect(t, "player 1", frame[0].Buttons, input.Up)
	expect(t, "player 2", frame[1].Buttons, input.Down)
}

func TestChangingPadsIsNotJoining(t *testing.T) {
	r := newRig()
	r.SetPlayers(1, false)
	r.pads(pad(0, padA), pad(1, 0))
	for range 4 * 60 {
		r.pads(pad(0, 0), pad(1, 0))
	}
	r.pads(pad(0, 0), pad(1, padA))
	expect(t, "admitted", r.AdmitNewcomer(), false)
}
