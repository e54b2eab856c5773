package batch

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type adder struct{ sum, squares int }

func newAdder() *adder { return new(adder) }

func (a *adder) add(n int) error {
	a.sum, a.squares = a.sum+n, a.squares+n*n
	return nil
}

// assertPlayedTheFirst holds a pool's totals to those of the numbers below n.
func assertPlayedTheFirst(t *testing.T, n int, pool *Pool[adder]) {
	t.Helper()
	var total adder
	for _, w := range pool.Workers() {
		total.sum, total.squares = total.sum+w.sum, total.squares+w.squares
	}
	assert.Equal(t, adder{n * (n - 1) / 2, (n - 1) * n * (2*n - 1) / 6}, total)
}

func TestEveryNumberIsPlayedOnceAndReported(t *testing.T) {
	for _, workers := range []int{1, 2, 7} {
		for _, count := range []int{0, 1, 5, 100_003} {
			pool := NewPool(workers, newAdder)
			var reported atomic.Int64
			played, err := pool.Run(t.Context(), count, (*adder).add, func(games int) { reported.Add(int64(games)) })
			require.NoError(t, err)
			assert.Equal(t, count, played)
			assert.EqualValues(t, count, reported.Load())
			assertPlayedTheFirst(t, count, pool)
		}
	}
}

func TestCancellingLeavesExactlyTheFirstGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pool := NewPool(3, newAdder)
	played, err := pool.Run(ctx, 1<<30, func(a *adder, n int) error {
		if n == 1000 {
			cancel()
		}
		return a.add(n)
	}, nil)
	require.ErrorIs(t, err, context.Canceled)
	assert.Greater(t, played, 1000)
	assertPlayedTheFirst(t, played, pool)
}

func TestAFailedGameStopsTheRun(t *testing.T) {
	full := errors.New("the disk is full")
	played, err := NewPool(2, newAdder).Run(t.Context(), 1<<30, func(_ *adder, n int) error {
		if n == 10 {
			return full
		}
		return nil
	}, nil)
	require.ErrorIs(t, err, full)
	assert.Less(t, played, 1<<30)
}
