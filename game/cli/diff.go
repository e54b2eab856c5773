package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/lab"
	"skirmish/game/lab/patch"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/report"
	"skirmish/game/scenario"
)

type diffCommand struct {
	Before    string   `arg:"" help:"The earlier version: a folder of data files, or one file."`
	After     string   `arg:"" optional:"" help:"The later version. If only one is given, it is the later, and the built-in data is the earlier."`
	Only      []string `enum:"changes,prices,scenarios" placeholder:"PART" help:"Work out only these parts: changes, prices or scenarios. The changes take no games, and are always listed."`
	Scenario  []string `placeholder:"SCENARIO" sep:"none" help:"Play only this scenario; repeatable."`
	Games     *int     `placeholder:"N" help:"Games for each version of a scenario (default: 1000, or fewer in a large battle or with a bot that searches). Each version's prices get at most a hundred times as many."`
	Precision float64  `default:"10" type:"percent" placeholder:"PERCENT" help:"Play until every price is known to within this much of itself (default: ${default})."`

	arenaFlags
}

// Help is kong's hook for the longer text under --help.
func (*diffCommand) Help() string {
	return "Each version is the built-in data, any --data, and its own path. --set, --rule and --costs hold for both."
}

func (cmd *diffCommand) Run(ctx context.Context, c *Console) error {
	games, err := cmd.games(cmd.Games, 1000)
	if err != nil {
		return err
	}
	paths := [2]string{cmd.Before, cmd.After}
	if cmd.After == "" {
		paths = [2]string{"", cmd.Before}
	}
	q := patch.Question{Games: func(setup *game.Setup) int {
		const usualFigures = 20
		if cmd.Games != nil {
			return games
		}
		return max(games*usualFigures/max(setup.Battle.StartingFigures(), usualFigures), 1)
	}}
	if cmd.wants("prices") {
		q.Prices = new([2]pricing.Pricing)
	}
	for version, path := range paths {
		flags := cmd.arenaFlags
		if path != "" {
			flags.Data = append(slices.Clip(flags.Data), path)
		}
		if q.Versions[version], err = flags.load(); err == nil && q.Prices != nil {
			q.Prices[version], err = cmd.pricing(flags, min(games, mostGames/100)*100)
		}
		if err != nil {
			return err
		}
	}
	if q.Scenarios, err = cmd.scenarios(q.Versions); err != nil {
		return err
	}
	origin := cmd.origin("", q.Versions[lab.After].Rules(q.Versions[lab.After].Blank()))
	return cmd.ask(ctx, c, &request{whole: func(ctx context.Context, runner *lab.Runner) (any, *report.Page, error) {
		notes, err := q.Run(ctx, runner)
		return notes, report.Patch(notes, [2]string{cmp.Or(paths[0], "the built-in data"), paths[1]}, origin), err
	}}, lab.Shard{})
}

func (cmd *diffCommand) wants(part string) bool {
	return len(cmd.Only) == 0 || slices.Contains(cmd.Only, part)
}

func (cmd *diffCommand) pricing(version arenaFlags, games int) (q pricing.Pricing, err error) {
	if q.Precision, err = hundredths("--precision", cmd.Precision); err != nil {
		return q, err
	}
	q.Anchors, q.MostGames = scenario.PrintedCards(), games
	q.Arena, q.Wanted, _, err = version.open(nil)
	return q, err
}

// scenarios returns the IDs of those to play, which either version may have.
func (cmd *diffCommand) scenarios(versions [2]*scenario.Library) (ids []string, err error) {
	chosen := slices.Concat(versions[lab.After].Scenarios(), versions[lab.Before].Scenarios())
	if len(cmd.Scenario) > 0 || !cmd.wants("scenarios") {
		chosen = nil
	}
	for _, name := range cmd.Scenario {
		s, err := versions[lab.After].Scenario(name)
		if old, unknown := versions[lab.Before].Scenario(name); err != nil && unknown == nil {
			s = old
		} else if err != nil {
			return nil, fmt.Errorf("--scenario: %w", err)
		}
		chosen = append(chosen, s)
	}
	for _, s := range chosen {
		if !slices.ContainsFunc(ids, func(id string) bool { return names.Key(id) == names.Key(s.ID) }) {
			ids = append(ids, s.ID)
		}
	}
	return ids, nil
}
