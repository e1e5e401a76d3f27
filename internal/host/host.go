// Package host is the contract between an app, such as the arcade's shell, and
// whatever runs it: the window, a cabinet with none, or a test.
package host

import (
	"image"

	"scanline/internal/controls"
)

// TicksPerSecond is the rate of Update, whatever the monitor's.
const TicksPerSecond = 60

// App is something to run. Its methods are never called at the same time.
type App interface {
	// Update advances one tick.
	Update(raw *controls.Raw) Status
	// Picture returns what to show, opaque and of any size, or nil if it has not
	// changed. The host reads it until the next picture replaces it.
	Picture() *image.RGBA
	// Window is asked before the window opens and after every tick.
	Window() Window
}

// Status is what an App wants after a tick.
type Status struct {
	Quit    bool
	Rumbles []controls.Rumble
}

// Window is how the picture is shown.
type Window struct {
	Fullscreen bool
	// WholeScale enlarges by a whole number, leaving borders.
	WholeScale bool
	Look       Look
}

// Look is a style of display, as the settings file spells it. "" is Plain.
type Look string

// The looks. With LED, each pixel is a round dot, so the App gives a panel's view.
const (
	Plain Look = "plain"
	CRT   Look = "crt"
	LED   Look = "led"
)

// Looks lists them in menu order.
var Looks = []Look{Plain, CRT, LED}
