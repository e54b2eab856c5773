package lab

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
)

// mostWanted is about a screenful of games.
const mostWanted = 40

// run is one question being answered in the background. Its methods never wait for a game.
type run struct {
	trial lab.Trial
	// changes is empty when there is nothing to compare, and only the battle as it stands is measured.
	changes []string
	// subject is the army that was changed, or else the first.
	subject battle.Army
	stop    context.CancelFunc
	close   context.CancelFunc
	wanted  chan played

	mutex   sync.Mutex
	status  status
	asked   map[played]bool
	results map[played]battle.Result
}

// status is the answer so far.
type status struct {
	// looks have the army that was changed as their first.
	looks []lab.ComparisonResult
	// summary is that of the battle as it is now. It is nil until the first look.
	summary  *lab.Summary
	odds     []lab.DamageChange
	finished bool
	err      error
}

// played names one game of a run.
type played struct{ version, number int }

func start(method lab.Method, before, after *game.Setup) *run {
	difference := lab.Diff(before, after)
	r := &run{
		trial: lab.NewTrial(true, before, after), changes: difference.Changes, subject: difference.Subject(),
		wanted: make(chan played, mostWanted), asked: map[played]bool{}, results: map[played]battle.Result{},
	}
	open, closeRun := context.WithCancel(context.Background())
	playing, stop := context.WithCancel(open)
	r.stop, r.close = stop, closeRun
	go r.play(playing, method)
	go r.replayWanted(open, method)
	return r
}

func (r *run) update(change func(*status)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	change(&r.status)
}

func (r *run) now() (s status) {
	r.update(func(current *status) { s = *current })
	s.looks = slices.Clip(s.looks)
	return s
}

// workers leaves one core to the window.
func workers() int { return max(1, runtime.GOMAXPROCS(0)-1) }

func (r *run) play(ctx context.Context, method lab.Method) {
	runner := lab.NewRunner(method, workers())
	test := stats.Test{Margin: lab.DefaultMargin, Precision: lab.DefaultMargin / 2}
	watch := func(look lab.ComparisonResult) {
		r.update(func(s *status) { s.looks = append(s.looks, look.ForChangedArmy()) })
	}
	odds := lab.DamageChanges(r.trial.Setups[lab.Before], r.trial.Setups[lab.After])
	r.update(func(s *status) { s.odds = odds })
	follow := func(runner *lab.Runner, games int) error {
		return r.trial.Follow(ctx, runner, lab.After, games, func(summary *lab.Summary) {
			if r.update(func(s *status) { s.summary = summary }); !r.comparing() {
				watch(lab.ComparisonResult{Before: summary.Score, Games: summary.Games})
			}
		})
	}
	var err error
	if r.comparing() {
		const enoughForWhy = 1000
		var beside sync.WaitGroup
		beside.Go(func() { _ = follow(lab.NewRunner(method, 1), enoughForWhy) }) // it fails only if the run is stopped
		_, err = lab.Comparison{Trial: r.trial, Test: test, MostGames: 2 * test.Enough()}.Run(ctx, runner, watch)
		beside.Wait()
	} else {
		err = follow(runner, test.Enough()/2)
	}
	r.update(func(s *status) { s.finished, s.err = true, err })
}

func (r *run) comparing() bool { return len(r.changes) > 0 }

// result returns how a game ended. The first call for a game has it played again, and a later one gets the answer.
func (r *run) result(g played) (battle.Result, bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	result, known := r.results[g]
	if !r.asked[g] {
		select {
		case r.wanted <- g:
			r.asked[g] = true
		default:
		}
	}
	return result, known
}

func (r *run) replayWanted(ctx context.Context, method lab.Method) {
	pairing := bot.NewPairing(bot.New(method.Bots[0]), bot.New(method.Bots[1]))
	for {
		select {
		case <-ctx.Done():
			return
		case g := <-r.wanted:
			pairing.Begin(r.trial.Game(g.version, g.number), method.Seed, uint64(g.number))
			pairing.Finish()
			r.mutex.Lock()
			r.results[g] = pairing.Match.Result()
			r.mutex.Unlock()
		}
	}
}
