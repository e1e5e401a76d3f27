//go:build ebitenginevmguest

package desktop

import "github.com/hajimehoshi/ebiten/v2"

// fitMonitor assumes a large one: a guest of exp/vmhost has none, and asking would stop it.
func fitMonitor() error {
	ebiten.SetWindowSize(openingSize(1920, 1080, 1))
	return nil
}
