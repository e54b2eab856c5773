package cli

import (
	"context"
	"fmt"
	"path/filepath"

	"skirmish/game"
	"skirmish/game/lab"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
)

// battleFlags are embedded by the commands that ask about one scenario.
type battleFlags struct {
	Scenario string `arg:"" help:"A scenario's name, or the path of its file."`

	labFlags
	shardFlag
	dataFlags
}

// endsFlag is embedded by the commands that weigh one version of a battle against another.
type endsFlag struct {
	KeepEnds bool `help:"Keep each army at its own end of the map, where they would change ends after every game."`
}

func openSetup(data dataFlags, name string) (*game.Setup, error) {
	library, s, err := scenario.Open(data.options(), name)
	if err != nil {
		return nil, err
	}
	return library.Setup(s)
}

// open returns the scenario's setup, and a request about it that lacks only its question.
func (f *battleFlags) open() (*game.Setup, *request, error) {
	setup, err := openSetup(f.dataFlags, f.Scenario)
	if err != nil {
		return nil, nil, err
	}
	return setup, &request{Origin: f.origin(f.Scenario, setup.Battle.Rules)}, nil
}

type simCommand struct {
	battleFlags

	Games  *int   `placeholder:"N" xor:"games" help:"Games to play (default: 10000; fewer with --record or the search bot)."`
	Record string `placeholder:"DIR" help:"Write each game into this folder, as a file for the replay command."`
	Only   *int   `placeholder:"N" xor:"games" help:"Play only the game of this number, as a report names it."`
}

func (cmd *simCommand) Run(ctx context.Context, c *Console) error {
	usual := 10_000
	if cmd.Record != "" {
		usual = 100 // each is a file of some 70 kB
	}
	games, err := cmd.games(cmd.Games, usual)
	if err != nil {
		return err
	}
	setup, q, err := cmd.open()
	if err != nil {
		return err
	}
	q.Question.Sim = &lab.Sim{Setup: setup, Games: games}
	if cmd.Only != nil {
		if *cmd.Only < 0 || *cmd.Only >= mostGames {
			return fmt.Errorf("--only must be from 0 to %d, not %d", mostGames-1, *cmd.Only)
		}
		q.Question.Sim.First, q.Question.Sim.Games = *cmd.Only, 1
	}
	if cmd.Record != "" {
		method, err := cmd.method()
		if err != nil {
			return err
		}
		fileName := method.RecordNames(setup)
		q.keep = func(number int, r *record.Record) error { return r.Save(filepath.Join(cmd.Record, fileName(number))) }
	}
	return cmd.ask(ctx, c, q, cmd.Shard)
}

type rulingsCommand struct {
	battleFlags
	endsFlag

	Games *int `placeholder:"N" help:"Games for each reading (default: 4000, or fewer with a bot that searches)."`
}

func (cmd *rulingsCommand) Run(ctx context.Context, c *Console) error {
	games, err := cmd.games(cmd.Games, 4000)
	if err != nil {
		return err
	}
	setup, q, err := cmd.open()
	if err != nil {
		return err
	}
	rulings, err := lab.NewRulings(setup, !cmd.KeepEnds, games)
	if err != nil {
		return err
	}
	q.Question.Rulings = &rulings
	return cmd.ask(ctx, c, q, cmd.Shard)
}
