// Package xvfb runs a private X server with no monitor, whose screen can be read and typed at.
package xvfb

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// The screen's size in pixels, which leaves room for a 960x720 window.
const (
	Width  = 1024
	Height = 768
)

const rowBytes = 4 * Width // blue, green, red, unused

// Server is a running Xvfb.
type Server struct {
	// Display is the value for DISPLAY.
	Display string
	process *exec.Cmd
	// screen is the server's own memory, an XWD file that ends with the pixels.
	screen   *os.File
	pixelsAt int64
}

// Start runs a server that keeps its screen in the folder.
func Start(folder string) (*Server, error) {
	process := exec.Command("Xvfb", "-displayfd", "1", "-fbdir", folder, "-nolisten", "tcp", "-noreset",
		"-br", "-nocursor", "-screen", "0", fmt.Sprintf("%dx%dx24", Width, Height))
	output, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	s := &Server{process: process}
	number, err := bufio.NewReader(output).ReadString('\n')
	if err == nil {
		err = s.openScreen(filepath.Join(folder, "Xvfb_screen0"))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting Xvfb: %w", err), s.Close())
	}
	s.Display = ":" + strings.TrimSpace(number)
	return s, nil
}

func (s *Server) openScreen(path string) (err error) {
	if s.screen, err = os.Open(path); err != nil {
		return err
	}
	info, err := s.screen.Stat()
	if err == nil {
		s.pixelsAt = info.Size() - rowBytes*Height
	}
	return err
}

// Close stops the server.
func (s *Server) Close() error {
	return errors.Join(s.screen.Close(), s.process.Process.Signal(os.Interrupt), s.process.Wait())
}

// Do runs xdotool with the arguments, such as "key", "Return", and returns what it prints.
func (s *Server) Do(args ...string) (string, error) {
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), "DISPLAY="+s.Display)
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

// Screenshot returns the whole screen.
func (s *Server) Screenshot() (*image.RGBA, error) {
	picture := image.NewRGBA(image.Rect(0, 0, Width, Height))
	_, err := s.screen.ReadAt(picture.Pix, s.pixelsAt)
	for p := picture.Pix; len(p) > 0; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 0xff
	}
	return picture, err
}

// Lit reports whether a picture is visible: a hundredth of the screen is at a
// quarter of full brightness or more. It is cheap enough to ask every millisecond.
func (s *Server) Lit() (bool, error) {
	const rowStep, brightBits = 16, 0xc0c0c0
	var row [rowBytes]byte
	lit := 0
	for y := int64(0); y < Height; y += rowStep {
		if _, err := s.screen.ReadAt(row[:], s.pixelsAt+y*rowBytes); err != nil {
			return false, err
		}
		for p := row[:]; len(p) > 0; p = p[4:] {
			if binary.LittleEndian.Uint32(p)&brightBits != 0 {
				lit++
			}
		}
	}
	return lit > Width*Height/rowStep/100, nil
}
