package mp3

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"scanline/internal/mirror/device"
	"scanline/internal/mirror/mirrortest"
)

var (
	tune    = device.Track{Folder: 1, File: 1, Length: 3 * time.Second, Loops: true}
	boss    = device.Track{Folder: 1, File: 2, Length: 3 * time.Second, Loops: true}
	jingle  = device.Track{Folder: 1, File: 3, Length: time.Second}
	blip    = device.Track{Folder: 2, File: 1, Length: 400 * time.Millisecond}
	fanfare = device.Track{Folder: 2, File: 2, Length: 900 * time.Millisecond, Important: true}
)

func said(reply code) []byte { return appendCommand(nil, reply, 0, 1, true) }

func TestCommandsOnTheWire(t *testing.T) {
	for settings, want := range map[string]string{
		"":                   "7EFF0609000002EF 7EFF0606000014EF 7EFF060F000102EF 7EFF0616000000EF",
		"checksum,volume=30": "7EFF0609000002FEF0EF 7EFF060600001EFED7EF 7EFF060F000102FEE9EF 7EFF0616000000FEE5EF",
	} {
		synctest.Test(t, func(t *testing.T) {
			port := new(mirrortest.Port)
			module, err := port.Connect(t, Kind, settings+",gap=50")
			mirrortest.Check(t, err)
			mirrortest.Check(t, module.Show(&device.Frame{Music: boss}))
			mirrortest.Check(t, module.Dark())
			var commands []string
			for i, write := range port.Writes {
				commands = append(commands, fmt.Sprintf("%X", write.Data))
				if i > 0 && write.At.Sub(port.Writes[i-1].At) < 50*time.Millisecond {
					t.Errorf("command %d came too soon", i)
				}
			}
			if got := strings.Join(commands, " "); got != want {
				t.Errorf("%q: got %s", settings, got)
			}
		})
	}
}

// event happens at a tenth of a second. The music holds until the next event.
type event struct {
	music, effect device.Track
	reply         []byte
}

// perform plays events for five seconds, and returns commands as "tenth:folder/file".
func perform(t *testing.T, events map[int]event) string {
	port := new(mirrortest.Port)
	module, err := port.Connect(t, Kind, "")
	mirrortest.Check(t, err)
	time.Sleep(time.Second)
	port.Take()
	var frame device.Frame
	var commands []string
	for tenth, start := 0, time.Now(); tenth < 50; tenth++ {
		time.Sleep(time.Until(start.Add(time.Duration(tenth) * 100 * time.Millisecond)))
		frame.Effect = silence
		if e, happens := events[tenth]; happens {
			frame.Music, frame.Effect = e.music, e.effect
			port.Incoming.Write(e.reply)
		}
		mirrortest.Check(t, module.Show(&frame))
		for command := range slices.Chunk(port.Take(), 8) {
			name := map[code]string{stop: "stop", selectSource: "card", setVolume: "volume"}[code(command[3])]
			if code(command[3]) == playFile {
				name = fmt.Sprintf("%d/%d", command[5], command[6])
			}
			commands = append(commands, fmt.Sprintf("%d:%s", tenth, name))
		}
	}
	return strings.Join(commands, " ")
}

func TestOneTrackAtATime(t *testing.T) {
	for _, test := range []struct {
		name   string
		events map[int]event
		want   string
	}{
		{"music loops", map[int]event{0: {music: tune}}, "0:1/1 30:1/1"},
		{"a jingle plays once", map[int]event{0: {music: jingle}}, "0:1/3"},
		{"music changes and stops", map[int]event{0: {music: tune}, 5: {music: boss}, 9: {}}, "0:1/1 5:1/2 9:stop"},
		{"a small effect leaves music alone", map[int]event{0: {tune, blip, nil}, 5: {tune, blip, nil}}, "0:1/1 30:1/1"},
		{"music resumes after an important effect",
			map[int]event{0: {music: tune}, 5: {tune, fanfare, nil}}, "0:1/1 5:2/2 15:1/1 45:1/1"},
		{"new music waits for an important effect",
			map[int]event{0: {tune, fanfare, nil}, 2: {music: boss}}, "0:2/2 10:1/2 40:1/2"},
		{"the end of the music spares an effect", map[int]event{0: {music: tune}, 5: {effect: fanfare}}, "0:1/1 5:2/2"},
		{"without music any effect plays", map[int]event{0: {effect: blip}, 1: {effect: blip}}, "0:2/1 1:2/1"},
		{"but not over an important one", map[int]event{0: {effect: fanfare}, 5: {effect: blip}}, "0:2/2"},
		{"the module says when a track ends, twice",
			map[int]event{0: {music: tune}, 22: {music: tune, reply: said(trackEnded)}, 23: {music: tune, reply: said(trackEnded)}},
			"0:1/1 22:1/1"},
		{"a new card is set up",
			map[int]event{0: {music: tune}, 25: {music: tune, reply: append([]byte("\x7Ejunk"), said(cardInserted)...)}},
			"0:1/1 25:card 25:volume 25:1/1"},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := perform(t, test.events); got != test.want {
				t.Errorf("%s: got %s, want %s", test.name, got, test.want)
			}
		})
	}
}

func TestAMissingTrackIsReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		port := new(mirrortest.Port)
		module, err := port.Connect(t, Kind, "")
		mirrortest.Check(t, err)
		for _, b := range said(failed) {
			port.Incoming.WriteByte(b)
			mirrortest.Check(t, module.Show(&device.Frame{}))
		}
		if got := module.(device.Reporter).Report(); !strings.Contains(got, "scanline sounds") {
			t.Errorf("got %q", got)
		}
	})
}

func FuzzReplies(f *testing.F) {
	f.Add(said(trackEnded))
	f.Add([]byte(prefix + prefix))
	f.Fuzz(func(t *testing.T, junk []byte) {
		// One reply may complete the junk by chance, but never hide the next too.
		heard, last := slices.Concat(junk, said(failed), said(poweredUp)), code(0)
		reply, rest, found := nextReply(heard)
		for ; found; reply, rest, found = nextReply(rest) {
			last = reply
		}
		if last != poweredUp || len(rest) > 0 {
			t.Errorf("ended on reply %X with % X left", last, rest)
		}
		if _, rest, found := nextReply(junk); !found && (len(rest) >= replyLength || !bytes.HasSuffix(junk, rest)) {
			t.Errorf("kept % X", rest)
		}
	})
}
