package cli

import (
	"fmt"
	"os"
	"strings"

	"skirmish/hexmap"
)

type generateCommand struct {
	Width  int          `default:"24" placeholder:"N" help:"Columns, from 8 to 64 (default: ${default})."`
	Height int          `default:"16" placeholder:"N" help:"Rows, from 4 to 64 (default: ${default})."`
	Seed   uint64       `default:"1" placeholder:"N" help:"The same size and seed give the same map (default: ${default})."`
	Theme  hexmap.Theme `default:"grassland" placeholder:"NAME" help:"Its look: grassland, desert, snow, warship or ruin (default: ${default})."`
	Out    string       `placeholder:"FILE.toml" help:"Save it as a new map file."`
}

func (cmd *generateCommand) Run(c *Console) error {
	board, err := hexmap.Generate(cmd.Width, cmd.Height, cmd.Seed)
	if err != nil {
		return err
	}
	board = board.WithTheme(cmd.Theme)
	summary := fmt.Sprintf("%s: %d objectives, and room for %d figures in each zone.",
		board.Name, board.HexesOf(hexmap.Objective).Len(), board.HexesOf(hexmap.ZoneA).Len())
	if cmd.Out != "" {
		if _, err := os.Lstat(cmd.Out); err == nil {
			return fmt.Errorf("%s exists already, so nothing was written; choose another file", cmd.Out)
		}
		if err := board.Save(cmd.Out, "The same ground for both armies, turned half a circle."); err != nil {
			return err
		}
		summary += " Saved as " + cmd.Out + "."
	}
	return c.answer(board, summary, strings.Join(board.Lines(), "\n"))
}
