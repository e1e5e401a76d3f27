package port

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"scanline/internal/mirror/mirrortest"
)

func TestListSysfs(t *testing.T) {
	text := func(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(s + "\n")} }
	link := func(to string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("../../" + to), Mode: fs.ModeSymlink}
	}
	root := t.TempDir()
	mirrortest.Check(t, os.CopyFS(root, fstest.MapFS{
		"hub/idVendor":            text("1d6b"),
		"hub/1-1/idVendor":        text("2e8a"),
		"hub/1-1/idProduct":       text("000a"),
		"hub/1-1/serial":          text("SCANLINE01AB"),
		"hub/1-1/product":         text("Scanline Adapter"),
		"hub/1-1/1.0/uevent":      text(""),
		"hub/1-2/idVendor":        text("1a86"),
		"hub/1-2/idProduct":       text("7523"),
		"hub/1-2/1.0/port/uevent": text(""),
		"board/uart/uevent":       text(""),
		"tty/ttyACM0/device":      link("hub/1-1/1.0"),
		"tty/ttyCH341USB0/device": link("hub/1-2/1.0/port"),
		"tty/ttyS0/device":        link("board/uart"),
		"tty/ttyS0/type":          text("4"),
		"tty/ttyS1/device":        link("board/uart"),
		"tty/ttyS1/type":          text("0"),
		"tty/tty1/uevent":         text(""),
	}))
	got, err := listSysfs(filepath.Join(root, "tty"))
	mirrortest.Check(t, err)
	want := []Listed{
		{"/dev/ttyACM0", "2E8A:000A", "SCANLINE01AB", "Scanline Adapter"},
		{Path: "/dev/ttyCH341USB0", ID: "1A86:7523"},
		{Path: "/dev/ttyS0"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
