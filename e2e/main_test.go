//go:build window

package e2e

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// program is the built scanline. Given an endpoint it runs as a guest of
// Ebitengine's virtual machine, and otherwise as it does for a player.
var program string

func TestMain(m *testing.M) {
	flag.StringVar(&program, "program", "", "an installed scanline for the RealWindow test, in place of a fresh build")
	if flag.Parse(); program != "" {
		m.Run()
		return
	}
	if err := runTests(m); err != nil {
		log.Fatal(err)
	}
}

func runTests(m *testing.M) error {
	folder, err := os.MkdirTemp("", "scanline-e2e")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	program = filepath.Join(folder, "scanline")
	if output, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", program, "scanline").CombinedOutput(); err != nil {
		return fmt.Errorf("building the program: %w\n%s", err, output)
	}
	return ebiten.RunGame(testHost{m})
}

// testHost runs all the tests within one frame, where a guest's pictures can be read.
type testHost struct{ tests *testing.M }

func (h testHost) Update() error {
	h.tests.Run()
	return ebiten.Termination
}

func (testHost) Draw(*ebiten.Image) {}

func (testHost) Layout(int, int) (int, int) { return 1, 1 }
