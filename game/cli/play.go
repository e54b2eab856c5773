package cli

import (
	"context"
	"errors"
	"fmt"

	"skirmish/data/names"
	"skirmish/game/bot"
	"skirmish/game/scenario"
	"skirmish/game/session"
	"skirmish/game/ui"
	"skirmish/game/ui/menu"
	"skirmish/game/ui/setup"
)

type windowCommands struct {
	Window windowCommand `cmd:"" default:"withargs" hidden:"" help:"Open the window on the main menu."`
	Play   playCommand   `cmd:"" group:"Play" help:"Open the window on a battle."`
}

type windowCommand struct{ dataFlags }

func (cmd *windowCommand) Run(ctx context.Context) error {
	library, err := cmd.load()
	if err != nil {
		return err
	}
	return menu.Run(ctx, menu.Data{Library: library, Reload: cmd.load, Paths: cmd.Data}, nil)
}

type playCommand struct {
	Scenario string   `arg:"" optional:"" help:"A scenario's name or file. Without one, the main menu opens."`
	Players  []string `aliases:"bots" default:"person,tactical" placeholder:"X,Y" help:"Who plays each army: person, random, rush, tactical or search (default: ${default})."`
	Seed     *uint64  `placeholder:"N" help:"The same seed rolls the same dice (default: a new one each time)."`
	dataFlags
}

func (cmd *playCommand) Run(ctx context.Context) error {
	if cmd.Scenario == "" {
		return (&windowCommand{cmd.dataFlags}).Run(ctx)
	}
	library, chosen, err := scenario.Open(cmd.options(), cmd.Scenario)
	if err != nil {
		return err
	}
	plan := setup.Plan{Scenario: chosen}
	if plan.Bots, err = cmd.bots(); err != nil {
		return fmt.Errorf("--players: %w", err)
	}
	seed := session.NewSeed()
	if cmd.Seed != nil {
		seed = *cmd.Seed
	}
	data := menu.Data{Library: library, Paths: cmd.Data, Reload: func() (*scenario.Library, error) {
		library, _, err := scenario.Open(cmd.options(), cmd.Scenario)
		return library, err
	}}
	if chosen.Path != "" {
		data.Paths = append(data.Paths, chosen.Path)
	}
	return menu.Run(ctx, data, func(app *ui.App) error { return menu.Play(app, plan, seed) })
}

// bots names each army's bot, and leaves a person's seat empty.
func (cmd *playCommand) bots() (bots [2]string, err error) {
	if len(cmd.Players) != len(bots) {
		return bots, errors.New("name one player for each of the two armies, such as person,search")
	}
	known := []string{"person"}
	for kind := range bot.Kinds {
		known = append(known, kind.String())
	}
	for army, player := range cmd.Players {
		i, err := names.Find("player", player, known)
		if err != nil {
			return bots, err
		}
		if i > 0 {
			bots[army] = known[i]
		}
	}
	return bots, nil
}
