package cli

import (
	"cmp"
	"context"
	"fmt"

	"skirmish/data/files/store"
	"skirmish/game/lab/quick"
	"skirmish/game/lab/report"
	"skirmish/units"
)

type quickCommand struct {
	Factions []string   `default:"any,any" placeholder:"X,Y" help:"Each army's faction, or any (default: ${default})."`
	Size     quick.Size `default:"any" placeholder:"SIZE" help:"small, medium, large or any (default: ${default})."`
	Goal     quick.Goal `default:"any" placeholder:"KIND" help:"firefight, flag, hill, assassination, assault, escort, survival or any (default: ${default})."`
	Chance   int        `default:"50" type:"percent" placeholder:"PERCENT" help:"The first army's chance of winning, from 20 to 80 (default: ${default})."`
	Seed     *uint64    `placeholder:"N" help:"The same seed and choices give the same battle, whatever the workers (default: a new one each time)."`
	Out      string     `placeholder:"FILE.toml" help:"Save it as a scenario that needs no other file, to play or host."`

	workersFlag
	dataFlags
}

func (cmd *quickCommand) Run(ctx context.Context, c *Console) error {
	order := quick.Order{Size: cmd.Size, Goal: cmd.Goal, Chance: cmd.Chance}
	if len(cmd.Factions) > len(order.Factions) {
		return fmt.Errorf("--factions takes the first army's faction, or both armies', not %d", len(cmd.Factions))
	}
	copy(order.Factions[:], cmd.Factions)
	library, err := cmd.load()
	if err == nil && cmd.Out != "" {
		err = store.TOML.Check(cmd.Out)
	}
	if err != nil {
		return err
	}
	order.Costs = library.Blank().Costs
	runner := quick.NewRunner(*cmp.Or(cmd.Seed, new(quick.NewSeed())), cmd.Workers)
	bar := c.progress("measuring", -1)
	runner.Progress = func(_ string, games int) { _ = bar.Add(games) }
	made, err := order.Run(ctx, library, runner)
	if _ = bar.Finish(); err != nil {
		return err
	}
	verdict := fmt.Sprintf("Seed %d: %s", made.Seed, report.QuickBattle(made))
	next := fmt.Sprintf("To keep it, add --seed %d --out FILE.toml.", made.Seed)
	if cmd.Out != "" {
		if err := made.Save(cmd.Out, verdict); err != nil {
			return err
		}
		next = fmt.Sprintf("Wrote %s. To play it: skirmish play %s", cmd.Out, shellWord(cmd.Out))
	}
	armies := newTable("Army", "Units")
	for _, army := range made.Chosen.Armies {
		armies.add(army.Name, army.List())
	}
	return c.answer(struct {
		*quick.Battle
		Units [2][]units.Squad `json:"units"`
	}{made, [...][]units.Squad{made.Chosen.Armies[0].Squads, made.Chosen.Armies[1].Squads}}, verdict, armies, made.Chosen.Description, next)
}
