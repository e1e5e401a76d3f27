//go:build firmware

package link_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scanline/internal/link"
	"scanline/internal/link/linktest"
)

// A trial is what a host sends to a device of some size.
type trial struct {
	size   link.Size
	stream []byte
}

func TestTheReceiverInCAgreesWithThisOne(t *testing.T) {
	program := buildReceiver(t)
	t.Run("games", func(t *testing.T) {
		var trials []trial
		for _, size := range []link.Size{linktest.Screen, linktest.Square, linktest.Wide} {
			for _, clip := range linktest.Clips(1) {
				trials = append(trials, trial{size, session(linktest.Record(size, clip.Pictures(size, 600)))})
			}
		}
		compare(t, program, trials)
	})
	t.Run("fuzzed", func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		var trials []trial
		for seed := range uint64(400) {
			size := link.Size{W: uint16(1 + random.IntN(1<<random.IntN(10))), H: uint16(1 + random.IntN(40))}
			stream := session(linktest.Record(size, linktest.Scribbles(size, seed, 8)))
			trials = append(trials, trial{size, stream})
			for range 25 {
				trials = append(trials, trial{size, linktest.Damage(forge(stream, random), random)})
			}
		}
		compare(t, program, trials)
	})
}

func session(pictures [][]byte) []byte {
	other := link.NewSender(linktest.Plain(linktest.Square))
	return slices.Concat(link.AppendHello(nil), slices.Concat(pictures...), bytes.Clone(other.Ping()), other.Goodbye())
}

// forge alters a packet and gives it a checksum to match, to reach the decoder.
func forge(stream []byte, random *rand.Rand) []byte {
	packets := link.Unframe(stream)
	victim := &packets[random.IntN(len(packets))]
	at := random.IntN(len(*victim))
	switch random.IntN(5) {
	case 0:
		*victim = (*victim)[:at]
	case 1:
		*victim = (*victim)[:at+1]
		for range random.IntN(1100) {
			*victim = append(*victim, byte(random.Uint32()))
		}
	default:
		(*victim)[at] ^= 1 << random.IntN(8)
	}
	var forged []byte
	for _, packet := range packets {
		forged = link.AppendPacket(forged, packet)
	}
	return forged
}

func buildReceiver(t *testing.T) string {
	const directory = "../../firmware/link/"
	sources, _ := filepath.Glob(directory + "*.c")
	program := filepath.Join(t.TempDir(), "transcript")
	arguments := strings.Fields("-std=c11 -O1 -g -Wall -Wextra -Wconversion -Werror " +
		"-fsanitize=address,undefined -fno-sanitize-recover=all")
	arguments = append(arguments, "-o", program, directory+"test/transcript.c")
	if output, err := exec.Command("cc", append(arguments, sources...)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return program
}

func compare(t *testing.T, program string, trials []trial) {
	var input []byte
	for _, trial := range trials {
		input, _ = binary.Append(input, binary.LittleEndian, trial.size)
		input = append(binary.LittleEndian.AppendUint32(input, uint32(len(trial.stream))), trial.stream...)
	}
	command := exec.Command(program)
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	transcripts := strings.Split(string(output), "\n\n")
	for i, trial := range trials {
		if want := transcript(trial); transcripts[i] != want {
			t.Fatalf("trial %d at %v (-Go +C):\n%s", i, trial.size, cmp.Diff(want, transcripts[i]))
		}
	}
}

// transcript is firmware/link/test/transcript.c in Go.
func transcript(trial trial) string {
	var text strings.Builder
	receiver := link.NewReceiver(link.VGA, "test", trial.size)
	for event := range receiver.Feed(trial.stream) {
		fmt.Fprint(&text, event)
		switch s := receiver.Settings; event {
		case link.NewSettings:
			fmt.Fprint(&text, " ", s.Size, s.Brightness, s.Gamma, s.Flags)
		case link.NewPalette:
			fmt.Fprintf(&text, " %x", hash(receiver.Palette))
		case link.NewPicture:
			fmt.Fprintf(&text, " %x", hash(receiver.Picture()))
		}
		fmt.Fprintf(&text, " %x\n", receiver.AppendReplies(nil))
	}
	controls := link.Controls{Buttons: 0xC0, Swing: 0xDB, TiltX: -127, TiltY: 5}
	fmt.Fprintf(&text, "%x", controls.AppendPacket(receiver.Counters().AppendPacket(nil)))
	return text.String()
}

func hash(data any) []byte {
	hash := fnv.New32a()
	_ = binary.Write(hash, binary.LittleEndian, data)
	return hash.Sum(nil)
}
