package pricing

import (
	"context"
	"errors"
	"slices"

	"skirmish/game/lab"
	"skirmish/game/lab/stats"
)

var (
	errNoSignal = errors.New("these games do not show what a point is worth: allow more games, or use stronger bots")
	errNoFight  = errors.New("the armies did not fight: in most games no figure was hurt by an enemy, so there is nothing to measure. Can they reach each other on the map?")
)

// clearSignal is how many standard errors from nothing the worth of a point must be. Every price has it below the line.
const clearSignal = 4

// fixture is a game to be played.
type fixture struct {
	arena  *costedArena
	armies [2]army
}

// play fights the fixture as a matchup's numbered game, on the numbered dice.
func (f fixture) play(w *lab.Worker, game, dice int) (lab.Outcome, error) {
	if f.arena.standIn != nil {
		return lab.Outcome{Result: f.arena.standIn(f, w.Seed, dice)}, nil
	}
	setup, err := f.arena.setup(shuffled(f.armies, w.Seed, dice), game)
	if err != nil {
		return lab.Outcome{}, err
	}
	return w.Play(setup, dice)
}

// gameResult packs a game's number, its result and whether it was bloodless, since a shard lists every game.
type gameResult int64

func (r gameResult) number() int { return int(r >> 3) }

func (r gameResult) score() (s lab.Score) {
	s.Add(lab.Outcome{Result: stats.Halves(r >> 1 & 3), Bloodless: r&1 == 1})
	return s
}

// gameResults is a total that lists the games played.
type gameResults []gameResult

// Merge adds another total to this one. It sorts them, as sums of floating-point numbers repeat only if their order does.
func (g *gameResults) Merge(other *gameResults) {
	*g = append(*g, *other...)
	slices.Sort(*g)
}

// playFixtures plays one game of each numbered fixture of a stage, and adds them to a count.
// A matchup's second game would repeat its counters, and so tell less than a new matchup's first.
func playFixtures(ctx context.Context, runner *lab.Runner, stage lab.Stage, played *lab.Score, numbered func(int) (fixture, error)) (gameResults, error) {
	stage.Games = 1
	results, err := lab.Gather(ctx, runner, stage, func() *gameResults { return new(gameResults) }, func(w *lab.Worker, total *gameResults, number int) error {
		f, err := numbered(number)
		if err != nil {
			return err
		}
		outcome, err := f.play(w, number, number)
		if err != nil {
			return err
		}
		packed := gameResult(number)<<3 | gameResult(outcome.Result)<<1
		if outcome.Bloodless {
			packed++
		}
		*total = append(*total, packed)
		return nil
	})
	for _, r := range *results {
		played.Merge(r.score())
	}
	if err == nil && (stage.Whole || !runner.Partial()) && lab.NoFight(played.Bloodless, played.Games()) {
		err = errNoFight
	}
	return *results, err
}

// playMatchups plays so many games of each of so many matchups, a game of each in turn, and returns the first armies' scores.
// Dice are numbered from first. For each matchup and game, armies gives who fights, and the number that chooses their map.
func (s *costedArena) playMatchups(ctx context.Context, runner *lab.Runner, name string, first, matchups, games int,
	armies func(matchup, game int) ([2]army, int),
) (lab.Scores, error) {
	stage := lab.Stage{Name: name, From: first, To: first + matchups*games, Games: 1}
	scores, err := lab.Gather(ctx, runner, stage, lab.EmptyScores(matchups), func(w *lab.Worker, total *lab.Scores, number int) error {
		matchup := (number - first) % matchups
		sides, game := armies(matchup, (number-first)/matchups)
		outcome, err := fixture{s, sides}.play(w, game, number)
		if err == nil {
			(*total)[matchup].Add(outcome)
		}
		return err
	})
	return *scores, err
}
