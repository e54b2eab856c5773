// Package batch plays numbered games on several workers. Which worker gets which
// game is left to chance, so a result repeats only if each game depends on its
// number alone and the workers' totals are whole numbers, added up at the end.
package batch

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Crew is a set of workers, each with scratch space and totals of its own.
type Crew[W any] struct {
	hire    func() *W
	workers []*W
}

// NewCrew returns a crew of up to size workers. Each is hired when first needed, on
// its own goroutine, which keeps its memory off the others' cache lines.
func NewCrew[W any](size int, hire func() *W) *Crew[W] {
	return &Crew[W]{hire: hire, workers: make([]*W, max(size, 1))}
}

// Workers returns those hired so far, for adding up their totals between runs.
func (c *Crew[W]) Workers() (hired []*W) {
	for _, w := range c.workers {
		if w != nil {
			hired = append(hired, w)
		}
	}
	return hired
}

// ticket is the next number to play, alone on its cache line.
type ticket struct {
	_    [128]byte
	next atomic.Int64
	_    [128]byte
}

// progressStep is how many games a worker reports at once, when they are quick.
const progressStep = 64

// Run plays each number from 0 to count-1 once, and returns how many it played.
// Cancelled, it finishes the games in hand, so that those played are exactly the
// first ones, and returns the context's error. Progress, unless nil, is told of
// newly finished games, from any worker.
func (c *Crew[W]) Run(ctx context.Context, count int, play func(w *W, number int) error, progress func(games int)) (int, error) {
	tickets := new(ticket)
	// Short runs are often of slow games, each of which is news.
	step := min(count/1000+1, progressStep)
	group, running := errgroup.WithContext(ctx)
	stop := running.Done()
	for i := range min(len(c.workers), count) {
		group.Go(func() error {
			if c.workers[i] == nil {
				c.workers[i] = c.hire()
			}
			w, unreported := c.workers[i], 0
			report := func() {
				if progress != nil && unreported > 0 {
					progress(unreported)
				}
				unreported = 0
			}
			defer report()
			for !closed(stop) {
				number := int(tickets.next.Add(1) - 1)
				if number >= count {
					break
				}
				if err := play(w, number); err != nil {
					return err
				}
				if unreported++; unreported == step {
					report()
				}
			}
			return nil
		})
	}
	err := group.Wait()
	played := min(int(tickets.next.Load()), count)
	if err == nil && played < count {
		err = ctx.Err()
	}
	return played, err
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
