package flash

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"scanline/engine/lines"
)

const (
	// A UF2 boot loader describes itself in this file.
	infoFile     = "INFO_UF2.TXT"
	maxInfoBytes = 4096
	rp2040ID     = "RPI-RP2"
	imageFile    = "SCANLINE.UF2"

	bootModeAdvice = "hold BOOTSEL (BOOT on an Interstate 75) while you plug the board in"
)

// A Drive is a board that has said it is an RP2040 in boot mode. Only Open and
// Find make one.
type Drive struct{ path string }

func (d Drive) String() string { return d.path }

// Open checks that the drive at path is an RP2040 in boot mode.
func Open(path string) (Drive, error) {
	id, err := boardID(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Drive{}, fmt.Errorf("%s is not a board in boot mode; %s", path, bootModeAdvice)
	case err != nil:
		return Drive{}, fmt.Errorf("cannot tell what %s is: %w", path, err)
	case id != rp2040ID:
		return Drive{}, &otherBoardError{path, id}
	}
	return Drive{path}, nil
}

type otherBoardError struct{ path, id string }

func (e *otherBoardError) Error() string {
	return fmt.Sprintf("the board at %s calls itself %s; this firmware needs an RP2040, so a Pico and not a Pico 2",
		e.path, lines.Quote(e.id))
}

func boardID(drive string) (string, error) {
	path := filepath.Join(drive, infoFile)
	// Opening anything but a plain file could wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", fs.ErrNotExist
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := lines.Read(path, file, maxInfoBytes)
	if err != nil {
		return "", err
	}
	for line := range info.All() {
		if id, found := strings.CutPrefix(line.Text, "Board-ID:"); found {
			return strings.TrimSpace(id), nil
		}
	}
	return "", fs.ErrNotExist
}

// Find returns the one RP2040 in boot mode among the places. With more than one
// it refuses to choose.
func Find(places []string) (Drive, error) {
	var found []string
	whyNone := fmt.Errorf("no RP2040 is in boot mode; %s, and give --drive if its %s drive is in an unusual place",
		bootModeAdvice, rp2040ID)
	for _, place := range places {
		_, err := Open(place)
		if _, isOther := errors.AsType[*otherBoardError](err); isOther {
			whyNone = err
		}
		if err == nil && !slices.ContainsFunc(found, func(other string) bool { return sameFolder(place, other) }) {
			found = append(found, place)
		}
	}
	switch len(found) {
	case 0:
		return Drive{}, whyNone
	case 1:
		return Drive{found[0]}, nil
	}
	return Drive{}, fmt.Errorf("several boards are in boot mode (%s); choose one with --drive", strings.Join(found, ", "))
}

func sameFolder(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// Write copies an image to the board, which then restarts and runs it.
func (d Drive) Write(image []byte) error {
	file, err := os.Create(filepath.Join(d.path, imageFile))
	if err != nil {
		return fmt.Errorf("%w; check that you may write to the drive", err)
	}
	defer file.Close()
	if _, err = file.Write(image); err != nil {
		return fmt.Errorf("%w; %s, and try again", err, bootModeAdvice)
	}
	// The board leaves as soon as it has the last block, often before the system
	// has finished with the drive. An error counts only if it is still there.
	if err := file.Sync(); err != nil && d.present() {
		return fmt.Errorf("%w; %s, and try again", err, bootModeAdvice)
	}
	return nil
}

func (d Drive) present() bool {
	_, err := Open(d.path)
	return err == nil
}
