package lab

import (
	"context"

	"skirmish/game"
	"skirmish/game/lab/stats"
)

// Trial is several versions of one battle, each played on the same dice. The first is the one that the others are measured from.
type Trial struct {
	Setups []*game.Setup
	// Swapped holds each with the armies at the other ends of the map, for the odd-numbered games. It may be empty.
	Swapped []*game.Setup
}

// NewTrial returns a trial in which the armies change ends after every game if
// asked to, provided that each fits in the other's zone.
func NewTrial(changeEnds bool, setups ...*game.Setup) Trial {
	t := Trial{Setups: setups}
	for i := 0; changeEnds && i < len(setups); i++ {
		swapped, err := setups[i].Swapped()
		if err != nil {
			return Trial{Setups: setups}
		}
		t.Swapped = append(t.Swapped, swapped)
	}
	return t
}

// ChangesEnds reports whether the armies play from both ends of the map.
func (t Trial) ChangesEnds() bool { return len(t.Swapped) > 0 }

// Game returns the setup from which a version's numbered game is played.
func (t Trial) Game(version, number int) *game.Setup {
	if number%2 == 1 && t.ChangesEnds() {
		return t.Swapped[version]
	}
	return t.Setups[version]
}

// versionTotal is one version's score, and its change from the first version's.
type versionTotal struct {
	Score  stats.Score
	Change stats.Paired
	latest stats.Halves
}

type trialTotal []versionTotal

// Merge adds another total of the same trial to this one.
func (t *trialTotal) Merge(other *trialTotal) {
	for i, v := range *other {
		(*t)[i].Score.Merge(v.Score)
		(*t)[i].Change.Merge(v.Change)
	}
}

func (t Trial) empty() *trialTotal { return new(make(trialTotal, len(t.Setups))) }

// play plays every version's games of some numbers.
func (t Trial) play(ctx context.Context, runner *Runner, from, to int) (trialTotal, error) {
	stage := Stage{Name: "comparing", From: from, To: to, Games: len(t.Setups)}
	total, err := Gather(ctx, runner, stage, t.empty, func(b *Worker, total *trialTotal, number int) (err error) {
		versions := *total
		for i := range versions {
			if versions[i].latest, err = b.Play(t.Game(i, number), number); err != nil {
				return err
			}
		}
		for i := range versions {
			v := &versions[i]
			v.Score.Add(v.latest)
			v.Change.Add(versions[0].latest, v.latest)
		}
		return nil
	})
	return *total, err
}
