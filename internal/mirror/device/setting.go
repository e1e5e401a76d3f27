package device

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"scanline/engine/fixed"
	"scanline/engine/gfx"
)

// Setting is one key=value of a spec, declared once for the flag and the menu.
type Setting struct {
	Key string
	// Label is the name in menus. A setting without one is not shown there.
	Label string
	// Help is a sentence for menus.
	Help    string
	Default string
	// Choices are the values that a menu steps through.
	Choices []string
	// Parse returns a value's one spelling, or an error that says what is
	// allowed. If it is nil, just the Choices are allowed.
	Parse func(text string) (string, error)
	// Live settings change without reconnecting.
	Live bool
}

// The two values of a Switch.
const (
	Off = "off"
	On  = "on"
)

// The settings that the mirror itself applies, for the kinds that list them.
var (
	Dimensions = Setting{Key: "size", Label: "Size", Default: "64x64", Parse: parseSize, Choices: []string{
		"8x8", "16x16", "32x8", "32x16", "32x32", "64x32", "64x64", "128x32", "128x64"},
		Help: "LEDs across and down, as they are wired."}
	Baud = Setting{Key: "baud", Label: "Baud", Default: "115200", Parse: Whole(2400, 100_000_000), Choices: []string{
		"9600", "115200", "230400", "460800", "500000", "576000", "921600", "1000000", "1500000", "2000000"},
		Help: "Must match the receiver. Faster gives more frames."}
	// Brightness defaults to a quarter, which a small supply can feed.
	Brightness = Setting{Key: "brightness", Label: "Brightness", Default: "25", Live: true, Parse: Whole(0, 100),
		Choices: []string{"5", "10", "15", "20", "25", "30", "40", "50", "60", "70", "80", "90", "100"},
		Help:    "Percent of full power. Check your supply before you raise it."}
	Gamma = Setting{Key: "gamma", Label: "Gamma", Default: "2.2", Live: true, Parse: parseGamma,
		Choices: []string{"1", "1.4", "1.8", "2", "2.2", "2.5", "2.8"},
		Help:    "Right when the test card's greys step evenly."}
	Order = Setting{Key: "order", Label: "Colours", Default: "rgb", Live: true,
		Choices: []string{"rgb", "rbg", "grb", "gbr", "brg", "bgr"},
		Help:    "Right when the test card's bars have the colours that they name."}
	Rotate = Setting{Key: "rotate", Label: "Rotate", Default: "0", Live: true,
		Choices: []string{"0", "90", "180", "270"},
		Help:    "Right when the test card's arrow points up."}
	Flip       = Switch("flip", "Flip", Off).live().Explained("For a picture that reads backwards.")
	Serpentine = Switch("serpentine", "Serpentine", Off).live().Explained("For a matrix whose every second row runs backwards.")
	FrameRate  = Setting{Key: "fps", Label: "Max fps", Default: "60", Live: true, Parse: Whole(1, 60),
		Choices: []string{"10", "15", "20", "30", "60"},
		Help:    "Lower it if the whole picture flickers."}
	// USB pins a spec to one USB device, whichever port it turns up on.
	USB = Setting{Key: "usb", Parse: func(text string) (string, error) { return text, nil }}
)

// PictureSettings returns a kind's own settings, followed by those that every
// display takes. One of its own replaces the common one with the same key.
func PictureSettings(own ...Setting) []Setting {
	for _, common := range []Setting{Brightness, Gamma, Order, Rotate, Flip, Serpentine, FrameRate} {
		if !slices.ContainsFunc(own, func(s Setting) bool { return s.Key == common.Key }) {
			own = append(own, common)
		}
	}
	return own
}

// Defaulting returns the setting with another default.
func (s Setting) Defaulting(value string) Setting {
	s.Default = value
	return s
}

// Explained returns the setting with its Help.
func (s Setting) Explained(help string) Setting {
	s.Help = help
	return s
}

// Step returns the choice after value, or before it for a negative step. Numbers
// stop at their ends, so that the dimmest is never one press from the brightest.
func (s Setting) Step(value string, step int) string {
	now, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return s.Choices[fixed.Wrap(slices.Index(s.Choices, value)+step, len(s.Choices))]
	}
	inOrder := slices.All(s.Choices)
	if step < 0 {
		inOrder = slices.Backward(s.Choices)
	}
	for _, choice := range inOrder {
		if n, _ := strconv.ParseFloat(choice, 64); (n-now)*float64(step) > 0 {
			return choice
		}
	}
	return value
}

func (s Setting) live() Setting {
	s.Live = true
	return s
}

func (s Setting) parse(text string) (string, error) {
	if s.Parse != nil {
		return s.Parse(text)
	}
	if text = strings.ToLower(text); slices.Contains(s.Choices, text) {
		return text, nil
	}
	return "", fmt.Errorf("use one of %s", strings.Join(s.Choices, ", "))
}

// Switch declares a setting that is On or Off. Its bare key turns it on.
func Switch(key, label, initial string) Setting {
	return Setting{Key: key, Label: label, Default: initial, Choices: []string{Off, On}, Parse: parseSwitch}
}

func parseSwitch(text string) (string, error) {
	switch strings.ToLower(text) {
	case "", On, "yes", "true", "1":
		return On, nil
	case Off, "no", "false", "0":
		return Off, nil
	}
	return "", fmt.Errorf("use %s or %s", On, Off)
}

// Whole returns a Parse function for the whole numbers from least to most.
func Whole(least, most int) func(string) (string, error) {
	return func(text string) (string, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < least || n > most {
			return "", fmt.Errorf("use a whole number from %d to %d", least, most)
		}
		return strconv.Itoa(n), nil
	}
}

func parseGamma(text string) (string, error) {
	const least, most = 0.2, 5.0
	if gamma, err := strconv.ParseFloat(text, 64); err == nil && gamma >= least && gamma <= most {
		return strconv.FormatFloat(gamma, 'f', -1, 64), nil
	}
	return "", fmt.Errorf("use a number from %g to %g", least, most)
}

func parseSize(text string) (string, error) {
	size := sizeOf(strings.ToLower(text))
	if min(size.W, size.H) < gfx.MinViewSide || max(size.W, size.H) > gfx.MaxViewSide {
		return "", fmt.Errorf("use a width and height such as 64x32, each from %d to %d", gfx.MinViewSide, gfx.MaxViewSide)
	}
	return size.String(), nil
}

// sizeOf reads WxH. A side that is not a number comes out as zero.
func sizeOf(text string) Size {
	width, height, _ := strings.Cut(text, "x")
	w, _ := strconv.Atoi(width)
	h, _ := strconv.Atoi(height)
	return Size{w, h}
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.W, s.H) }
