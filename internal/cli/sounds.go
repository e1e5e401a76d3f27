package cli

import (
	"fmt"

	"scanline/engine/lines"
)

type soundsCmd struct {
	Folder string `arg:"" help:"The top folder of the card, or a folder to copy there."`
}

func (c *soundsCmd) Run() error {
	count, err := soundCard().Export(c.Folder)
	if err != nil {
		return fmt.Errorf("cannot write the sounds: %w", err)
	}
	_, err = fmt.Printf("Wrote %d sounds to %s\n", count, lines.Safe(c.Folder))
	return err
}
