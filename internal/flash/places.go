package flash

import (
	"path/filepath"
	"runtime"
)

// Places lists where this system may have put a USB drive.
func Places() (places []string) {
	switch runtime.GOOS {
	case "windows":
		for letter := 'D'; letter <= 'Z'; letter++ {
			places = append(places, string(letter)+`:\`)
		}
		return places
	case "darwin":
		return glob("/Volumes/*")
	}
	// Desktops mount a drive under its label, in a folder for each user. Without
	// the label those patterns would also match folders on other drives.
	const label = rp2040ID + "*"
	return glob("/media/*", "/mnt/*", "/media/*/"+label, "/run/media/*/"+label, "/mnt/chromeos/removable/"+label)
}

func glob(patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // It fails only on a malformed pattern.
		paths = append(paths, matches...)
	}
	return paths
}
