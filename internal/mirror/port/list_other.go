//go:build !linux && !windows

package port

import "path/filepath"

// list knows only names, as USB details need cgo here. Opening a port's tty.*
// twin would wait for a carrier, so it gives the cu.* ones.
func list() ([]Listed, error) {
	paths, err := filepath.Glob("/dev/cu*")
	ports := make([]Listed, len(paths))
	for i, path := range paths {
		ports[i].Path = path
	}
	return ports, err
}
