package cli

import (
	"context"
	"errors"
	"os"
	"strings"

	"skirmish/data/files/store"
	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/lab/report"
	"skirmish/game/lab/results"
)

type resultsCommand struct {
	Paths    []string `arg:"" optional:"" name:"path" help:"Saves, tables of results in CSV, or folders of them (default: the saves that the window keeps)."`
	WithBots bool     `help:"Also count the saves of games between two bots."`
	Games    *int     `placeholder:"N" help:"Games in the forecast of each different battle (default: 2000, or fewer with many battles or a bot that searches)."`

	labFlags
	dataFlags
}

// Help is kong's hook for the longer text under --help.
func (*resultsCommand) Help() string {
	return "A table has the columns scenario and winner, and may have games, first_army, second_army, first_player and second_player. " +
		"The flags that change the data say what its games were played with. A save holds its own data."
}

func (cmd *resultsCommand) Run(ctx context.Context, c *Console) error {
	if len(cmd.Paths) == 0 {
		own, err := store.Dir()
		if _, missing := os.Stat(own); err != nil || missing != nil {
			return errors.New("the window has kept no saves yet: name some, or a table of results in CSV")
		}
		cmd.Paths = []string{own}
	}
	log, err := results.Source{Options: cmd.options(), WithBots: cmd.WithBots}.Read(cmd.Paths)
	if err != nil {
		return err
	}
	if len(log.Entries) == 0 {
		lines := append([]string{"there is no finished game that a person played in " + strings.Join(cmd.Paths, ", "), report.LeftOutText(log.LeftOut)}, log.LeftOut.Unreadable...)
		return errors.New(strings.TrimSpace(strings.Join(lines, "\n")))
	}
	const most, inAll, fewest = 2000, 20_000, 100
	games, err := cmd.games(cmd.Games, min(max(inAll/len(log.Setups), fewest), most))
	if err != nil {
		return err
	}
	origin := cmd.origin("", rules.Default())
	return cmd.ask(ctx, c, &request{whole: func(ctx context.Context, runner *lab.Runner) (any, *report.Page, error) {
		totals, err := results.Question{Log: log, Games: games}.Run(ctx, runner)
		return withPage(totals, err, origin, report.Results)
	}}, lab.Shard{})
}
