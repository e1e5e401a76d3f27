//go:build firmware

package main

import (
	"fmt"
	"io"
	"os"

	"github.com/creack/pty"
)

// cable gives the program a serial port whose other end is the emulator, as Node cannot make one.
func cable() error {
	line, port, err := pty.Open()
	if err != nil {
		return err
	}
	defer port.Close() // while it is open, the program can come and go
	fmt.Fprint(os.Stderr, port.Name())
	ended := make(chan error)
	forward := func(to io.Writer, from io.Reader) {
		_, err := io.Copy(to, from)
		ended <- err
	}
	go forward(line, os.Stdin)
	go forward(os.Stdout, line)
	return <-ended
}
