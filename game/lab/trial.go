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

// versionTotal is one version's score, and how it differs from the versions before it.
type versionTotal struct {
	Score Score
	// From has the change in score from each earlier version.
	From []stats.Paired
	// Changed counts the games that went otherwise than in the first version.
	Changed int

	latest Outcome
}

type trialTotal []versionTotal

// Merge adds another total of the same trial to this one.
func (t *trialTotal) Merge(other *trialTotal) {
	for i, more := range *other {
		v := &(*t)[i]
		v.Score.Merge(more.Score)
		v.Changed += more.Changed
		for earlier, change := range more.From {
			v.From[earlier].Merge(change)
		}
	}
}

// sum counts the games of all the versions together.
func (t *trialTotal) sum() (sum Score) {
	for _, v := range *t {
		sum.Merge(v.Score)
	}
	return sum
}

func (t Trial) empty() *trialTotal {
	total := make(trialTotal, len(t.Setups))
	for i := range total {
		total[i].From = make([]stats.Paired, i)
	}
	return &total
}

// Scores plays so many games of every version, and returns the first army's score in each, and how that changed from the first to the last.
func (t Trial) Scores(ctx context.Context, runner *Runner, games int) (scores []Score, change stats.Paired, err error) {
	total, err := t.play(ctx, runner, 0, games)
	for _, version := range total {
		if scores = append(scores, version.Score); len(version.From) > 0 {
			change = version.From[0]
		}
	}
	return scores, change, err
}

// play plays every version's games of some numbers.
func (t Trial) play(ctx context.Context, runner *Runner, from, to int) (trialTotal, error) {
	stage := Stage{Name: "comparing", From: from, To: to, Games: len(t.Setups)}
	total, err := Gather(ctx, runner, stage, t.empty, func(w *Worker, total *trialTotal, number int) (err error) {
		versions := *total
		for i := range versions {
			if versions[i].latest, err = w.Play(t.Game(i, number), number); err != nil {
				return err
			}
		}
		for i := range versions {
			v := &versions[i]
			v.Score.Add(v.latest)
			if v.latest != versions[0].latest {
				v.Changed++
			}
			for earlier := range v.From {
				v.From[earlier].Add(versions[earlier].latest.Result, v.latest.Result)
			}
		}
		return nil
	})
	return *total, err
}
