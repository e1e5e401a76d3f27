// Scanline is a desktop arcade that also plays on TVs, monitors and LED panels.
package main

import (
	"os"

	"scanline/internal/cli"
)

func main() { os.Exit(cli.Main()) }
