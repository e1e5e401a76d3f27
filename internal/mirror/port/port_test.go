//go:build unix

package port

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"scanline/internal/mirror/mirrortest"
)

func plugged(t *testing.T) (*mirrortest.Cable, *os.File, *Port) {
	t.Helper()
	t.Parallel()
	cable := mirrortest.NewCable(t)
	far := cable.Plug()
	port, err := OpenSerial(cable.Path, 115200)
	mirrortest.Check(t, err)
	t.Cleanup(func() { _ = port.Close() })
	return cable, far, port
}

func TestEveryByteValuePassesUnchanged(t *testing.T) {
	_, far, port := plugged(t)
	var want, got []byte
	for i := range 256 {
		want = append(want, byte(i))
	}
	go func() { _, _ = io.Copy(far, far) }()
	_, err := port.Write(want)
	for buffer, n := make([]byte, 100), 0; err == nil && len(got) < len(want); got = append(got, buffer[:n]...) {
		n, err = port.Receive(buffer, time.Minute)
	}
	if !bytes.Equal(got, want) || port.Sent() != 256 {
		t.Errorf("sent %d bytes and got back % X, %v", port.Sent(), got, err)
	}
}

func TestAStalledWriteFails(t *testing.T) {
	_, _, port := plugged(t)
	if _, err := port.Write(make([]byte, 1<<20)); !errors.Is(err, ErrStalled) {
		t.Errorf("got %v", err)
	}
}

func TestCloseEndsAReceive(t *testing.T) {
	_, _, port := plugged(t)
	time.AfterFunc(pollTime, func() { _ = port.Close() })
	if _, err := port.Receive(make([]byte, 1), time.Hour); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}

func TestAWriteAfterCloseReachesNoOtherFile(t *testing.T) {
	_, _, port := plugged(t)
	mirrortest.Check(t, port.Close())
	other, err := os.Create(filepath.Join(t.TempDir(), "other"))
	mirrortest.Check(t, err)
	defer other.Close()
	n, err := port.Write([]byte("frame"))
	if written, _ := os.ReadFile(other.Name()); n > 0 || len(written) > 0 || !errors.Is(err, os.ErrClosed) {
		t.Errorf("Write gave %d, %v and the other file holds %q", n, err, written)
	}
}

func TestAHangUpIsAnError(t *testing.T) {
	cable, _, port := plugged(t)
	cable.Unplug()
	_, readErr := port.Receive(make([]byte, 1), time.Minute)
	if _, writeErr := port.Write([]byte{1}); !errors.Is(readErr, ErrUnplugged) || !errors.Is(writeErr, ErrUnplugged) {
		t.Errorf("got %v and %v", readErr, writeErr)
	}
}

func TestOpenErrorsNameTheRemedy(t *testing.T) {
	dir := t.TempDir()
	letter := filepath.Join(dir, "letter.txt")
	mirrortest.Check(t, os.WriteFile(letter, []byte("Dear"), 0o600))
	for path, want := range map[string]error{filepath.Join(dir, "missing"): errMissing, dir: errNotSerial, letter: errNotSerial} {
		if _, err := OpenSerial(path, 115200); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
	if text, _ := os.ReadFile(letter); string(text) != "Dear" {
		t.Errorf("an ordinary file became %q", text)
	}
	// Root may open anything, so these two cannot be staged.
	for cause, want := range map[error]string{fs.ErrPermission: "sudo usermod -aG ", syscall.EBUSY: "close that program"} {
		if err := explain(cause, letter, 115200); !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v", cause, err)
		}
	}
}
