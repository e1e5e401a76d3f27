package monitor_test

import (
	"bytes"
	"image/color"
	"testing"

	"scanline/internal/link"
	"scanline/internal/link/linktest"
	"scanline/internal/monitor"
)

// orangeAndBlack is a picture of two pixels.
func orangeAndBlack(change func(*link.Settings)) monitor.Picture {
	picture := monitor.Picture{
		Settings: linktest.Plain(link.Size{W: 2, H: 1}),
		Palette:  &link.Palette{1: {255, 128, 0}},
		Pixels:   []uint8{1, 0},
	}
	change(&picture.Settings)
	return picture
}

func TestFramesHoldTheLevelsThatABoardWouldDrive(t *testing.T) {
	var file bytes.Buffer
	frames := monitor.Frames{To: &file}
	_ = frames.Show(orangeAndBlack(func(*link.Settings) {}))
	_ = frames.Show(orangeAndBlack(func(s *link.Settings) { s.Brightness, s.Gamma = 40, 20 }))
	_ = frames.Dark()
	want := []byte{
		255, 128, 0, 0, 0, 0,
		102, 26, 0, 0, 0, 0,
		0, 0, 0, 0, 0, 0,
	}
	if !bytes.Equal(file.Bytes(), want) {
		t.Errorf("got %v, want %v", file.Bytes(), want)
	}
}

func TestTheWindowShowsEachPictureOnce(t *testing.T) {
	window := monitor.NewWindow(link.HUB75, linktest.Square)
	if waiting := window.Picture(); waiting.Rect.Dx() != 64 || !bytes.Contains(waiting.Pix, []byte{0x87, 0x94, 0xB3}) {
		t.Error("the window does not say that it is waiting")
	}
	_ = window.Show(orangeAndBlack(func(s *link.Settings) { s.Brightness = 10 }))
	if got := window.Picture().RGBAAt(0, 0); got != (color.RGBA{255, 128, 0, 255}) {
		t.Errorf("orange is %v", got)
	}
	if window.Picture() != nil {
		t.Error("the same picture was given twice")
	}
	_ = window.Show(orangeAndBlack(func(s *link.Settings) { s.Flags = link.Monochrome }))
	if got := window.Picture().RGBAAt(0, 0); got != (color.RGBA{151, 151, 151, 255}) {
		t.Errorf("orange in monochrome is %v", got)
	}
}
