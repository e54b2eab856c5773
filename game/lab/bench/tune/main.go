// Tune improves the tactical bot's weights by self-play, and prints them as the source of game/bot/tuned.go:
//
//	go run ./game/lab/bench/tune > tuned.txt && mv tuned.txt game/bot/tuned.go
//
// It uses SPSA: nudge every weight up or down at random, play that bot against
// the opposite nudge, and move toward the winner.
package main

import (
	"flag"
	"fmt"
	"go/format"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"reflect"

	"skirmish/game/bot"
	"skirmish/game/lab/bench"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

const (
	fieldSize = 400
	boutGames = 16
	// nudge is the change tried in each weight's logarithm.
	nudge = 0.3
)

func main() {
	games := flag.Int("games", 400_000, "games to play")
	seed := flag.Uint64("seed", 1001, "seed of the maps, armies and dice; keep it apart from the ladder's")
	rate := flag.Float64("rate", 0.08, "first step in a weight's logarithm for a bout won outright; it falls to nothing")
	flag.Parse()
	if err := run(*games, *seed, *rate); err != nil {
		log.Fatal(err)
	}
}

func run(games int, seed uint64, rate float64) error {
	library, err := scenario.Load(scenario.Options{})
	if err != nil {
		return err
	}
	field, err := bench.RandomBattles(library, seed, fieldSize, false)
	if err != nil {
		return err
	}
	bout := &bench.Duel{Bots: [2]*bot.Bot{bot.New(bot.Tactical), bot.New(bot.Tactical)}}
	tuned := weightsAt(climb(bout, field, seed, games/boutGames, rate), nil, 0)

	const checkGames = 8000
	log.Printf("the new weights score %.1f%% against the old", 100*score(bout, field, seed+1, 0, checkGames, tuned, bot.Tuned()))
	source, err := format.Source(sourceOf(tuned))
	if err != nil {
		return err
	}
	_, err = os.Stdout.Write(source)
	return err
}

// climb returns the logarithms of the weights after some bouts.
func climb(bout *bench.Duel, field bench.Battles, seed uint64, bouts int, rate float64) []float64 {
	start := reflect.ValueOf(bot.Tuned())
	logs, signs := make([]float64, start.NumField()), make([]float64, start.NumField())
	for i := range logs {
		logs[i] = math.Log(float64(start.Field(i).Int()))
	}
	chance := rand.New(rand.NewPCG(seed, 0))
	for n := range bouts {
		for i := range signs {
			signs[i] = float64(2*chance.IntN(2) - 1)
		}
		lead := score(bout, field, seed, n*boutGames, boutGames, weightsAt(logs, signs, nudge), weightsAt(logs, signs, -nudge)) - 0.5
		for i := range logs {
			logs[i] += rate * (1 - float64(n)/float64(bouts)) * lead * signs[i]
		}
	}
	return logs
}

func score(bout *bench.Duel, field bench.Battles, seed uint64, from, games int, first, second bot.Weights) float64 {
	bout.Bots[0].Retune(first)
	bout.Bots[1].Retune(second)
	bout.Score = stats.Score{}
	for number := from; number < from+games; number++ {
		bout.Play(field, seed, number)
	}
	return bout.Score.Mean()
}

// weightsAt returns the weights whose logarithms are those given, each moved by its sign times a distance.
func weightsAt(logs, signs []float64, distance float64) (weights bot.Weights) {
	for i, value := range logs {
		if signs != nil {
			value += signs[i] * distance
		}
		reflect.ValueOf(&weights).Elem().Field(i).SetInt(max(int64(math.Round(math.Exp(value))), 1))
	}
	return weights
}

func sourceOf(weights bot.Weights) []byte {
	source := []byte("package bot\n\n// Tuned returns the weights that the tactical bot plays with. `go run ./game/lab/bench/tune` writes this file.\n" +
		"func Tuned() Weights {\nreturn Weights{\n")
	for field, value := range reflect.ValueOf(weights).Fields() {
		source = fmt.Appendf(source, "%s: %d,\n", field.Name, value.Int())
	}
	return append(source, "}\n}\n"...)
}
