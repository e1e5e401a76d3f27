package cli

import (
	shellassets "scanline/assets/shell"
	"scanline/engine/synth"
	"scanline/games"
	"scanline/internal/mirror/mp3"
)

// mirrorFlags are shared by every command that shows a picture.
type mirrorFlags struct {
	Mirror []string `placeholder:"KIND:PORT[,KEY=VALUE...]" sep:"none" help:"Also play on an adapter, adalight, tpm2, zedmd, ddp or mp3 device. Repeatable."`
}

// soundCard numbers every sound for an MP3 module's memory card.
func soundCard() mp3.Card {
	banks := []*synth.Bank{shellassets.Sounds()}
	for _, entry := range games.All {
		banks = append(banks, entry.Sounds())
	}
	return mp3.NewCard(banks...)
}
