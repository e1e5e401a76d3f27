package flash_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"scanline/assets/firmware"
	"scanline/internal/flash"
)

const (
	picoInfo  = "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"
	pico2Info = "UF2 Bootloader v1.0\nModel: Raspberry Pi RP2350\nBoard-ID: RP2350\n"
)

func drive(t testing.TB, info string) string {
	t.Helper()
	path := t.TempDir()
	if err := os.WriteFile(filepath.Join(path, "INFO_UF2.TXT"), []byte(info), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryEmbeddedImageIsABoard(t *testing.T) {
	files, _ := fs.Glob(firmware.Images, "*.uf2")
	if len(files) != len(flash.Boards) {
		t.Errorf("%d images for %d boards", len(files), len(flash.Boards))
	}
	for _, board := range flash.Boards {
		image, err := flash.Image(strings.ToUpper(board.Name))
		if err != nil || !bytes.HasPrefix(image, []byte("UF2\n")) {
			t.Errorf("%s: no UF2 file: %v", board.Name, err)
		}
	}
}

func TestUnknownBoardListsTheRest(t *testing.T) {
	if _, err := flash.Image("../vga"); err == nil || !strings.Contains(err.Error(), "vga, ntsc, hub75") {
		t.Errorf("got %v", err)
	}
}

func TestWritesOnlyToTheRP2040(t *testing.T) {
	stick, pico2, pico := t.TempDir(), drive(t, pico2Info), drive(t, strings.ReplaceAll(picoInfo, "\n", "\r\n"))
	found, err := flash.Find([]string{stick, pico2, pico, pico + string(filepath.Separator)})
	if err != nil {
		t.Fatal(err)
	}
	image, _ := flash.Image("ntsc")
	if err := found.Write(image); err != nil {
		t.Fatal(err)
	}
	for _, place := range []string{stick, pico2, pico} {
		written, _ := os.ReadFile(filepath.Join(place, "SCANLINE.UF2"))
		if bytes.Equal(written, image) != (place == pico) {
			t.Errorf("%s has %d bytes of the image", place, len(written))
		}
	}
}

func TestRefusals(t *testing.T) {
	for name, test := range map[string]struct {
		places []string
		says   string
	}{
		"nothing":          {nil, "hold BOOTSEL"},
		"a memory stick":   {[]string{t.TempDir()}, "hold BOOTSEL"},
		"a Pico 2":         {[]string{drive(t, pico2Info)}, "not a Pico 2"},
		"a similar name":   {[]string{drive(t, "Board-ID: RPI-RP2350\n")}, "needs an RP2040"},
		"a mention":        {[]string{drive(t, "Not a Board-ID: RPI-RP2\n")}, "hold BOOTSEL"},
		"a very long file": {[]string{drive(t, picoInfo+strings.Repeat("\n", 1<<20))}, "hold BOOTSEL"},
		"two Picos":        {[]string{drive(t, picoInfo), drive(t, picoInfo)}, "choose one with --drive"},
	} {
		if _, err := flash.Find(test.places); err == nil || !strings.Contains(err.Error(), test.says) {
			t.Errorf("%s: got %v, want %q", name, err, test.says)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(picoInfo)
	f.Add(pico2Info)
	f.Add("Board-ID: \x1b[2J")
	f.Fuzz(func(t *testing.T, info string) {
		_, err := flash.Open(drive(t, info))
		if err == nil && !strings.Contains(strings.ReplaceAll(info, "\x00", ""), "RPI-RP2") {
			t.Errorf("accepted %q", info)
		}
		if err != nil && strings.ContainsAny(err.Error(), "\x1b\n") {
			t.Errorf("unsafe message %q", err)
		}
	})
}
