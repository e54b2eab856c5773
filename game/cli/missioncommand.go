package cli

import (
	"context"
	"errors"
	"fmt"

	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/lab/missioncommandsim"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

type cardCommands struct {
	Cards struct {
		Sim cardsSimCommand `cmd:"" help:"Play Mission Command between bots and count the wins."`
	} `cmd:"" group:"Lab" help:"Mission Command, the card game."`
}

type cardsSimCommand struct {
	Players  int                  `default:"2" placeholder:"N" help:"Seats at the table, from 2 to 6 (default: ${default})."`
	Games    int                  `default:"1000" placeholder:"N" help:"Games to play (default: ${default})."`
	Level    missioncommand.Level `default:"normal" placeholder:"LEVEL" help:"normal, advanced or mythic: 2, 3 or 4 missions each (default: ${default})."`
	Bots     []string             `default:"tactical" placeholder:"NAME" help:"tactical or random for each seat; the last fills the seats left (default: ${default})."`
	Missions bool                 `help:"Also show how often the holder of each mission wins."`
	Data     []string             `placeholder:"PATH" sep:"none" help:"A TOML file or a folder of them, laid over the built-in deck and missions; repeatable."`
	Rule     []string             `placeholder:"NAME=VALUE" sep:"none" help:"A changed switch: sequence_gaps=true."`

	batchFlags
}

// cardsResult is the JSON of cards sim. Wins are outright: a shared one counts under Coop.
type cardsResult struct {
	Games       int                      `json:"games"`
	Wins        []int                    `json:"wins"`
	Coop        int                      `json:"coop"`
	Draws       int                      `json:"draws"`
	WinRates    []stats.Estimate         `json:"win_rates"`
	StarterRate stats.Estimate           `json:"first_player_win_rate"`
	Rounds      float64                  `json:"rounds"`
	Steps       int                      `json:"steps"`
	Bots        []missioncommandbot.Kind `json:"bots"`
	Level       missioncommand.Level     `json:"level"`
	missioncommand.Switches
	Seed     uint64          `json:"seed"`
	Missions []missionResult `json:"missions"`
}

type missionResult struct {
	missioncommand.Mission

	Dealt   int            `json:"dealt"`
	WinRate stats.Estimate `json:"win_rate"`
}

func (cmd *cardsSimCommand) Run(ctx context.Context, c *Console) error {
	batch, err := cmd.batch()
	if err != nil {
		return err
	}
	bar := c.progress("playing", batch.Games)
	tally, err := batch.Run(ctx, func(games int) { _ = bar.Add(games) })
	_ = bar.Finish()
	if tally.Games == 0 {
		return err
	}
	result := newCardsResult(batch, &tally)
	parts := []any{result.headline(), result.seatTable(), result.summary()}
	if cmd.Missions {
		parts = append(parts, result.missionTable())
	}
	// An interrupted run still answers for the games that it played.
	return errors.Join(c.answer(result, parts...), err)
}

func (cmd *cardsSimCommand) batch() (*missioncommandsim.Batch, error) {
	if cmd.Games < 1 {
		return nil, fmt.Errorf("--games must be at least 1, not %d", cmd.Games)
	}
	library, err := scenario.Load(scenario.Options{Data: cmd.Data, Rules: cmd.Rule})
	if err != nil {
		return nil, err
	}
	setup := &missioncommand.Setup{
		Box: library.MissionCommand, Players: cmd.Players, Level: cmd.Level,
		Switches: missioncommand.SwitchesOf(library.Rules(library.Blank())),
	}
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	if len(cmd.Bots) == 0 || len(cmd.Bots) > cmd.Players {
		return nil, fmt.Errorf("--bots names %d bots for %d players", len(cmd.Bots), cmd.Players)
	}
	bots := make([]missioncommandbot.Kind, cmd.Players)
	for seat := range bots {
		if err := bots[seat].UnmarshalText([]byte(cmd.Bots[min(seat, len(cmd.Bots)-1)])); err != nil {
			return nil, fmt.Errorf("--bots: %w", err)
		}
	}
	return &missioncommandsim.Batch{Setup: setup, Bots: bots, Seed: cmd.Seed, Games: cmd.Games, Workers: cmd.Workers}, nil
}

func newCardsResult(batch *missioncommandsim.Batch, tally *missioncommandsim.Tally) *cardsResult {
	setup := batch.Setup
	r := &cardsResult{
		Games: tally.Games, Wins: tally.Wins[:setup.Players], Coop: tally.Coop, Draws: tally.Draws,
		StarterRate: stats.Proportion(tally.StarterWins, tally.Games),
		Rounds:      float64(tally.Rounds) / float64(tally.Games), Steps: tally.Steps,
		Bots: batch.Bots, Level: setup.Level, Switches: setup.Switches, Seed: batch.Seed,
	}
	for _, wins := range r.Wins {
		r.WinRates = append(r.WinRates, stats.Proportion(wins, r.Games))
	}
	for i, m := range tally.Missions {
		if m.Dealt > 0 {
			r.Missions = append(r.Missions, missionResult{setup.Box.Missions[i], m.Dealt, stats.Proportion(m.Wins, m.Dealt)})
		}
	}
	return r
}

func (r *cardsResult) headline() string {
	return fmt.Sprintf("Mission Command, %s level, sequence_gaps=%t, assets_destroy_assets=%t: %d games, seed %d.",
		r.Level, r.SequenceGaps, r.AssetsDestroyAssets, r.Games, r.Seed)
}

func (r *cardsResult) seatTable() *table {
	t := newTable("Seat", "Bot", "Wins", "Share", "95% low", "95% high")
	for seat, rate := range r.WinRates {
		t.add(seat+1, r.Bots[seat], r.Wins[seat], percent(rate.Value), percent(rate.Low), percent(rate.High))
	}
	return t
}

func (r *cardsResult) summary() string {
	return fmt.Sprintf("Co-op victories: %d. Draws: %d. A game lasts %.1f rounds on average.\nWhoever plays first wins %s (%s to %s).",
		r.Coop, r.Draws, r.Rounds, percent(r.StarterRate.Value), percent(r.StarterRate.Low), percent(r.StarterRate.High))
}

func (r *cardsResult) missionTable() *table {
	t := newTable("Mission", "Difficulty", "Sequence", "Dealt", "Holder wins", "95% low", "95% high")
	for _, m := range r.Missions {
		t.add(m.Name, m.Difficulty, m.Steps(), m.Dealt, percent(m.WinRate.Value), percent(m.WinRate.Low), percent(m.WinRate.High))
	}
	return t
}
