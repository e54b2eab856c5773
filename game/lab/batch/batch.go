// Package batch plays numbered games on several workers. Which worker gets which
// game is left to chance, so a result repeats only if each game depends on its
// number alone and the workers' totals are whole numbers, added up at the end.
package batch

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Pool is a set of workers, each with scratch space and totals of its own.
type Pool[W any] struct {
	newWorker func() *W
	workers   []*W
}

// NewPool returns a pool of up to size workers. Each is made when first needed, on
// its own goroutine, which keeps its memory off the others' cache lines.
func NewPool[W any](size int, newWorker func() *W) *Pool[W] {
	return &Pool[W]{newWorker: newWorker, workers: make([]*W, max(size, 1))}
}

// Workers returns those made so far, for adding up their totals between runs.
func (p *Pool[W]) Workers() (made []*W) {
	for _, w := range p.workers {
		if w != nil {
			made = append(made, w)
		}
	}
	return made
}

// queue hands out the numbers of a run. Its counter is alone on its cache line.
type queue struct {
	_    [128]byte
	next atomic.Int64
	_    [128]byte

	count    int
	stop     <-chan struct{}
	progress func(games int)
}

// progressStep is how many games a worker reports at once, when they are quick.
const progressStep = 64

// Run plays each number from 0 to count-1 once, and returns how many it played.
// Cancelled, it finishes the games in hand, so that those played are exactly the
// first ones, and returns the context's error. Progress, unless nil, is told of
// newly finished games, from any worker.
func (p *Pool[W]) Run(ctx context.Context, count int, play func(w *W, number int) error, progress func(games int)) (int, error) {
	if progress == nil {
		progress = func(int) {}
	}
	group, running := errgroup.WithContext(ctx)
	q := &queue{count: count, stop: running.Done(), progress: progress}
	for i := range min(len(p.workers), count) {
		group.Go(func() error {
			if p.workers[i] == nil {
				p.workers[i] = p.newWorker()
			}
			return work(q, p.workers[i], play)
		})
	}
	err := group.Wait()
	played := min(int(q.next.Load()), count)
	if err == nil && played < count {
		err = ctx.Err()
	}
	return played, err
}

// work plays numbers from the queue until it is empty or stopped.
func work[W any](q *queue, w *W, play func(w *W, number int) error) error {
	// Short runs are often of slow games, each of which is news.
	step, unreported := min(q.count/1000+1, progressStep), 0
	for !closed(q.stop) {
		number := int(q.next.Add(1) - 1)
		if number >= q.count {
			break
		}
		if err := play(w, number); err != nil {
			return err
		}
		if unreported++; unreported == step {
			q.progress(step)
			unreported = 0
		}
	}
	if unreported > 0 {
		q.progress(unreported)
	}
	return nil
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
