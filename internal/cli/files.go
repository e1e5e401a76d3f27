package cli

import (
	"fmt"
	"os"
	"slices"
)

// createAll opens a file for each path that is not empty. It empties none of
// them until all are open and known to differ from each other and from the
// inputs, so that a mistake in one flag destroys nothing.
func createAll(paths, inputs []string) (files []*os.File, err error) {
	var taken []os.FileInfo
	for _, path := range inputs {
		if info, err := os.Stat(path); err == nil {
			taken = append(taken, info)
		}
	}
	files = make([]*os.File, len(paths))
	var regular []*os.File
	for i, path := range paths {
		if path == "" {
			continue
		}
		if files[i], err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666); err != nil {
			return nil, fmt.Errorf("cannot write: %w", err)
		}
		info, err := files[i].Stat()
		if err != nil || !info.Mode().IsRegular() {
			continue // a pipe or a device
		}
		if slices.ContainsFunc(taken, func(other os.FileInfo) bool { return os.SameFile(info, other) }) {
			return nil, fmt.Errorf("%s is named twice; give each flag a file of its own", path)
		}
		taken, regular = append(taken, info), append(regular, files[i])
	}
	for _, file := range regular {
		if err := file.Truncate(0); err != nil {
			return nil, err
		}
	}
	return files, nil
}
