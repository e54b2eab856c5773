package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing/rebalance"
	"skirmish/game/lab/report"
	"skirmish/game/scenario"
)

type rebalanceCommand struct {
	Names    []string `arg:"" optional:"" name:"unit" help:"Change only these (default: the whole roster)."`
	Scenario string   `placeholder:"SCENARIO" help:"Make this scenario even by changing its armies, and leave the cards alone."`
	Lock     []string `placeholder:"WHAT" help:"Keep a stat (wounds), one unit's stat (Elite.wounds) or a whole unit as it is; repeatable." sep:"none"`
	Within   float64  `default:"8" type:"percent" placeholder:"PERCENT" help:"How far from its cost a fair unit's worth may be (default: ${default})."`
	Games    *int     `placeholder:"N" help:"The most games for each round of pricing (default: 400000), or the games that check each answer for a scenario (default: 1500). Fewer with a bot that searches."`
	Answer   int      `default:"1" placeholder:"N" help:"Which of the answers to write (default: ${default})."`
	Write    string   `placeholder:"FILE.toml" help:"Write the changes as a new data file, for a later --data. It never replaces a file."`

	anchorFlag
	arenaFlags
}

// Help is kong's hook for the longer text under --help.
func (*rebalanceCommand) Help() string {
	return "Costs and abilities stay as they are, and so does a stat that --set gives. Each answer is checked on games of its own."
}

// rebalanced is either kind of answer.
type rebalanced interface{ Save(path string) error }

func (cmd *rebalanceCommand) Run(ctx context.Context, c *Console) error {
	if cmd.Answer < 1 || cmd.Answer > rebalance.Answers {
		return fmt.Errorf("--answer must be from 1 to %d, not %d", rebalance.Answers, cmd.Answer)
	}
	prepare := cmd.ofUnits
	if cmd.Scenario != "" {
		prepare = cmd.ofArmies
	}
	q, err := prepare()
	if err != nil {
		return err
	}
	q.dataFile = cmd.Write
	return cmd.ask(ctx, c, q, lab.Shard{})
}

func (cmd *rebalanceCommand) ofUnits() (q *request, err error) {
	var asked rebalance.Units
	library, err := cmd.load()
	if err != nil {
		return nil, err
	}
	if asked.Arena, asked.Wanted, q, err = cmd.open(cmd.Names); err != nil {
		if _, unknown := library.Scenario(strings.Join(cmd.Names, " ")); unknown == nil {
			err = fmt.Errorf("%w; for the scenario, give --scenario", err)
		}
		return nil, err
	}
	var faults [4]error
	asked.Within, faults[0] = hundredths("--within", cmd.Within)
	asked.MostGames, faults[1] = cmd.games(cmd.Games, 400_000)
	asked.Anchors, faults[2] = cmd.anchors(cmd.dataFlags)
	asked.Locks, faults[3] = cmd.locks(library, library.Blank())
	// A file cannot change what --set gives, which is laid over it.
	for _, change := range library.Blank().Changes {
		asked.Locks = append(asked.Locks, rebalance.Lock{Unit: change.Unit, Stat: names.Key(change.Key)})
	}
	q.whole = func(ctx context.Context, runner *lab.Runner) (any, *report.Page, error) {
		answer, err := asked.Run(ctx, runner)
		if answer != nil {
			answer.Choose(cmd.Answer - 1)
		}
		return withPage(answer, err, q.Origin, report.RebalancedUnits)
	}
	return q, errors.Join(faults[:]...)
}

func (cmd *rebalanceCommand) ofArmies() (q *request, err error) {
	if len(cmd.Names)+len(cmd.Map)+len(cmd.Anchor) > 0 {
		return nil, errors.New("--scenario changes armies on their own map, so it takes no units, --map or --anchor; keep a unit's number with --lock")
	}
	asked := rebalance.Armies{NoHouse: cmd.NoHouse}
	if asked.Library, asked.Scenario, err = scenario.Open(cmd.options(), cmd.Scenario); err != nil {
		return nil, err
	}
	var faults [2]error
	asked.Games, faults[0] = cmd.games(cmd.Games, 1500)
	asked.Locks, faults[1] = cmd.locks(asked.Library, asked.Scenario)
	if slices.ContainsFunc(asked.Locks, func(lock rebalance.Lock) bool { return lock.Stat != "" }) {
		return nil, errors.New("--scenario changes no stat, so --lock takes only a unit, whose number then stays")
	}
	q = &request{Origin: cmd.origin(cmd.Scenario, asked.Library.Rules(asked.Scenario))}
	q.whole = func(ctx context.Context, runner *lab.Runner) (any, *report.Page, error) {
		answer, err := asked.Run(ctx, runner)
		if answer != nil {
			answer.Choose(cmd.Answer - 1)
		}
		return withPage(answer, err, q.Origin, report.RebalancedArmies)
	}
	return q, errors.Join(faults[:]...)
}

func (cmd *rebalanceCommand) locks(library *scenario.Library, s scenario.Scenario) (locks rebalance.Locks, err error) {
	roster, err := library.Roster(s)
	if err != nil {
		return nil, err
	}
	for _, text := range cmd.Lock {
		found, err := rebalance.ParseLocks(text, roster)
		if err != nil {
			return nil, fmt.Errorf("--lock: %w", err)
		}
		locks = append(locks, found...)
	}
	return locks, nil
}
