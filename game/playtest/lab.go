// Package playtest answers a designer's questions about one battle by having bots play it many times.
//
// Each question is a plain value that holds all its data, with a Run method that
// takes a Lab. Every game depends only on the seed and its number, and every
// total is a whole number, so an answer is the same on any number of workers or
// machines. A cancelled Run returns what it has so far, with the context's error.
package playtest

import (
	"context"
	"sync/atomic"
	"time"

	"skirmish/game"
	"skirmish/game/battle"
	"skirmish/game/bot"
	"skirmish/game/playtest/batch"
	"skirmish/game/playtest/stats"
)

// Method is how the games are played. Every answer names it.
type Method struct {
	Bots [2]bot.Kind `json:"bots"`
	Seed uint64      `json:"seed"`
}

// Lab plays the games for one question at a time.
type Lab struct {
	Method

	// Progress, unless nil, is told of finished games, from any worker.
	Progress func(stage string, games int)

	crew   *batch.Crew[Bench]
	ledger ledger
}

// NewLab returns a lab with some workers.
func NewLab(method Method, workers int) *Lab {
	return &Lab{Method: method, crew: batch.NewCrew(workers, method.newBench)}
}

func (m Method) newBench() *Bench {
	return &Bench{Method: m, table: bot.NewTable(bot.New(m.Bots[0]), bot.New(m.Bots[1])), abandon: new(atomic.Bool)}
}

// Bench is one worker's place to play.
type Bench struct {
	Method

	table *bot.Table
	total any
	// abandon, once set, ends the game in hand.
	abandon *atomic.Bool
}

// grace is how long a cancelled stage waits for the games in hand. Only a slow bot's are then dropped.
const grace = time.Second

// Play plays the numbered game and returns the first army's result.
func (b *Bench) Play(setup *game.Setup, number int) (stats.Halves, error) {
	b.table.Begin(setup, b.Seed, uint64(number))
	_, err := b.finish()
	return ResultOf(0, b.table.Match.Result()), err
}

// finish plays the game in hand to its end, and returns how many actions that took.
func (b *Bench) finish() (steps int, err error) {
	for ; !b.table.Match.Over(); steps++ {
		if b.abandon.Load() {
			return steps, context.Canceled
		}
		b.table.Step(nil)
	}
	return steps, nil
}

// ResultOf is what a result means for one army.
func ResultOf(army battle.Army, r battle.Result) stats.Halves {
	switch {
	case r.Draw:
		return stats.Draw
	case r.Winner == army:
		return stats.Win
	}
	return stats.Loss
}

// Stage is a run of numbered pieces of work, which are independent of each other.
type Stage struct {
	// Name says what is going on, and tells apart the stages of one question that share their numbers.
	Name     string
	From, To int
	// Games is how many games a piece is.
	Games int
	// Whole marks a stage on whose result later ones depend, so that every shard plays all of it.
	Whole bool
}

// Total is what a stage adds up: whole numbers, which survive JSON and merge in any order.
type Total[T any] interface {
	*T
	Merge(other *T)
}

// Gather has the lab's workers play a stage, each into an empty total of its own, and merges those.
// It returns a total even with an error.
func Gather[T any, P Total[T]](ctx context.Context, lab *Lab, stage Stage, empty func() P, play func(*Bench, P, int) error) (P, error) {
	total := empty()
	if played, err := recall(&lab.ledger, stage, total, empty); played || err != nil {
		return total, err
	}
	first, stride, count := lab.ledger.share(stage)
	var progress func(int)
	if lab.Progress != nil {
		progress = func(pieces int) { lab.Progress(stage.Name, pieces*stage.Games) }
	}
	// Alone on its cache line, since every worker reads it at every action.
	abandon := &new(struct {
		flag atomic.Bool
		_    [124]byte
	}).flag
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, func() { abandon.Store(true) }) })()
	_, err := lab.crew.Run(ctx, count, func(b *Bench, i int) error {
		if b.total == nil {
			b.total, b.abandon = empty(), abandon
		}
		return play(b, b.total.(P), first+i*stride)
	}, progress)
	for _, b := range lab.crew.Workers() {
		if b.total != nil {
			total.Merge(b.total.(P))
			b.total = nil
		}
	}
	if err == nil {
		err = lab.ledger.enter(stage, total)
	}
	return total, err
}

// Scores is a total with a score for each of several matchups.
type Scores []stats.Score

// EmptyScores returns a maker of totals for so many matchups.
func EmptyScores(matchups int) func() *Scores {
	return func() *Scores { return new(make(Scores, matchups)) }
}

// Play has a bench play a matchup's numbered game, and counts it.
func (s *Scores) Play(b *Bench, matchup int, setup *game.Setup, number int) error {
	result, err := b.Play(setup, number)
	if err == nil {
		(*s)[matchup].Add(result)
	}
	return err
}

// Merge adds another total to this one.
func (s *Scores) Merge(other *Scores) {
	for i, score := range *other {
		(*s)[i].Merge(score)
	}
}

// Games is the number counted in all the matchups.
func (s *Scores) Games() (games int) {
	for _, score := range *s {
		games += score.Games()
	}
	return games
}
