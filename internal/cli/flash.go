package cli

import (
	"errors"
	"fmt"
	"os"
	"text/tabwriter"

	"scanline/engine/lines"
	"scanline/internal/flash"
)

// Out and Drive are pointers so that an empty one, as from a script's unset
// variable, is an error and not a request to flash whatever is plugged in.
type flashCmd struct {
	Board string  `arg:"" optional:"" help:"Which firmware: see --list."`
	List  bool    `xor:"target" help:"List the boards."`
	Out   *string `xor:"target" placeholder:"FILE" help:"Save the UF2 file instead."`
	Drive *string `xor:"target" placeholder:"FOLDER" help:"The board's drive, if there are several or it is not found."`
}

func (c *flashCmd) Run() error {
	if c.List {
		return listBoards()
	}
	if c.Board == "" {
		return errors.New("name a board; scanline flash --list shows them")
	}
	image, err := flash.Image(c.Board)
	if err != nil {
		return err
	}
	if c.Out != nil {
		return os.WriteFile(*c.Out, image, 0o666)
	}
	drive, err := c.chooseDrive()
	if err != nil {
		return err
	}
	if err := drive.Write(image); err != nil {
		return err
	}
	fmt.Printf("Copied the firmware to %s. The board restarts and shows a test card.\n", lines.Safe(drive.String()))
	return nil
}

func (c *flashCmd) chooseDrive() (flash.Drive, error) {
	if c.Drive != nil {
		return flash.Open(*c.Drive)
	}
	return flash.Find(flash.Places())
}

func listBoards() error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, board := range flash.Boards {
		fmt.Fprintf(table, "%s\t%s\n", board.Name, board.Drives)
	}
	return table.Flush()
}
