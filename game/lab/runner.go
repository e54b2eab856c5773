// Package lab answers a designer's questions about one battle by having bots play it many times.
//
// Each question is a plain value that holds all its data, with a Run method that
// takes a Runner. Every game depends only on the seed and its number, and every
// total is a whole number, so an answer is the same on any number of workers or
// machines. A cancelled Run returns what it has so far, with the context's error.
package lab

import (
	"context"
	"sync/atomic"
	"time"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/batch"
)

// Method is how the games are played. Every answer names it.
type Method struct {
	Bots [2]bot.Kind `json:"bots"`
	Seed uint64      `json:"seed"`
}

// Runner plays the games for one question at a time.
type Runner struct {
	Method

	// Progress, unless nil, is told of finished games, from any worker.
	Progress func(stage string, games int)

	pool   *batch.Pool[Worker]
	shards shardTotals
}

// NewRunner returns a runner that plays so many games at once.
func NewRunner(method Method, workers int) *Runner {
	return &Runner{Method: method, pool: batch.NewPool(workers, method.newWorker)}
}

func (m Method) newWorker() *Worker {
	return &Worker{Method: m, pairing: bot.NewPairing(bot.New(m.Bots[0]), bot.New(m.Bots[1])), abandon: new(atomic.Bool)}
}

// Worker plays games one after another, with bots of its own.
type Worker struct {
	Method

	pairing *bot.Pairing
	total   any
	// abandon, once set, ends the game in hand.
	abandon *atomic.Bool
}

// grace is how long a cancelled stage waits for the games in hand. Only a slow bot's are then dropped.
const grace = time.Second

// Play plays the numbered game and returns how it went.
func (w *Worker) Play(setup *game.Setup, number int) (Outcome, error) {
	w.pairing.Begin(setup, w.Seed, uint64(number))
	steps, err := w.finish()
	return outcomeOf(&w.pairing.Match, steps), err
}

// finish plays the game in hand to its end, and returns how many actions that took.
func (w *Worker) finish() (steps int, err error) { return w.playThrough(battle.MaxRounds) }

// playThrough plays the game in hand until a round is over, or the game is.
func (w *Worker) playThrough(round uint8) (steps int, err error) {
	for match := &w.pairing.Match; !match.Over() && match.Battle.Round <= round; steps++ {
		if w.abandon.Load() {
			return steps, context.Canceled
		}
		w.pairing.Step(nil)
	}
	return steps, nil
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

// Gather has the runner's workers play a stage, each into an empty total of its own, and merges those.
// It returns a total even with an error.
func Gather[T any, P Total[T]](ctx context.Context, runner *Runner, stage Stage, empty func() P, play func(*Worker, P, int) error) (P, error) {
	total := empty()
	if played, err := mergedTotal(&runner.shards, stage, total, empty); played || err != nil {
		return total, err
	}
	first, stride, count := runner.shards.share(stage)
	var progress func(int)
	if runner.Progress != nil {
		progress = func(pieces int) { runner.Progress(stage.Name, pieces*stage.Games) }
	}
	// Alone on its cache line, since every worker reads it at every action.
	abandon := &new(struct {
		flag atomic.Bool
		_    [124]byte
	}).flag
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, func() { abandon.Store(true) }) })()
	_, err := runner.pool.Run(ctx, count, func(w *Worker, i int) error {
		if w.total == nil {
			w.total, w.abandon = empty(), abandon
		}
		return play(w, w.total.(P), first+i*stride)
	}, progress)
	for _, w := range runner.pool.Workers() {
		if w.total != nil {
			total.Merge(w.total.(P))
			w.total = nil
		}
	}
	if err == nil {
		err = runner.shards.keep(stage, total)
	}
	return total, err
}
