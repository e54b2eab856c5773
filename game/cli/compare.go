package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/game"
	"skirmish/game/lab"
	"skirmish/game/lab/report"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

type compareCommand struct {
	battleFlags
	endsFlag

	Before   []string `group:"The two versions" placeholder:"PATH" sep:"none" help:"The old draft: a file or folder that only the version before has; repeatable."`
	After    []string `group:"The two versions" placeholder:"PATH" sep:"none" help:"The new draft: a file or folder that only the version after has; repeatable."`
	Base     []string `group:"The two versions" placeholder:"PATH" sep:"none" help:"Like --data, but held for both versions; repeatable."`
	BaseSet  []string `group:"The two versions" placeholder:"UNIT.STAT=VALUE" sep:"none" help:"Like --set, but held for both versions; repeatable."`
	BaseRule []string `group:"The two versions" placeholder:"NAME=VALUE" sep:"none" help:"Like --rule, but held for both versions; repeatable."`

	Margin    float64  `default:"2" placeholder:"POINTS" help:"A change within this many points of score counts as none (default: ${default})."`
	Precision *float64 `placeholder:"POINTS" help:"Measure the change to within this many points (default: 3, or a quarter of the change if that is less)."`
	Games     *int     `placeholder:"N" help:"Give up after this many games, before and after together (default: enough for a verdict, or fewer with a bot that searches)."`
}

// Help is kong's hook for the longer text under --help.
func (*compareCommand) Help() string {
	return "The change is all of --set, --rule and --data, or the step from --before to --after. Both versions play the same dice, " +
		"until the size of the change is known. A cost set given with --costs holds for both, unless it is the only change."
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
	versions, err := cmd.versions()
	if err != nil {
		return err
	}
	after, err := openSetup(versions.after, cmd.Scenario)
	if err != nil {
		return err
	}
	before, err := cmd.openBefore(&versions)
	if err != nil {
		return err
	}
	q := &request{Origin: versions.after.origin(cmd.Scenario, after.Battle.Rules), Before: versions.before.origin(cmd.Scenario, before.Battle.Rules)}
	if q.Held, err = cmd.held(versions, before, after); err != nil {
		return err
	}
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

// versions are the flags that give each version of a compared battle, and those of them that both have.
type versions struct{ before, after, both dataFlags }

func (cmd *compareCommand) versions() (v versions, err error) {
	v.both = dataFlags{Data: cmd.Base, Set: cmd.BaseSet, Rule: cmd.BaseRule}
	switch {
	case len(slices.Concat(cmd.Set, cmd.Rule, cmd.Data, cmd.Before, cmd.After)) > 0:
		v.both.Costs = cmd.Costs
	case cmd.Costs == "":
		return v, errors.New("there is nothing to compare: give a change, such as --set Elite.wounds=5, --rule c4_radius=1 or --before old.toml --after new.toml")
	}
	v.before = v.both
	v.before.Data = slices.Concat(cmd.Base, cmd.Before)
	v.after = dataFlags{
		Data: slices.Concat(cmd.Base, cmd.After, cmd.Data), Costs: cmd.Costs,
		Set: slices.Concat(cmd.BaseSet, cmd.Set), Rule: slices.Concat(cmd.BaseRule, cmd.Rule),
	}
	return v, nil
}

// openBefore returns the battle without the change. One that cannot be played without --data has those files in both versions.
func (cmd *compareCommand) openBefore(v *versions) (*game.Setup, error) {
	setup, err := openSetup(v.before, cmd.Scenario)
	switch {
	case err == nil:
		return setup, nil
	case len(cmd.Before) > 0 || len(cmd.Data)+len(cmd.After) == 0:
		return nil, fmt.Errorf("the version before the change cannot be played:\n%w", err)
	case len(cmd.After) > 0 || len(cmd.Set)+len(cmd.Rule) == 0:
		return nil, fmt.Errorf("there is no battle to compare with; give the earlier files with --before, and those that both versions need with --base:\n%w", err)
	}
	v.before.Data, v.both.Data = v.after.Data, v.after.Data
	return openSetup(v.before, cmd.Scenario)
}

// held lists what the two versions share that the built-in data would not give them.
func (cmd *compareCommand) held(v versions, before, after *game.Setup) (report.Held, error) {
	held := report.Held{InForce: []string{}, Layered: len(cmd.Base) > 0 && len(cmd.Data) > 0}
	held.Flags = strings.Join(slices.Concat(flagWords("--base", cmd.Base...), flagWords("--data", v.both.Data[len(cmd.Base):]...),
		flagWords("--base-set", cmd.BaseSet...), flagWords("--base-rule", cmd.BaseRule...)), " ")
	if held.Flags == "" {
		return held, nil
	}
	builtIn, err := dataFlags{}.load()
	if err != nil {
		return held, err
	}
	plain, unplayable := openSetup(dataFlags{Costs: v.both.Costs}, cmd.Scenario)
	changes := func(setup *game.Setup) []string {
		if unplayable != nil {
			return departures(builtIn, setup)
		}
		return lab.Diff(plain, setup).Changes
	}
	inAfter := changes(after)
	for _, change := range changes(before) {
		if slices.Contains(inAfter, change) && !slices.Contains(held.InForce, change) {
			held.InForce = append(held.InForce, change)
		}
	}
	return held, nil
}

// departures lists how a battle's rules and cards differ from a library's, which does not know the battle itself.
func departures(library *scenario.Library, setup *game.Setup) []string {
	changes := append([]string{"the battle itself"}, setup.Battle.Rules.ChangesFrom(new(library.Rules(library.Blank())))...)
	for _, card := range slices.Concat(setup.Battle.Armies[0].Units, setup.Battle.Armies[1].Units, setup.Battle.Spawn) {
		if known, err := findUnits(library, card.Name); err == nil {
			changes = append(changes, card.ChangesFrom(known[0])...)
		} else {
			changes = append(changes, "the unit "+card.Name)
		}
	}
	return changes
}
