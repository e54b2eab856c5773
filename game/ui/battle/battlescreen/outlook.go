package battlescreen

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

const playOuts = 1000

// showOutlook answers "who is winning?". The games are played in the background, on all cores but the window's.
func showOutlook(app *ui.App, view *game.View) {
	var latest atomic.Pointer[stats.Score]
	latest.Store(&stats.Score{})
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer stop()
		runner := lab.NewRunner(lab.Method{Bots: [2]bot.Kind{bot.Tactical, bot.Tactical}}, max(1, runtime.GOMAXPROCS(0)-1))
		// The only error is the dialog's own closing.
		_, _ = lab.PlayOut(ctx, runner, view, playOuts, func(score stats.Score) { latest.Store(&score) })
	}()
	app.Dialog(func(c *widget.Context) bool {
		closed := c.Modal("Who is winning?", 54*widget.Gap, 20*widget.Gap, func(r widget.Rect) { drawOutlook(c, r, view.Battle, *latest.Load()) })
		if closed {
			stop()
		}
		return closed
	})
}

func drawOutlook(c *widget.Context, r widget.Rect, s *battle.State, score stats.Score) {
	games := float64(max(score.Games(), 1))
	shares := [2]float64{float64(score.Wins) / games, float64(score.Losses) / games}
	for i, cell := range r.TakeTop(8*widget.Gap).Columns(2, widget.Gap) {
		name, share, cut := widget.Strong.In(widget.ArmyColor(i)), widget.Title, (*widget.Rect).TakeLeft
		if i == 1 {
			name, share, cut = name.Right(), share.Right(), (*widget.Rect).TakeRight
		}
		row := cell.CutTop(3 * widget.Gap)
		board.Emblem(c, cut(&row, 2*widget.Gap), i)
		c.Label(row, battlelog.ArmyName(s, battle.Army(i)), name)
		if score.Games() > 0 {
			c.Label(cell, "wins "+battlelog.Percent(shares[i]), share)
		}
	}
	bar := r.TakeTop(2 * widget.Gap)
	c.Fill(bar, widget.Edge)
	width := bar.W
	c.Fill(bar.CutLeft(max(0, width*shares[0]-1)), widget.ArmyColor(0))
	c.Fill(bar.CutRight(max(0, width*shares[1]-1)), widget.ArmyColor(1))
	status := fmt.Sprintf("%d of %d games played", score.Games(), playOuts)
	if score.Games() > 0 {
		status += fmt.Sprintf(" · %s drawn · ±%.0f points at 95%%", battlelog.Percent(float64(score.Draws)/games), max(1, 100*score.Estimate().HalfWidth()))
	}
	c.Label(r.CutTop(3*widget.Gap), status, widget.Body)
	c.Paragraph(&r, "Two tactical bots play on from here with fresh dice, and with any cards that you cannot see dealt afresh.", widget.Caption)
}
