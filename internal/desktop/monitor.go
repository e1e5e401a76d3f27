//go:build !ebitenginevmguest

package desktop

import "github.com/hajimehoshi/ebiten/v2"

// fitMonitor sizes the window that is about to open.
func fitMonitor() error {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return ErrNoDisplay
	}
	width, height := monitor.Size()
	ebiten.SetWindowSize(openingSize(width, height, monitor.DeviceScaleFactor()))
	return nil
}
