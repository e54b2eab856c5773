package main

import (
	_ "embed"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"skirmish/game/bot/network"
	"skirmish/game/bot/tactics"
)

// firstGuesses is enough sense to start from: attack, take ground, and keep out of fire.
//
//go:embed first_guesses.txt
var firstGuesses []byte

// learner holds the weights at full precision.
type learner struct {
	weights, gradient [tactics.HeadCount]rows
	optimisers        [tactics.HeadCount]optimiser
	// average follows the weights slowly, which evens out the noise in their steps. It is what is written.
	average [tactics.HeadCount]rows
	steps   int
	chance  *rand.Rand

	rounded [tactics.HeadCount]network.Weights
	model   tactics.Model
}

func newLearner(from string, seed uint64) (*learner, error) {
	text := firstGuesses
	if from != "" {
		var err error
		if text, err = os.ReadFile(from); err != nil {
			return nil, err
		}
	}
	start, unknown, err := network.Parse(tactics.HeadNames, text)
	if err != nil {
		return nil, err
	}
	if len(unknown) > 0 {
		log.Printf("dropped the weights of %q", unknown)
	}
	l := &learner{chance: rand.New(rand.NewPCG(seed, 0))}
	for head := range start {
		for feature, weights := range append(start[head].In[:], start[head].Out) {
			for unit, weight := range weights {
				l.weights[head][feature][unit] = float32(weight) / network.WeightOne
			}
			// A hidden unit learns nothing until it differs from the others.
			if r := &l.weights[head][feature]; tactics.Head(head) != tactics.Scouting && weights != (network.Row{}) && weights[network.Units-1]|weights[network.Units-2] == 0 {
				l.scatter(r, [...]float32{0.25, 0.03}[feature/outRow])
			}
		}
	}
	l.average = l.weights
	l.round(&l.weights)
	return l, nil
}

// scatter adds noise to the units that are cut off below zero, where they have no weight yet.
func (l *learner) scatter(r *row, size float32) {
	for unit := 1; unit < len(r); unit++ {
		if r[unit] == 0 {
			r[unit] = size * float32(l.chance.NormFloat64())
		}
	}
}

// collect empties a worker's gradient into its own.
func (l *learner) collect(g *gradient) {
	for head := range l.gradient {
		for feature := range l.gradient[head] {
			l.gradient[head][feature].add(&g.heads[head][feature], 1)
		}
	}
	g.heads = [tactics.HeadCount]rows{}
}

func (l *learner) step(rate float32) {
	const warmUp = 100
	l.steps++
	follow := min(4/float32(l.steps), 1)
	for head := range l.weights {
		o := &l.optimisers[head]
		for feature := range l.gradient[head] {
			if l.gradient[head][feature] != (row{}) && !slices.Contains(o.used, feature) {
				o.used = append(o.used, feature)
				if weights := &l.weights[head][feature]; *weights == (row{}) {
					l.scatter(weights, 0.03)
				}
			}
		}
		o.step(&l.weights[head], &l.gradient[head], rate*min(float32(l.steps)/warmUp, 1), l.steps)
		l.gradient[head] = rows{}
		for _, feature := range o.used {
			average := &l.average[head][feature]
			average.add(average, -follow)
			average.add(&l.weights[head][feature], follow)
		}
	}
	l.round(&l.weights)
}

func (l *learner) averaged() []network.Weights {
	l.round(&l.average)
	defer l.round(&l.weights)
	return slices.Clone(l.rounded[:])
}

// round gives the model some weights, in fixed point.
func (l *learner) round(weights *[tactics.HeadCount]rows) {
	for head := range l.weights {
		for feature := range l.weights[head] {
			to := &l.rounded[head].Out
			if feature != outRow {
				to = &l.rounded[head].In[feature]
			}
			for unit, weight := range weights[head][feature] {
				to[unit] = int16(math.Round(float64(weight) * network.WeightOne))
			}
		}
	}
	l.model.Load(l.rounded[:])
}
