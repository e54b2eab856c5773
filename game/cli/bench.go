package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"skirmish/game/lab/bench"
	"skirmish/game/scenario"
)

type benchCommand struct {
	batchFlags

	Time  time.Duration `default:"4s" help:"How long to time each row of the speed table; 0s leaves it out (default: ${default})."`
	Games int           `default:"200" placeholder:"N" help:"Games of search against tactical; the other rungs play ten times as many, and 0 leaves the ladder out (default: ${default})."`
}

type benchAnswer struct {
	Baseline bench.Baseline  `json:"baseline,omitzero"`
	Speeds   []bench.Speed   `json:"speeds"`
	Ladder   []bench.Matchup `json:"ladder"`
}

func (cmd *benchCommand) Run(ctx context.Context, c *Console) error {
	const mostGames, leastTime = 100_000, 100 * time.Millisecond
	if cmd.Games < 0 || cmd.Games > mostGames {
		return fmt.Errorf("--games must be from 0 to %d, not %d", mostGames, cmd.Games)
	}
	if cmd.Time < leastTime && (cmd.Time != 0 || cmd.Games == 0) {
		return errors.New("--time must be 100ms or more, or 0s to play only the ladder")
	}
	library, err := scenario.Load(scenario.Options{})
	if err != nil {
		return err
	}
	var answer benchAnswer
	var parts []any
	if cmd.Time > 0 {
		if err := cmd.time(ctx, c, library, &answer); err != nil {
			return err
		}
		parts = append(parts, answer.baseline(), answer.speedTable())
	}
	if cmd.Games > 0 {
		answer.Ladder = bench.Matchups(cmd.Games)
		bar := c.progress("climbing the ladder", len(answer.Ladder))
		err := bench.PlayMatchups(ctx, library, answer.Ladder, cmd.Seed, cmd.Workers, func() { _ = bar.Add(1) })
		if err := errors.Join(err, bar.Finish()); err != nil {
			return err
		}
		parts = append(parts, answer.ladderTable())
	}
	return c.answer(answer, parts...)
}

func (cmd *benchCommand) time(ctx context.Context, c *Console, library *scenario.Library, answer *benchAnswer) error {
	runs, err := bench.Runs(library, cmd.Seed)
	if err != nil {
		return err
	}
	bar := c.progress("timing", len(runs))
	for _, run := range runs {
		speed, err := run.Time(ctx, cmd.Seed, cmd.Time)
		if err := errors.Join(err, bar.Add(1)); err != nil {
			return errors.Join(err, bar.Finish())
		}
		answer.Speeds = append(answer.Speeds, speed)
	}
	answer.Baseline = bench.MeasureBaseline()
	return bar.Finish()
}

func (a *benchAnswer) baseline() string {
	return fmt.Sprintf("The yardstick reads %.0f here, which puts SparCraft at %.0f games a second on one core.\n"+
		"It plays another game, so the ratio says only how soon one has N battles of like size.", a.Baseline.Yardstick, a.Baseline.SparCraft)
}

func (a *benchAnswer) speedTable() *table {
	t := newTable("Battle", "Bots", "Workers", "Games/s", "x SparCraft", "Actions a game", "ns an action")
	for _, s := range a.Speeds {
		t.add(s.Battle, s.Bot, s.Workers, fmt.Sprintf("%.1f", s.GamesPerSecond), fmt.Sprintf("%.2f", s.GamesPerSecond/a.Baseline.SparCraft),
			fmt.Sprintf("%.0f", s.ActionsPerGame), fmt.Sprintf("%.0f", s.Nanoseconds()))
	}
	return t
}

func (a *benchAnswer) ladderTable() *table {
	t := newTable("Bot", "Against", "Games", "Score", "Low", "High")
	for _, rung := range a.Ladder {
		t.add(rung.Bot, rung.Against, rung.Games, percent(rung.Score.Value), percent(rung.Score.Low), percent(rung.Score.High))
	}
	return t
}
