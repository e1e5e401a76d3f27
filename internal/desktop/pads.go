package desktop

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"scanline/internal/controls"
	"scanline/internal/host"
)

func readPad(id ebiten.GamepadID) controls.RawPad {
	pad := controls.RawPad{
		ID:       int(id),
		GUID:     ebiten.GamepadSDLID(id),
		Name:     ebiten.GamepadName(id),
		Standard: ebiten.IsStandardGamepadLayoutAvailable(id),
	}
	if pad.Standard {
		readStandardLayout(id, &pad)
	} else {
		readDriverLayout(id, &pad)
	}
	return pad
}

func readStandardLayout(id ebiten.GamepadID, pad *controls.RawPad) {
	pad.ButtonCount = int(ebiten.StandardGamepadButtonMax) + 1
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		if ebiten.IsStandardGamepadButtonPressed(id, button) {
			pad.Buttons |= 1 << button
		}
	}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		pad.Axes[axis] = ebiten.StandardGamepadAxisValue(id, axis)
	}
	pad.Axes[controls.LeftTriggerAxis] = ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButtonFrontBottomLeft)
	pad.Axes[controls.RightTriggerAxis] = ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButtonFrontBottomRight)
}

func readDriverLayout(id ebiten.GamepadID, pad *controls.RawPad) {
	pad.ButtonCount = min(ebiten.GamepadButtonCount(id), controls.MaxPadButtons)
	for button := range pad.ButtonCount {
		if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)) {
			pad.Buttons |= 1 << button
		}
	}
	for axis := range min(ebiten.GamepadAxisCount(id), controls.MaxPadAxes) {
		pad.Axes[axis] = ebiten.GamepadAxisValue(id, axis)
	}
}

func rumble(requests []controls.Rumble) {
	for _, request := range requests {
		ebiten.VibrateGamepad(ebiten.GamepadID(request.Pad), &ebiten.VibrateGamepadOptions{
			Duration:        time.Duration(request.Ticks) * time.Second / host.TicksPerSecond,
			StrongMagnitude: request.Strength,
			WeakMagnitude:   request.Strength,
		})
	}
}

// addPadMappings applies the lines that Steam and other launchers pass to SDL
// games, then the user's. They go in one by one, as a bad line spoils its batch.
func addPadMappings(options *Options) {
	lines := slices.Concat(strings.Split(os.Getenv("SDL_GAMECONTROLLERCONFIG"), "\n"), options.PadMappings)
	for _, line := range lines {
		if _, err := ebiten.UpdateStandardGamepadLayoutMappings(line); err != nil {
			options.notify(fmt.Sprintf("Skipped the pad mapping %.40q: %v", line, err))
		}
	}
}
