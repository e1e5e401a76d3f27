// Package firmware embeds the adapter's images, which `make firmware` builds
// from the C in the firmware folder at the top of the project.
package firmware

import "embed"

// Images holds a file BOARD.uf2 for each board.
//
//go:embed *.uf2
var Images embed.FS
