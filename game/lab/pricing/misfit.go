package pricing

import (
	"maps"
	"slices"

	"skirmish/game/lab/stats"
)

// misfit is about how far one of the roster's cards is from any formula, as a fraction of its worth. They are also about
// that far above it together, as their abilities suit them. The same cards play again and again, so more games do not even it out.
const misfit = 0.08

// pulls returns how the slope of the fit's likelihood would change if each of the roster's cards were worth more, and lastly if all were.
func (f *fitter) pulls(fit stats.Fit) (pulls [][]float64) {
	model, slope := f.model(), fit.Weights[len(f.guesses)]
	byCard, ofAll := map[string][]float64{}, make([]float64, len(fit.Weights))
	for i, game := range f.games {
		logOdds, o := model.Observe(i, fit.Weights)
		chance := stats.Chance(logOdds)
		for side, squads := range game.armies {
			total := 0.0
			for _, squad := range squads {
				total += squad.count * squad.card.Worth(fit.Weights)
			}
			for _, squad := range squads {
				if squad.known == "" {
					continue
				}
				if byCard[squad.known] == nil {
					byCard[squad.known] = make([]float64, len(fit.Weights))
				}
				pull := byCard[squad.known]
				surprise := chance * (1 - chance) * slope * float64(1-2*side) * squad.count * squad.card.Worth(fit.Weights) / max(total, 1)
				for _, t := range o.Terms {
					pull[t.Index] += surprise * t.Value
					ofAll[t.Index] += surprise * t.Value
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byCard)) {
		pulls = append(pulls, byCard[name])
	}
	return append(pulls, ofAll)
}
