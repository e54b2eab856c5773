package cli

import (
	"context"
	"fmt"

	"skirmish/game/lab/pricing"
)

type formulaCommand struct {
	Names []string `arg:"" optional:"" name:"unit" help:"Estimate only these."`
	Games *int     `placeholder:"N" help:"How many games to fit (default: 18000, or fewer with a bot that searches)."`

	anchorFlag
	arenaFlags
	shardFlag
}

// Help is kong's hook for the longer text under --help.
func (*formulaCommand) Help() string {
	return "The formula is fitted to games among your units and made-up cards, which carry every printed ability and those of your units. " +
		"The units command gives the estimates of a built-in fit at once."
}

func (cmd *formulaCommand) Run(ctx context.Context, c *Console) error {
	games, err := cmd.games(cmd.Games, 18_000)
	if err != nil {
		return err
	}
	// A fit holds every game's cards in memory.
	const mostFitted = 2_000_000
	if games > mostFitted {
		return fmt.Errorf("--games is at most %d for the formula, not %d", mostFitted, games)
	}
	arena, wanted, q, err := cmd.open(cmd.Names)
	if err != nil {
		return err
	}
	anchors, err := cmd.anchors(cmd.dataFlags)
	if err != nil {
		return err
	}
	q.Question.Formula = &pricing.Fitting{Arena: arena, Wanted: wanted, Anchors: anchors, Games: games}
	return cmd.ask(ctx, c, q, cmd.Shard)
}
