package cli

import (
	"fmt"
	"strconv"
	"strings"

	"scanline/engine/gfx"
	"scanline/engine/lines"
)

// viewSize is a flag such as 64x32.
type viewSize struct{ w, h int }

// UnmarshalText implements encoding.TextUnmarshaler.
func (v *viewSize) UnmarshalText(text []byte) error {
	w, h, _ := strings.Cut(strings.ToLower(string(text)), "x")
	v.w, _ = strconv.Atoi(w)
	v.h, _ = strconv.Atoi(h)
	if min(v.w, v.h) < gfx.MinViewSide || max(v.w, v.h) > gfx.MaxViewSide {
		return fmt.Errorf("%s is not a size like 64x32, with sides from %d to %d",
			lines.Quote(string(text)), gfx.MinViewSide, gfx.MaxViewSide)
	}
	return nil
}
