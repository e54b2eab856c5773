package cli

import (
	"context"
	"errors"
	"fmt"

	"skirmish/game/bot"
	"skirmish/game/campaign"
	"skirmish/game/lab/campaignsim"
	"skirmish/game/lab/report"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

type campaignCommands struct {
	Campaign struct {
		Sim campaignSimCommand `cmd:"" help:"Have bots play a campaign many times: who wins, and whether the first battle settles it."`
	} `cmd:"" group:"Lab" help:"Campaigns of linked battles."`
}

type campaignSimCommand struct {
	Campaign string `arg:"" help:"A campaign's name, or the path of its file."`
	Games    *int   `placeholder:"N" help:"Whole campaigns to play (default: 500, or fewer with a bot that searches)."`

	botFlags
	dataFlags
}

// campaignResult is the JSON of campaign sim.
type campaignResult struct {
	Games    int            `json:"games"`
	Armies   [2]string      `json:"armies"`
	Wins     [2]int         `json:"wins"`
	Draws    int            `json:"draws"`
	Score    stats.Estimate `json:"score"`
	Comeback stats.Estimate `json:"comeback"`
	Survival float64        `json:"survival"`
	Battles  []placeResult  `json:"battles"`
	Bots     [2]bot.Kind    `json:"bots"`
	Seed     uint64         `json:"seed"`
}

type placeResult struct {
	Name  string         `json:"name"`
	Games int            `json:"games"`
	Score stats.Estimate `json:"score"`
}

func (cmd *campaignSimCommand) Run(ctx context.Context, c *Console) error {
	games, err := cmd.games(cmd.Games, 500)
	if err != nil {
		return err
	}
	chosen, err := scenario.OpenCampaign(cmd.options(), cmd.Campaign)
	if err != nil {
		return err
	}
	start, err := campaign.New(chosen)
	if err != nil {
		return err
	}
	method, _ := cmd.method() // games has tried it
	batch := &campaignsim.Batch{Start: start, Bots: method.Bots, Seed: cmd.Seed, Games: games, Workers: cmd.Workers}
	bar := c.progress("playing", games)
	tally, err := batch.Run(ctx, func(games int) { _ = bar.Add(games) })
	_ = bar.Finish()
	if tally.Score.Games() == 0 {
		return err
	}
	result := newCampaignResult(batch, &tally)
	// An interrupted run still answers for the campaigns that it played.
	return errors.Join(c.answer(result, result.headline(&tally), result.table()), err)
}

func newCampaignResult(batch *campaignsim.Batch, t *campaignsim.Tally) *campaignResult {
	played := batch.Start.Campaign
	r := &campaignResult{
		Games: t.Score.Games(), Armies: [2]string{played.Sides[0].Name, played.Sides[1].Name},
		Wins: [2]int{t.Score.Wins, t.Score.Losses}, Draws: t.Score.Draws, Score: t.Score.Estimate(), Comeback: t.Comeback.Estimate(),
		Survival: float64(t.Survivors) / float64(t.Figures), Bots: batch.Bots, Seed: batch.Seed,
	}
	for place := range played.Battles {
		r.Battles = append(r.Battles, placeResult{played.Battles[place].Name, t.Places[place].Games(), t.Places[place].Estimate()})
	}
	return r
}

func (r *campaignResult) headline(t *campaignsim.Tally) string {
	comeback := "The loser of the first battle takes " + report.WithInterval(r.Comeback) + " of them."
	if t.Comeback.Games() == 0 {
		comeback = "The first battle was always drawn."
	}
	return fmt.Sprintf("%s scored %s in %s campaigns, %v against %v.\n%s\n%s of a battle's figures survive it.",
		r.Armies[0], report.WithInterval(r.Score), report.Thousands(r.Games), r.Bots[0], r.Bots[1], comeback, percent(r.Survival))
}

func (r *campaignResult) table() *table {
	t := newTable("Battle", "Fought", r.Armies[0]+" scores")
	for _, b := range r.Battles {
		score := "-"
		if b.Games > 0 {
			score = report.WithInterval(b.Score)
		}
		t.add(b.Name, report.Thousands(b.Games), score)
	}
	return t
}
