package cli

import (
	"context"
	"fmt"

	"skirmish/game/lab/report"
	"skirmish/game/lab/review"
	"skirmish/game/play/record"
)

type reviewCommand struct {
	File string `arg:"" help:"A saved game, an autosave, or a game that sim --record wrote."`
	batchFlags
	outputFlags
}

type reviewed struct {
	record.Summary
	*review.Review

	Seed uint64 `json:"seed"`
}

func (cmd *reviewCommand) Run(ctx context.Context, c *Console) error {
	if err := cmd.check(c); err != nil {
		return err
	}
	played, err := record.Open(cmd.File)
	if err != nil {
		return err
	}
	replay := record.NewReplay(played)
	if replay.Divergence != nil {
		return fmt.Errorf("%s cannot be reviewed: %w", cmd.File, replay.Divergence)
	}
	bar := c.progress("reviewing", -1)
	r, err := review.Of(ctx, replay, review.Method{Seed: cmd.Seed, Workers: cmd.Workers, Effort: review.UsualEffort, Progress: func(done, _ int) { _ = bar.Add(done) }})
	if _ = bar.Finish(); err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	summary := played.Summary()
	return cmd.deliver(c, &request{}, reviewed{summary, r, cmd.Seed}, report.Review(r, summary, standing(summary), cmd.Seed))
}
