package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"skirmish/game/bot"
	"skirmish/game/lab/bench"
	"skirmish/game/scenario"
)

type benchCommand struct {
	batchFlags

	Time  time.Duration `default:"4s" help:"How long to time each row of the speed table; 0s leaves it out (default: ${default})."`
	Games int           `default:"40" placeholder:"N" help:"Games of search against tactical; the other rungs play fifty times as many, and 0 leaves the ladder out (default: ${default})."`
	Truth int           `placeholder:"N" help:"Also test the bots' verdicts, with N games for each upgrade. 1000 takes about 20 minutes of one core."`
}

type benchAnswer struct {
	Baseline bench.Baseline `json:"baseline,omitzero"`
	Speeds   []bench.Speed  `json:"speeds"`
	Ladder   []bench.Rung   `json:"ladder"`

	Upgrades   []bench.Upgrade   `json:"upgrades,omitempty"`
	Agreements []bench.Agreement `json:"agreement,omitempty"`
	Awareness  []bench.Awareness `json:"awareness,omitempty"`
}

func (cmd *benchCommand) Run(ctx context.Context, c *Console) error {
	const mostGames, leastTime = 100_000, 100 * time.Millisecond
	if cmd.Games < 0 || cmd.Games > mostGames {
		return fmt.Errorf("--games must be from 0 to %d, not %d", mostGames, cmd.Games)
	}
	if cmd.Truth < 0 || cmd.Truth > mostGames {
		return fmt.Errorf("--truth must be from 0 to %d, not %d", mostGames, cmd.Truth)
	}
	if cmd.Time < leastTime && (cmd.Time != 0 || cmd.Games+cmd.Truth == 0) {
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
		answer.Ladder = bench.Ladder(cmd.Games)
		bar := c.progress("climbing the ladder", len(answer.Ladder))
		err := cmd.trials(func() { _ = bar.Add(1) }).Rate(ctx, library, answer.Ladder)
		if err := errors.Join(err, bar.Finish()); err != nil {
			return err
		}
		parts = append(parts, answer.ladderTable())
	}
	if cmd.Truth > 0 {
		if err := cmd.testTruth(ctx, c, library, &answer); err != nil {
			return err
		}
		parts = append(parts, answer.truthTables()...)
	}
	return c.answer(answer, parts...)
}

func (cmd *benchCommand) trials(progress func()) bench.Trials {
	return bench.Trials{Seed: cmd.Seed, Workers: cmd.Workers, Progress: progress}
}

func (cmd *benchCommand) testTruth(ctx context.Context, c *Console, library *scenario.Library, answer *benchAnswer) error {
	shipped, err := bench.Shipped(library, nil)
	if err != nil {
		return err
	}
	if answer.Awareness, err = bench.Awarenesses(library, cmd.Seed); err != nil {
		return err
	}
	bar := c.progress("testing the verdicts", bench.UpgradeBattles+len(shipped)+len(answer.Awareness))
	trials := cmd.trials(func() { _ = bar.Add(1) })
	if answer.Upgrades, err = trials.Upgrades(ctx, library, bot.Tactical, cmd.Truth); err == nil {
		answer.Agreements, err = trials.Agreements(ctx, shipped, max(cmd.Truth/5, 1))
	}
	if err == nil {
		err = trials.Measure(ctx, answer.Awareness, 4*cmd.Truth)
	}
	return errors.Join(err, bar.Finish())
}

func (a *benchAnswer) truthTables() []any {
	points := func(change float64) string { return fmt.Sprintf("%+.1f", 100*change) }
	upgrades := newTable("Strict upgrade", "Tried", "Mean gain", "Low", "High", "Worst", "Clear losers")
	for _, u := range a.Upgrades {
		upgrades.add(u.Name, u.Tried, points(u.Gain.Value), points(u.Gain.Low), points(u.Gain.High), points(u.Worst.Value), u.Losers)
	}
	agreement := newTable("Scenario", "tactical", "quick-search", "Low", "High")
	for _, row := range a.Agreements {
		agreement.add(row.Scenario, percent(row.Tactical.Value), percent(row.Search.Value), percent(row.Search.Low), percent(row.Search.High))
	}
	awareness := newTable("Against a bot blind to", "Score", "Low", "High")
	for _, row := range a.Awareness {
		awareness.add(row.BlindTo, percent(row.Score.Value), percent(row.Score.Low), percent(row.Score.High))
	}
	return []any{upgrades, agreement, awareness}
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
