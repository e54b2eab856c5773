// Train teaches the bots' nets by self-play on invented battles, and writes their weights:
//
//	go run ./game/lab/bench/train -out game/bot/tactics/weights.txt
//
// Each decision is nudged toward the options after which its army's chances rose (policy
// gradient), and the chances are themselves learned from how the games went on (temporal differences).
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"runtime"
	"time"

	"skirmish/game/bot/network"
	"skirmish/game/bot/tactics"
	"skirmish/game/lab/batch"
)

type settings struct {
	games, workers, boards int
	seed                   uint64
	// rate and entropy fall over the run, the first to a twentieth and the second to a half.
	rate, entropy float64
	// memory is the lambda of temporal differences.
	memory    float64
	from, out string
}

const (
	// A batch is the games between two changes of the weights. Each battle is played a few times running, while its tables are at hand.
	battlesPerBatch, gamesPerBattle = 48, 3
	reportEvery                     = 10_000
)

func main() {
	var s settings
	flag.IntVar(&s.games, "games", 1_000_000, "games to play")
	flag.IntVar(&s.workers, "workers", runtime.GOMAXPROCS(0), "games to play at once")
	flag.IntVar(&s.boards, "boards", 400, "maps to play on; each takes about 6 MB")
	flag.Uint64Var(&s.seed, "seed", 1001, "seed of the battles and dice; keep it apart from those that the bots are measured on")
	flag.Float64Var(&s.rate, "rate", 0.003, "first step in a weight")
	flag.Float64Var(&s.entropy, "entropy", 0.003, "chance of winning that is given up to keep trying other options")
	flag.Float64Var(&s.memory, "memory", 0.98, "how much of what follows the next activation is credited to a decision")
	flag.StringVar(&s.from, "from", "", "weights to go on from, in place of first guesses")
	flag.StringVar(&s.out, "out", "weights.txt", "file to write, every so often and at the end")
	flag.Parse()
	if err := s.run(); err != nil {
		log.Fatal(err)
	}
}

func (s settings) run() error {
	learner, err := newLearner(s.from, s.seed)
	if err != nil {
		return err
	}
	school, err := newSchool(s.seed, s.boards)
	if err != nil {
		return err
	}
	pool := batch.NewPool(s.workers, func() *pupil { return newPupil(&learner.model) })
	start, report := time.Now(), progress{}
	for played := 0; played < s.games; {
		left := 1 - float64(played)/float64(s.games)
		_, err := pool.Run(context.Background(), battlesPerBatch, func(p *pupil, number int) error {
			return p.study(school, uint64(played/gamesPerBattle+number), float32(s.memory), float32(s.entropy*(1+left)/2))
		}, nil)
		if err != nil {
			return err
		}
		for _, p := range pool.Workers() {
			learner.collect(&p.gradient)
			report.take(&p.progress)
		}
		learner.step(float32(s.rate * (0.05 + 0.95*left)))
		if played += battlesPerBatch * gamesPerBattle; report.games >= reportEvery || played >= s.games {
			log.Printf("%d games in %.0f s: %s", played, time.Since(start).Seconds(), &report)
			report = progress{}
			if err := os.WriteFile(s.out, network.Format(tactics.HeadNames, learner.averaged()), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
