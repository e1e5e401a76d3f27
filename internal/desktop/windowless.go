package desktop

import (
	"context"
	"time"

	"scanline/internal/controls"
	"scanline/internal/host"
)

// RunWithoutWindow runs the app with sound but no window, keyboard or pads, for
// a cabinet whose display and buttons are an adapter's. It returns when the app
// quits or ctx ends, and never asks for a picture.
func RunWithoutWindow(ctx context.Context, app host.App, options Options) {
	speaker := newSpeaker(&options, openBareSpeaker)
	clock := time.NewTicker(time.Second / host.TicksPerSecond)
	defer clock.Stop()
	var nothing controls.Raw
	for !app.Update(&nothing).Quit {
		speaker.update()
		select {
		case <-clock.C:
		case <-ctx.Done():
			return
		}
	}
}
