package desktop

import (
	_ "embed"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"scanline/internal/host"
)

var (
	//go:embed crt.kage
	crtSource []byte
	//go:embed led.kage
	ledSource []byte

	lookSources = map[host.Look][]byte{host.CRT: crtSource, host.LED: ledSource}
)

// screen enlarges the picture onto the window in the chosen look.
type screen struct {
	wanted  host.Window
	options *Options
	shaders map[host.Look]*ebiten.Shader

	// These describe the last frame drawn. Ebitengine reports the cursor as if
	// the picture were stretched to fill the window.
	size      image.Point
	placed    placement
	stretched ebiten.GeoM
}

func (s *screen) draw(final ebiten.FinalScreen, picture *ebiten.Image, stretched ebiten.GeoM) {
	s.size, s.stretched = picture.Bounds().Size(), stretched
	// Dots of uneven size would show as stripes.
	s.placed = place(s.size, final.Bounds().Size(), s.wanted.WholeScale || s.wanted.Look == host.LED)
	var geometry ebiten.GeoM
	geometry.Scale(s.placed.scale, s.placed.scale)
	geometry.Translate(s.placed.left, s.placed.top)

	// The picture is opaque, and copying is cheaper than blending where graphics are in software.
	switch shader := s.shader(); {
	case shader != nil:
		final.DrawRectShader(s.size.X, s.size.Y, shader, &ebiten.DrawRectShaderOptions{
			GeoM:     geometry,
			Blend:    ebiten.BlendCopy,
			Images:   [4]*ebiten.Image{picture},
			Uniforms: map[string]any{"Scale": s.placed.scale},
		})
	case s.placed.scale == math.Floor(s.placed.scale):
		final.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: geometry, Blend: ebiten.BlendCopy})
	default:
		ebiten.DefaultDrawFinalScreen(final, picture, geometry)
	}
}

// shader compiles the wanted look on first use. It is nil for a plain picture.
func (s *screen) shader() *ebiten.Shader {
	look := s.wanted.Look
	shader, tried := s.shaders[look]
	if tried || lookSources[look] == nil {
		return shader
	}
	shader, err := ebiten.NewShader(lookSources[look])
	if err != nil {
		s.options.notify("This look is not available: " + err.Error())
	}
	s.shaders[look] = shader
	return shader
}

// cursor returns where the mouse is, in 320x240 pixels.
func (s *screen) cursor() image.Point {
	x, y := ebiten.CursorPositionF()
	if s.placed.scale == 0 {
		return placement{scale: 1}.pointAt(x, y, image.Pt(fullWidth, fullHeight))
	}
	x, y = s.stretched.Apply(x, y)
	return s.placed.pointAt(x, y, s.size)
}
