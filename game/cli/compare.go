package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"skirmish/game"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
)

type compareCommand struct {
	battleFlags
	endsFlag

	Base      []string `group:"Changing the data" placeholder:"PATH" sep:"none" help:"Like --data, but for both before and after; repeatable."`
	Margin    float64  `default:"2" placeholder:"POINTS" help:"A change within this many points of score counts as none (default: ${default})."`
	Precision *float64 `placeholder:"POINTS" help:"Play on after the verdict is known, until the change is measured to within this many points."`
	Games     *int     `placeholder:"N" help:"Give up after this many games, before and after together (default: enough for a verdict, or a hundredth of that with the search bot)."`
}

// Help is kong's hook for the longer text under --help.
func (*compareCommand) Help() string {
	return "The change is all of --set, --rule and --data. Both versions play the same dice, and it stops as soon as the verdict is known. " +
		"A cost set given with --costs holds for both, unless it is the only change."
}

func (cmd *compareCommand) Run(ctx context.Context, c *Console) error {
	test, err := cmd.test()
	if err != nil {
		return err
	}
	games, err := cmd.games(cmd.Games, 2*test.Enough())
	if err != nil {
		return err
	}
	if games < 2 {
		return errors.New("--games must be at least 2: one before and one after")
	}
	change := cmd.dataFlags
	cmd.Data = slices.Concat(cmd.Base, cmd.Data)
	after, q, err := cmd.open()
	if err != nil {
		return err
	}
	before, flags, err := cmd.before(change)
	if err != nil {
		return err
	}
	q.Before = flags.origin(cmd.Scenario, before.Battle.Rules)
	q.Question.Compare = &lab.Comparison{Trial: lab.NewTrial(!cmd.KeepEnds, before, after), Test: test, MostGames: games}
	return cmd.ask(ctx, c, q, cmd.Shard)
}

func (cmd *compareCommand) test() (test stats.Test, err error) {
	test.Margin, err = hundredths("--margin", cmd.Margin)
	if cmd.Precision != nil && err == nil {
		test.Precision, err = hundredths("--precision", *cmd.Precision)
	}
	return test, err
}

// hundredths reads a flag that is given in points or in percent.
func hundredths(flag string, value float64) (float64, error) {
	const least, most = 0.1, 50
	if value >= least && value <= most {
		return value / 100, nil
	}
	return 0, fmt.Errorf("%s is in hundredths, from %v to %v, not %v", flag, least, most, value)
}

// before returns the battle without the change, and the flags that give it.
func (cmd *compareCommand) before(change dataFlags) (*game.Setup, dataFlags, error) {
	flags, edits := dataFlags{Data: cmd.Base}, len(change.Set)+len(change.Rule)
	switch {
	case edits+len(change.Data) > 0:
		flags.Costs = change.Costs
	case change.Costs == "":
		return nil, flags, errors.New("there is nothing to compare: give a change, such as --set Elite.wounds=5, --rule c4_radius=1 or --data mine.toml")
	}
	setup, err := openSetup(flags, cmd.Scenario)
	if err != nil && len(change.Data) > 0 {
		if edits == 0 {
			return nil, flags, fmt.Errorf("there is no battle to compare with, since it needs --data; give the earlier files with --base:\n%w", err)
		}
		// A battle that cannot be played without the files has them on both sides.
		flags.Data = cmd.Data
		setup, err = openSetup(flags, cmd.Scenario)
	}
	return setup, flags, err
}
