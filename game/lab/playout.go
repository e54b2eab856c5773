package lab

import (
	"context"

	"skirmish/game"
	"skirmish/game/engine/dice"
	"skirmish/game/lab/stats"
)

// PlayOut answers "who is winning?": it plays a position to its end many times,
// with fresh dice and with the cards that the view hides dealt afresh, and
// returns the first army's score. The view must not change meanwhile, so pass a
// clone. Watch, unless nil, gets the score so far now and then.
func PlayOut(ctx context.Context, runner *Runner, view *game.View, games int, watch func(stats.Score)) (stats.Score, error) {
	var score stats.Score
	for score.Games() < games {
		stage := Stage{Name: "playing on", From: score.Games(), To: min(stats.NextLook(score.Games()), games), Games: 1}
		more, err := Gather(ctx, runner, stage, EmptyScores(1), func(w *Worker, total *Scores, number int) error {
			chance := dice.New(w.Seed, uint64(number), dice.Experiment)
			w.pairing.Match.Imagine(view, &chance)
			w.pairing.Seed(w.Seed, uint64(number))
			_, err := w.finish()
			if err == nil {
				(*total)[0].Score.Add(ResultOf(0, w.pairing.Match.Result()))
			}
			return err
		})
		score.Merge(more.Sum().Score)
		if err != nil {
			return score, err
		}
		if watch != nil {
			watch(score)
		}
	}
	return score, nil
}
