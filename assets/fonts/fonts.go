// Package fonts embeds the pixel fonts.
package fonts

import _ "embed"

// The sheets that engine/gfx reads.
var (
	//go:embed tiny.txt
	Tiny string
	//go:embed text.txt
	Text string
	//go:embed bold.txt
	Bold string
)
