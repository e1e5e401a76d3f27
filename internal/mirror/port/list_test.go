package port

import "testing"

func TestIsAdapter(t *testing.T) {
	for listed, want := range map[Listed]bool{
		{Path: "/dev/ttyACM0", ID: "2E8A:000A", Product: "Scanline Adapter"}:         true,
		{Path: "COM4", ID: "2E8A:000A", Serial: "SCANLINE01AB"}:                      true,
		{Path: "/dev/cu.usbmodemSCANLINE01AB1"}:                                      true,
		{Path: "/dev/ttyACM0", ID: "2E8A:000A", Product: "Pico", Serial: "E6614C31"}: false,
		{Path: "/dev/cu.SCANLINE-Bluetooth"}:                                         false,
	} {
		if listed.IsAdapter() != want {
			t.Errorf("%+v: want %v", listed, want)
		}
	}
}

func TestLocate(t *testing.T) {
	ports := []Listed{
		{Path: "COM1", ID: "16C0:0483", Serial: "4431120"},
		{Path: "COM2", ID: "303A:1001", Serial: "F4:12:FA:41"},
		{Path: "COM3", ID: "10C4:EA60", Serial: "0001"},
		{Path: "COM4", ID: "1A86:7523"},
	}
	for _, test := range []struct{ name, path, identity, want string }{
		{"in its place", "COM2", "303A:1001:F4:12:FA:41", "COM2"},
		{"moved, with a stranger in its place", "COM1", "303a:1001:F4:12:FA:41", "COM2"},
		{"gone, with a stranger in its place", "COM1", "303A:1001:00:11:22:33", ""},
		{"no serial number, in its place", "COM4", "1A86:7523", "COM4"},
		{"no serial number, so another may be anything", "COM9", "1A86:7523", ""},
		{"a serial number that many share", "COM9", "10C4:EA60:0001", ""},
	} {
		if got, err := Locate(ports, test.path, test.identity); got != test.want || (err != nil) != (got == "") {
			t.Errorf("%s: got %q, %v", test.name, got, err)
		}
	}
}
