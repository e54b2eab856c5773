// Package bench measures the simulator's speed and the bots' strength and truth, beside a baseline timed in the same run.
package bench

import (
	"context"
	"errors"
	"math/bits"
	"runtime"
	"time"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/lab"
	"skirmish/game/scenario"
)

// sparCraftPerUnit is the games a second that SparCraft, the fastest peer, plays 8 against 8 for each unit of Yardstick.
const sparCraftPerUnit = 16

// Baseline is how fast this machine is, and what that makes of the fastest peer.
type Baseline struct {
	Yardstick float64 `json:"yardstick"`
	SparCraft float64 `json:"sparcraft_games_per_second"`
}

// MeasureBaseline times the fixed workload beside which SparCraft was measured.
func MeasureBaseline() Baseline {
	const steps = 200_000_000
	start := time.Now()
	runtime.KeepAlive(yardstick(steps))
	millions := steps / time.Since(start).Seconds() / 1e6
	return Baseline{millions, millions * sparCraftPerUnit}
}

// yardstick is branchy integer work on a small table. Changing it would void sparCraftPerUnit.
//
//go:noinline
func yardstick(steps int) (sum uint64) {
	var table [4096]uint64
	x := uint64(1)
	for range steps {
		x ^= x << 13
		x ^= x >> 7
		x ^= x << 17
		if cell := &table[x%4096]; x>>61 == 0 {
			*cell += x
		} else {
			sum += uint64(bits.OnesCount64(*cell & x))
		}
	}
	return sum
}

// Run is some battles to time, and how they are played.
type Run struct {
	Battle  string   `json:"battle"`
	Bot     bot.Kind `json:"bot"`
	Workers int      `json:"workers"`
	setups  []*game.Setup
}

// Speed is how fast a run went.
type Speed struct {
	Run

	GamesPerSecond float64 `json:"games_per_second"`
	ActionsPerGame float64 `json:"actions_per_game"`
}

// Nanoseconds is the time that one worker takes over an action, choosing it included.
func (s Speed) Nanoseconds() float64 {
	return 1e9 * float64(s.Workers) / (s.GamesPerSecond * s.ActionsPerGame)
}

// Runs lists the rows of the speed table.
func Runs(library *scenario.Library, seed uint64) ([]Run, error) {
	const randomBattles = 8
	plan, err := library.Scenario("standard")
	if err != nil {
		return nil, err
	}
	war, err := library.Scenario("total-war")
	if err != nil {
		return nil, err
	}
	withMissions := plan
	withMissions.Missions = true
	standard, err1 := library.Setup(plan)
	missions, err2 := library.Setup(withMissions)
	large, err3 := library.Setup(war)
	battles, err4 := RandomBattles(library, seed, randomBattles, false)
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return nil, err
	}
	var runs []Run
	for _, kind := range []bot.Kind{bot.Rush, bot.Tactical} {
		runs = append(runs,
			Run{"standard", kind, 1, []*game.Setup{standard}},
			Run{"standard", kind, 2, []*game.Setup{standard}},
			Run{"standard with missions", kind, 1, []*game.Setup{missions}},
			Run{"8 random battles", kind, 1, battles},
			Run{"total-war, 60 v 60", kind, 1, []*game.Setup{large}})
	}
	return runs, nil
}

// Time plays the run's battles as `sim` does, from a cold start, sharing a length of time among them.
func (r Run) Time(ctx context.Context, seed uint64, length time.Duration) (Speed, error) {
	var secondsPerGame, actionsPerGame float64
	for _, setup := range r.setups {
		summary, took, err := r.playFor(ctx, setup, seed, length/time.Duration(len(r.setups)))
		if err != nil {
			return Speed{}, err
		}
		games := float64(summary.Games * len(r.setups))
		secondsPerGame += took.Seconds() / games
		actionsPerGame += float64(summary.Steps) / games
	}
	return Speed{r, 1 / secondsPerGame, actionsPerGame}, nil
}

// playFor plays a battle again and again for a length of time, and tries twice as long if no game ends in that.
func (r Run) playFor(ctx context.Context, setup *game.Setup, seed uint64, length time.Duration) (*lab.Summary, time.Duration, error) {
	const endless = 1 << 40
	limited, cancel := context.WithTimeout(ctx, length)
	defer cancel()
	start := time.Now()
	runner := lab.NewRunner(lab.Method{Bots: [2]bot.Kind{r.Bot, r.Bot}, Seed: seed}, r.Workers)
	summary, err := lab.Sim{Setup: setup, Games: endless}.Run(limited, runner, nil)
	switch {
	case ctx.Err() != nil || limited.Err() == nil:
		return nil, 0, err
	case summary == nil:
		return r.playFor(ctx, setup, seed, max(2*length, time.Millisecond))
	}
	return summary, time.Since(start), nil
}
