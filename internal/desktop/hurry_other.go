//go:build !linux || ebitenginevmguest

package desktop

// hurryOpening has a way only on X11.
func hurryOpening() {}
