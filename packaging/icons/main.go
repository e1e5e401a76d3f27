// Icons writes the program's icon into a folder, as SIDE.png in each size that
// the packages use and as scanline.icns for macOS.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"scanline/assets/icon"
)

// sizes gives each side in pixels with its type in an .icns file, if it has one.
var sizes = []struct {
	side     int
	icnsType string
}{{16, ""}, {32, "ic11"}, {48, ""}, {64, "ic12"}, {128, "ic07"}, {256, "ic08"}, {512, "ic09"}}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icons FOLDER")
	}
	if err := writeIcons(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func writeIcons(folder string) error {
	var family []byte
	for _, size := range sizes {
		var file bytes.Buffer
		if err := png.Encode(&file, icon.Sized(size.side)); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%d.png", size.side)), file.Bytes(), 0o644); err != nil {
			return err
		}
		if size.icnsType != "" {
			family = append(family, icnsChunk(size.icnsType, file.Bytes())...)
		}
	}
	return os.WriteFile(filepath.Join(folder, "scanline.icns"), icnsChunk("icns", family), 0o644)
}

// icnsChunk is a type, a length that counts this header too, and the body.
func icnsChunk(kind string, body []byte) []byte {
	const headerBytes = 8
	return slices.Concat([]byte(kind), binary.BigEndian.AppendUint32(nil, uint32(headerBytes+len(body))), body)
}
