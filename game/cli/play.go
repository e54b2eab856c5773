package cli

import (
	"context"
	"errors"
	"fmt"

	"skirmish/data/files/names"
	"skirmish/game/bot"
	"skirmish/game/play/netplay"
	"skirmish/game/play/session"
	"skirmish/game/scenario"
	"skirmish/units"
)

// Window is the game's window. Each method opens it and returns when it closes.
type Window interface {
	Menu(ctx context.Context, data scenario.Live) error
	Play(ctx context.Context, data scenario.Live, s scenario.Scenario, bots [2]string, seed uint64) error
	Host(ctx context.Context, data scenario.Live, host *netplay.Host) error
	Join(ctx context.Context, data scenario.Live, request netplay.JoinRequest, army *units.Army) error
}

// live loads the data for a window, which loads it again as its files are saved.
func (f dataFlags) live() (scenario.Live, error) {
	library, err := f.load()
	return scenario.Live{Library: library, Reload: f.load, Paths: f.Data}, err
}

type windowCommands struct {
	Window windowCommand `cmd:"" default:"withargs" hidden:"" help:"Open the window on the main menu."`
	Play   playCommand   `cmd:"" group:"Play" help:"Open the window on a battle."`
	Quick  quickCommand  `cmd:"" group:"Play" help:"Make up a battle, with a new map and two armies that are measured as even."`
}

type windowCommand struct{ dataFlags }

func (cmd *windowCommand) Run(ctx context.Context, c *Console) error {
	data, err := cmd.live()
	if err != nil {
		return err
	}
	return c.Window.Menu(ctx, data)
}

type playCommand struct {
	Scenario string   `arg:"" optional:"" help:"A scenario's name or file. Without one, the main menu opens."`
	Players  []string `aliases:"bots" default:"person,tactical" placeholder:"X,Y" help:"Who plays each army: person, or a bot such as novice, tactical or search (default: ${default})."`
	Seed     *uint64  `placeholder:"N" help:"The same seed rolls the same dice (default: a new one each time)."`
	dataFlags
}

func (cmd *playCommand) Run(ctx context.Context, c *Console) error {
	if cmd.Scenario == "" {
		return (&windowCommand{cmd.dataFlags}).Run(ctx, c)
	}
	library, chosen, err := scenario.Open(cmd.options(), cmd.Scenario)
	if err != nil {
		return err
	}
	bots, err := cmd.bots()
	if err != nil {
		return fmt.Errorf("--players: %w", err)
	}
	seed := session.NewSeed()
	if cmd.Seed != nil {
		seed = *cmd.Seed
	}
	data := scenario.Live{Library: library, Paths: cmd.Data, Reload: func() (*scenario.Library, error) {
		library, _, err := scenario.Open(cmd.options(), cmd.Scenario)
		return library, err
	}}
	if chosen.Path != "" {
		data.Paths = append(data.Paths, chosen.Path)
	}
	return c.Window.Play(ctx, data, chosen, bots, seed)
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
